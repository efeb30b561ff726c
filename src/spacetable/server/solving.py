"""`POST /api/solve`: a game's odds, worked out in a process of their own."""

import asyncio
from collections import OrderedDict
from typing import Any

import msgspec
from litestar import post

from spacetable.engine.content import PackText
from spacetable.engine.game import AnyGame, Solved
from spacetable.games import solvable
from spacetable.server.http import HttpRequest, read_body
from spacetable.server.wire import Busy, say
from spacetable.server.workers import Worker
from spacetable.table.protocol import Request

MOST_WAITING = 8
REMEMBERED = 256


class Problem(Request, frozen=True):
    game: str
    players: int | None = None
    options: dict[str, Any] | None = None
    content: dict[str, Any] | str | None = None


class Solver:
    """Solves one problem at a time. Those who ask the same thing share one answer."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._answers: OrderedDict[bytes, asyncio.Task[Solved]] = OrderedDict()

    async def solve(self, game: AnyGame) -> Solved:
        key = msgspec.json.encode([game.id, game.players, game.options, game.content])
        if key not in self._answers:
            if sum(not answer.done() for answer in self._answers.values()) >= MOST_WAITING:
                raise Busy(say("solver_busy"))
            self._answers[key] = asyncio.create_task(self._worker.run(game.solve))
            if len(self._answers) > REMEMBERED:
                self._answers.popitem(last=False)
        self._answers.move_to_end(key)
        try:
            return await asyncio.shield(self._answers[key])
        except Exception:
            self._answers.pop(key, None)
            raise


@post("/api/solve", status_code=200)
async def solve(request: HttpRequest) -> msgspec.Struct:
    problem = await read_body(request, Problem)
    # A device's text is the pack itself. It is never a path on this machine.
    content = PackText(problem.content) if isinstance(problem.content, str) else problem.content
    solver: Solver = request.app.state.solver
    game = solvable(problem.game)(problem.players, problem.options, content)
    return (await solver.solve(game)).figures
