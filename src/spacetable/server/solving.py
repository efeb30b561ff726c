"""`POST /api/solve`: a game's odds, worked out in a process of their own."""

from typing import Any

import msgspec
from litestar import post

from spacetable.games import solvable
from spacetable.server.desk import desks_of
from spacetable.server.http import HttpRequest, read_body
from spacetable.table.protocol import Request, sent_pack


class Problem(Request, frozen=True):
    game: str
    players: int | None = None
    options: dict[str, Any] | None = None
    content: dict[str, Any] | str | None = None
    estimate: bool = False
    """Asks for rough figures at once."""


@post("/api/solve", status_code=200)
async def solve(request: HttpRequest) -> msgspec.Struct:
    problem = await read_body(request, Problem)
    game = solvable(problem.game)(problem.players, problem.options, sent_pack(problem.content))
    question = msgspec.json.encode([game.id, game.players, game.options, game.content])
    desks = desks_of(request)
    desk = desks.estimates if problem.estimate else desks.solving
    return (await desk.ask(question, game.solve)).figures
