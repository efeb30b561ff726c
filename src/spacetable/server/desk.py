"""Questions that take thought. They are answered in other processes, and only so many may wait."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from spacetable.server.http import HttpRequest
from spacetable.server.wire import say
from spacetable.server.workers import Worker
from spacetable.table.refusals import Busy

T = TypeVar("T")


class Desk:
    """Those who ask the same thing share one answer, and the latest answers are remembered."""

    def __init__(self, worker: Worker, busy: str, most_waiting: int, remembered: int) -> None:
        """`busy` is the key of the message for one question too many."""
        self.worker = worker
        self._busy = busy
        self._most_waiting = most_waiting
        self._remembered = remembered
        self._waiting: dict[Hashable, asyncio.Task[Any]] = {}
        self._answers: OrderedDict[Hashable, Any] = OrderedDict()

    async def ask(self, question: Hashable, job: Callable[[], T]) -> T:
        if question in self._answers:
            self._answers.move_to_end(question)
            return cast(T, self._answers[question])
        if question not in self._waiting:
            if len(self._waiting) >= self._most_waiting:
                raise Busy(say(self._busy))
            self._waiting[question] = asyncio.create_task(self._answer(question, job))
        return cast(T, await asyncio.shield(self._waiting[question]))

    async def _answer(self, question: Hashable, job: Callable[[], T]) -> T:
        try:
            answer = await self.worker.run(job)
        finally:
            del self._waiting[question]
        self._answers[question] = answer
        if len(self._answers) > self._remembered:
            self._answers.popitem(last=False)
        return answer


class Desks:
    """Each kind of thinking has processes of its own, so that none keeps another waiting."""

    def __init__(self) -> None:
        self.bots = Worker(processes=4)
        self.hints = Desk(Worker(processes=2), "coach_busy", most_waiting=64, remembered=256)
        self.solving = Desk(Worker(), "solver_busy", most_waiting=8, remembered=256)
        # A replay may be many megabytes, and is quick to make again.
        self.replays = Desk(Worker(), "coach_busy", most_waiting=32, remembered=0)
        self.reviews = Desk(Worker(), "coach_busy", most_waiting=32, remembered=64)

    def close(self) -> None:
        desks = (self.hints, self.solving, self.replays, self.reviews)
        for worker in (self.bots, *(desk.worker for desk in desks)):
            worker.close()


def desks_of(request: HttpRequest) -> Desks:
    desks: Desks = request.app.state.desks
    return desks
