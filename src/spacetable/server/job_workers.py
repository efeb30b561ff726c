"""Which processes run which job. Each kind has its own, so that none keeps another waiting."""

import os
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from spacetable import engine
from spacetable.app import jobs
from spacetable.classroom.limits import FILE_MEMORY_MB, FILE_SECONDS, OverLimit, say
from spacetable.engine.estimating import WorthSolving, with_estimates
from spacetable.engine.wording import Source
from spacetable.server.worker_pool import WorkerPool
from spacetable.table.services import Job
from spacetable.table.turn_bots import ChooseAction

T = TypeVar("T")

RESTART_SECONDS = 1
"""About what it costs to replace a process. A short job that is dropped gets so long to end."""
BUILT_IN_SOLVE_SECONDS = 3
_STANDARD_ERROR = 2


class JobWorkers:
    def __init__(self) -> None:
        self._all: list[WorkerPool] = []
        self._bots, self._hints, self._estimates = self._add(4), self._add(2), self._add(2)
        self._built_in_solves = self._add(grace_seconds=BUILT_IN_SOLVE_SECONDS)
        self._solves = self._add(grace_seconds=0)
        self._replays, self._reviews, self._exports = self._add(), self._add(), self._add()
        # A few kilobytes of either can unpack to gigabytes, or crash the code that reads them.
        self._files = WorkerPool(seconds=FILE_SECONDS, memory_mb=FILE_MEMORY_MB)
        self._all.append(self._files)

    async def run(self, job: Job[T]) -> T:
        run = job.run
        match job:
            case ChooseAction():
                return await self._run_with_estimates(self._bots, run)
            case jobs.GiveHint():
                return await self._run_with_estimates(self._hints, run)
            case jobs.Solve(is_estimate=True):
                return await self._run_with_estimates(self._estimates, run)
            case jobs.Solve():
                return await self._solves.run(run)
            case jobs.ReplayRecord() | jobs.CutRecord():
                return await self._replays.run(run)
            case jobs.ReviewRecord():
                return await self._reviews.run(run)
            case jobs.ReadSheet(name=name):
                return await self._read_file(run, "sheet_too_heavy", name)
            case jobs.PreparePhoto():
                return await self._read_file(run, "photo_too_heavy", engine.say("the_file"))
        return await self._exports.run(run)

    def close(self) -> None:
        for pool in self._all:
            pool.close()

    async def _run_with_estimates(self, pool: WorkerPool, run: Callable[[], T]) -> T:
        """A job that is worth a solve is passed on, so that it holds up no other."""
        try:
            return await pool.run(partial(with_estimates, run))
        except WorthSolving:
            return await self._built_in_solves.run(run)

    async def _read_file(self, run: Callable[[], T], refusal: str, name: Source) -> T:
        try:
            return await self._files.run(partial(_quietly, run))
        except (TimeoutError, MemoryError):
            limits = {"seconds": FILE_SECONDS, "megabytes": FILE_MEMORY_MB}
            raise OverLimit(say(refusal, source=name, **limits)) from None

    def _add(self, processes: int = 1, grace_seconds: float = RESTART_SECONDS) -> WorkerPool:
        self._all.append(WorkerPool(processes, grace_seconds=grace_seconds))
        return self._all[-1]


def _quietly(run: Callable[[], T]) -> T:
    """Native code prints its own complaints about a file, which would only alarm a reader."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STANDARD_ERROR)
    os.close(nowhere)
    return run()
