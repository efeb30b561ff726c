"""Entries that wait for the disk together are committed together."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from spacetable.store.leased_logs import LogRow

Write: TypeAlias = Callable[[list[LogRow]], Awaitable[Sequence[Exception | None]]]
"""Commits rows, and gives each one's failure, or None."""


class GroupCommit:
    """While one group goes to disk the next one gathers, so a slow disk makes larger groups."""

    def __init__(self, write: Write) -> None:
        self._write = write
        self._waiting: list[tuple[LogRow, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    def add(self, row: LogRow) -> asyncio.Future[None]:
        """Done once the row is on disk."""
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        self._waiting.append((row, done))
        if self._writer is None:
            self._writer = loop.create_task(self._write_waiting())
        return done

    async def flush(self) -> None:
        if self._writer is not None:
            await self._writer

    async def _write_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            rows = [row for row, _ in group]
            try:
                failures = await self._write(rows)
            except Exception as error:  # noqa: BLE001 - it is raised to those who wait
                failures = [error] * len(rows)
            for (_, done), failure in zip(group, failures, strict=True):
                if done.cancelled():
                    pass
                elif failure is None:
                    done.set_result(None)
                else:
                    done.set_exception(failure)
        self._writer = None
