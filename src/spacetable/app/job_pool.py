"""Jobs that only answer a question, and so may be shared, remembered and dropped."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from spacetable.app.refusals import say
from spacetable.table.refusals import Busy
from spacetable.table.services import Job, JobRunner

T = TypeVar("T")


@dataclass
class _Pending:
    task: asyncio.Task[Any]
    askers: int = 0


class JobPool:
    """Those who ask the same thing share one answer, and the latest answers are remembered."""

    def __init__(self, run_job: JobRunner, busy: str, most_waiting: int, remembered: int) -> None:
        """`busy` is the key of the message for one question too many."""
        self._run_job = run_job
        self._busy = busy
        self._most_waiting = most_waiting
        self._remembered = remembered
        self._waiting: dict[Hashable, _Pending] = {}
        self._answers: OrderedDict[Hashable, Any] = OrderedDict()

    async def ask(self, question: Hashable, job: Job[T]) -> T:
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

    async def _answer(self, question: Hashable, job: Job[T]) -> T:
        answer = await self._run_job(job)
        self._answers[question] = answer
        if len(self._answers) > self._remembered:
            self._answers.popitem(last=False)
        return answer
