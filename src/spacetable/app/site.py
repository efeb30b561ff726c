"""The operations that belong to no table: the shelf, odds, the ways in, and health."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from spacetable.app.application import Network
from spacetable.app.call import Call
from spacetable.app.jobs import Solve
from spacetable.app.plain_box import PlainBox, plain_box
from spacetable.bots import first_rival
from spacetable.engine import Box
from spacetable.engine.race import RaceGame
from spacetable.games import game_ids, game_type, solvable
from spacetable.table.position import GameSetup
from spacetable.table.protocol import Request, sent_pack


class ShelfGame(Struct, frozen=True):
    id: str
    title: str
    credit: str
    box: Box
    bots: list[str]
    first_rival: str
    """The bot that set-up begins with, for a player who has no level yet."""
    real_time: bool
    supervised: bool
    coached: bool
    """Whether it has hints and a review."""
    puzzles: int
    own_bots: list[str] = []
    """Those of `bots` that the server was started with."""
    plain: PlainBox | UnsetType = UNSET
    """For a game that has no screen of its own."""


class Problem(Request, frozen=True):
    game: str
    players: int | None = None
    options: dict[str, Any] | None = None
    content: dict[str, Any] | str | None = None
    estimate: bool = False
    """Asks for rough figures at once."""


class QrRequest(Request, frozen=True):
    """Posted, because a link may hold a secret that must stay out of URLs and logs."""

    text: Annotated[str, Meta(min_length=1, max_length=500)]


class QrCode(Struct, frozen=True):
    rows: list[str]
    """A "1" for each dark module, quiet zone included."""


class Health(Struct, frozen=True):
    status: Literal["ok"]


async def games(call: Call) -> list[ShelfGame]:
    """The games that can be played."""
    return shelf(game_ids(), call.app.tables.own_bots_for)


def shelf(
    games: Iterable[str], own_bots_for: Callable[[str], list[str]] = lambda _game: []
) -> list[ShelfGame]:
    return [
        ShelfGame(
            kind.id,
            kind.title(),
            kind.credit(),
            kind.box,
            [*kind.bots, *own_bots_for(kind.id)],
            first_rival(kind.bots),
            issubclass(kind, RaceGame),
            kind.supervisor is not None,
            kind.coach_type is not None,
            len(kind.puzzles()),
            own_bots_for(kind.id),
            UNSET if kind.has_screen else plain_box(kind),
        )
        for kind in map(game_type, games)
    ]


async def solve(call: Call, body: Problem) -> dict[str, Any]:
    """A game's odds. Their fields depend on the game."""
    game = solvable(body.game)(body.players, body.options, sent_pack(body.content))
    pool = call.app.estimates if body.estimate else call.app.solutions
    job = Solve(GameSetup.of(game), body.estimate)
    return await pool.ask(job, job)


async def network(call: Call) -> Network:
    """The addresses that phones may reach."""
    return call.app.network()


async def qr_code(body: QrRequest) -> QrCode:
    """A text as a QR code."""
    import segno

    matrix = segno.make_qr(body.text, encoding="utf-8", error="M").matrix_iter()
    return QrCode(["".join(map(str, row)) for row in matrix])


async def health(call: Call) -> Health:
    """Succeeds while the store answers."""
    await call.app.store.ping()
    return Health("ok")
