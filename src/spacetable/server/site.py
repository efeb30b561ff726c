"""The routes that belong to no table: the shelf, the ways in, and health."""

from typing import Annotated

import msgspec
import segno
from litestar import Router, get, post

from spacetable.engine import Box
from spacetable.engine.race import RaceGame
from spacetable.games import game_ids, game_type
from spacetable.server.http import HttpRequest, read_body
from spacetable.server.network import Address, Network
from spacetable.server.solving import solve
from spacetable.table.protocol import Request


class ShelfGame(msgspec.Struct, frozen=True):
    id: str
    title: str
    credit: str
    box: Box
    bots: list[str]
    real_time: bool
    supervised: bool
    coached: bool
    """Whether it has hints and a review."""


class QrRequest(Request, frozen=True):
    """Posted, because a link may hold a secret that must stay out of URLs and logs."""

    text: Annotated[str, msgspec.Meta(min_length=1, max_length=500)]


class QrCode(msgspec.Struct, frozen=True):
    rows: list[str]
    """A "1" for each dark module, quiet zone included."""


@get("/api/games")
async def games() -> list[ShelfGame]:
    return [
        ShelfGame(
            kind.id,
            kind.title(),
            kind.credit(),
            kind.box,
            list(kind.bots),
            issubclass(kind, RaceGame),
            kind.supervisor is not None,
            kind.coach_type is not None,
        )
        for kind in map(game_type, game_ids())
    ]


@get("/api/network")
async def network(request: HttpRequest) -> Network:
    address: Address = request.app.state.address
    return address.network()


@post("/api/qr", status_code=200)
async def qr_code(request: HttpRequest) -> QrCode:
    body = await read_body(request, QrRequest)
    matrix = segno.make_qr(body.text, encoding="utf-8", error="M").matrix_iter()
    return QrCode(["".join(map(str, row)) for row in matrix])


@get("/healthz")
async def health(request: HttpRequest) -> dict[str, str]:
    await request.app.state.store.ping()
    return {"status": "ok"}


def site_routes() -> Router:
    return Router("/", route_handlers=[games, network, qr_code, solve, health])
