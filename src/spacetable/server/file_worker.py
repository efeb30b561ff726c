"""Spreadsheets and photos are read in a process of their own, with limits of time and memory.

A few kilobytes of either can unpack to gigabytes, or crash the native code that reads them.
"""

import os
from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar

from spacetable.classroom.limits import FILE_MEMORY_MB, FILE_SECONDS, OverLimit, say
from spacetable.server.workers import Worker

T = TypeVar("T")

_STANDARD_ERROR = 2


class FileWorker:
    def __init__(self) -> None:
        self._worker = Worker(seconds=FILE_SECONDS, memory_mb=FILE_MEMORY_MB)

    async def read(self, kind: Literal["sheet", "photo"], source: str, job: Callable[[], T]) -> T:
        """The result of `job`, which reads the file that messages call `source`."""
        try:
            return await self._worker.run(partial(_quietly, job))
        except (TimeoutError, MemoryError):
            limits = {"seconds": FILE_SECONDS, "megabytes": FILE_MEMORY_MB}
            raise OverLimit(say(f"{kind}_too_heavy", source=source, **limits)) from None

    def close(self) -> None:
        self._worker.close()


def _quietly(job: Callable[[], T]) -> T:
    """Native code prints its own complaints about a file, which would only alarm a reader."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STANDARD_ERROR)
    os.close(nowhere)
    return job()
