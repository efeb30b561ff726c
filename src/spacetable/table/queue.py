"""A table's one queue, and the only way to change the table."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar

from spacetable.table.history import Commit, History
from spacetable.table.log import MINUTE_MS, Change, Ended, Entry, Rematched, RequestKey, Seated
from spacetable.table.position import as_text
from spacetable.table.refusals import Conflict, TableLeft, say
from spacetable.table.services import LeaseLost, Services, StoreError
from spacetable.table.snapshot import Snapshot
from spacetable.table.updates import UpdateBuilder

T = TypeVar("T")


class CommitQueue:
    def __init__(
        self, history: History, services: Services, announce: Callable[[UpdateBuilder], None]
    ) -> None:
        self.history = history
        self.closed = asyncio.Event()
        self._services = services
        self._announce = announce
        self._lock = asyncio.Lock()
        self._jobs: set[asyncio.Task[Any]] = set()
        self._store_may_be_ahead = False
        age_ms = max(services.clock.date_ms() - history.setup.created_ms, history.last_ms)
        self._zero_ms = services.clock.now_ms() - age_ms

    @property
    def now(self) -> Snapshot:
        return self.history.now

    @property
    def takes_moves(self) -> bool:
        return self.history.steps < self._services.capacity.steps and not self.closed.is_set()

    def start(self, job: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run `job` until it ends, or the queue is closed."""
        task = asyncio.create_task(job)
        self._jobs.add(task)
        task.add_done_callback(self._forget)
        return task

    async def result_of(self, job: asyncio.Task[T]) -> T:
        """A caller who hangs up must not stop a commit, so the job is shielded from it."""
        try:
            return await asyncio.shield(job)
        except asyncio.CancelledError:
            caller = asyncio.current_task()
            if caller is not None and caller.cancelling():
                raise
            raise TableLeft from None

    def exclusive(self) -> AbstractAsyncContextManager[Snapshot]:
        """Wait for those ahead, and have the table to oneself."""
        # Not with contextlib, which would make a generator for every move.
        return self

    async def __aenter__(self) -> Snapshot:
        await self._lock.acquire()
        try:
            if self.closed.is_set():
                raise TableLeft
            if self._store_may_be_ahead:
                await self._catch_up()
        except BaseException:
            self._lock.release()
            raise
        return self.now

    async def __aexit__(self, *_: object) -> None:
        self._lock.release()

    async def commit(self, change: Change, request: RequestKey | None = None) -> UpdateBuilder:
        """Within `exclusive`: apply to a copy, store, swap in, and only then tell anyone."""
        history = self.history
        self._require_room(change)
        ms = self.elapsed_ms()
        skipped_ms = self._services.clock.date_ms() - history.setup.created_ms - ms
        entry = Entry(ms, change, request, round(skipped_ms / MINUTE_MS))
        commit = Commit.of(self.now, entry)
        is_private = history.owner is not None and isinstance(change, Seated)
        # Until now the story has called that seat "Player 2".
        retells = isinstance(change, Seated) and self.now.seats[change.seat].is_open
        try:
            await self._services.store.append(
                history.code, commit.snapshot.seq, as_text(entry), is_private=is_private
            )
        except LeaseLost:
            self.closed.set()
            raise TableLeft from None
        except StoreError:
            self._store_may_be_ahead = True
            raise
        history.add(commit)
        answer = UpdateBuilder(history, commit, story=retells)
        self._announce(answer)
        return answer

    def elapsed_ms(self) -> int:
        """The table's own time, which never runs backwards, even across a restart."""
        return self._services.clock.now_ms() - self._zero_ms

    async def close(self) -> None:
        """Finish what is being stored. What waits for its time is dropped, to be sent again."""
        self.closed.set()
        async with self._lock:
            jobs = list(self._jobs)
            for job in jobs:
                job.cancel()
        await asyncio.gather(*jobs, return_exceptions=True)
        # The table and its queue refer to each other, and would wait for the collector.
        self._announce = lambda _: None

    def _require_room(self, change: Change) -> None:
        """A game that has reached the limit can still be ended, and followed by another."""
        most = self._services.capacity.steps
        is_way_out = isinstance(change, Ended if self.now.rematch else Ended | Rematched)
        if self.history.steps >= most and not is_way_out:
            raise Conflict(say("game_too_long", most=most))

    async def _catch_up(self) -> None:
        """After a failed write, the store alone knows whether it landed."""
        stored = await self._services.store.load(self.history.code)
        if stored is not None and len(stored.entries) > self.now.seq:
            self.history = History(self.history.code, stored)
            self._announce(UpdateBuilder(self.history, story=True))
        self._store_may_be_ahead = False

    def _forget(self, job: asyncio.Task[Any]) -> None:
        self._jobs.discard(job)
        # A refusal whose caller has hung up is no fault for asyncio to log.
        if not job.cancelled():
            job.exception()
