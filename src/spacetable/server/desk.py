"""Questions that take thought. They are answered in other processes, while somebody waits."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

from spacetable.engine.hurry import WorthSolving, hurried
from spacetable.server.http import HttpRequest
from spacetable.server.wire import TooSlow, say
from spacetable.server.workers import Worker
from spacetable.table.refusals import Busy, Malformed

T = TypeVar("T")

RESTART_SECONDS = 1
"""About what it costs to replace a process. A short job that is dropped gets so long to end."""
BUILT_IN_SOLVE_SECONDS = 3


class HurriedWorker:
    """Never solves. A job that is worth it is passed on, so that it holds up no other."""

    def __init__(self, worker: Worker, solver: Worker) -> None:
        self._worker = worker
        self._solver = solver

    async def run(self, job: Callable[[], T]) -> T:
        try:
            return await self._worker.run(partial(hurried, job))
        except WorthSolving:
            return await self._solver.run(job)


@dataclass
class _Pending:
    task: asyncio.Task[Any]
    askers: int = 0


class JobPool:
    """Those who ask the same thing share one answer, and the latest answers are remembered."""

    def __init__(
        self, worker: Worker | HurriedWorker, busy: str, most_waiting: int, remembered: int
    ) -> None:
        """`busy` is the key of the message for one question too many."""
        self._worker = worker
        self._busy = busy
        self._most_waiting = most_waiting
        self._remembered = remembered
        self._waiting: dict[Hashable, _Pending] = {}
        self._answers: OrderedDict[Hashable, Any] = OrderedDict()

    async def ask(self, question: Hashable, job: Callable[[], T]) -> T:
        """The job is dropped when the last who asked for it is cancelled."""
        if question in self._answers:
            self._answers.move_to_end(question)
            return cast(T, self._answers[question])
        if question not in self._waiting:
            if len(self._waiting) >= self._most_waiting:
                raise Busy(say(self._busy))
            self._waiting[question] = _Pending(asyncio.create_task(self._answer(question, job)))
        pending = self._waiting[question]
        pending.askers += 1
        try:
            return cast(T, await asyncio.shield(pending.task))
        finally:
            pending.askers -= 1
            if not pending.askers:
                del self._waiting[question]
                pending.task.cancel()

    async def _answer(self, question: Hashable, job: Callable[[], T]) -> T:
        answer = await self._worker.run(job)
        self._answers[question] = answer
        if len(self._answers) > self._remembered:
            self._answers.popitem(last=False)
        return answer


class Desks:
    """Each kind of thinking has processes of its own, so that none keeps another waiting."""

    def __init__(self) -> None:
        self._workers: list[Worker] = []
        solver = self._worker(1, BUILT_IN_SOLVE_SECONDS)
        self.bots = HurriedWorker(self._worker(4), solver)
        hints, estimates = (HurriedWorker(self._worker(2), solver) for _ in range(2))
        self.hints = JobPool(hints, "coach_busy", most_waiting=64, remembered=256)
        self.estimates = JobPool(estimates, "solver_busy", most_waiting=256, remembered=256)
        self.solving = JobPool(self._worker(1, 0), "solver_busy", most_waiting=64, remembered=256)
        # A replay may be many megabytes, and is quick to make again.
        self.replays = JobPool(self._worker(1), "coach_busy", most_waiting=32, remembered=0)
        self.reviews = JobPool(self._worker(1), "coach_busy", most_waiting=32, remembered=64)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def _worker(self, processes: int, grace_seconds: float = RESTART_SECONDS) -> Worker:
        self._workers.append(Worker(processes, grace_seconds=grace_seconds))
        return self._workers[-1]


class Desk(NamedTuple):
    """A pool as one request uses it, after its body is read: until the caller hangs up."""

    pool: JobPool
    request: HttpRequest

    async def ask(self, question: Hashable, job: Callable[[], T]) -> T:
        answer = asyncio.create_task(self.pool.ask(question, job))
        hang_up = asyncio.create_task(self._hang_up())
        try:
            await asyncio.wait((answer, hang_up), return_when=asyncio.FIRST_COMPLETED)
            if not answer.done():
                raise Malformed(say("cut_short"))
            return answer.result()
        finally:
            answer.cancel()
            hang_up.cancel()

    async def _hang_up(self) -> None:
        while True:
            # The guard takes a long silence for a body that has stalled.
            with suppress(TooSlow):
                if (await self.request.receive())["type"] == "http.disconnect":
                    return


class RequestDesks(NamedTuple):
    hints: Desk
    estimates: Desk
    solving: Desk
    replays: Desk
    reviews: Desk


def desks_of(request: HttpRequest) -> RequestDesks:
    desks: Desks = request.app.state.desks
    pools = (desks.hints, desks.estimates, desks.solving, desks.replays, desks.reviews)
    return RequestDesks(*(Desk(pool, request) for pool in pools))
