"""Putting a new table into the store."""

from collections.abc import Sequence

import msgspec

from spacetable.engine import Match, Move
from spacetable.engine.game import AnyGame
from spacetable.table.keys import new_code
from spacetable.table.log import Entry, Opened, Played, Seat, Settings, Setup, Standing
from spacetable.table.services import AlreadyStored, Services, StoredTable


async def open_table(
    services: Services,
    game: AnyGame,
    settings: Settings,
    seats: Sequence[Seat],
    standings: Sequence[Standing],
    position: Sequence[Played] = (),
    owner: str | None = None,
) -> str:
    """Set the game up after the moves in `position`, store it, and return its new code."""
    now_ms = services.clock.now_ms()
    setup = Setup(
        game=game.id,
        rules_version=game.rules_version,
        players=game.players,
        options=msgspec.to_builtins(game.options),
        settings=settings,
        created_ms=now_ms,
        owner=owner,
    )
    match = Match(game, services.dice.getrandbits(128), moves=[Move(*move) for move in position])
    moves = tuple((move.seat, move.action) for move in match.moves)
    first = Entry(0, Opened(tuple(seats), tuple(standings), moves))
    stored = StoredTable(as_text(setup), as_text(game.content), [as_text(first)], owner)
    while True:
        code = new_code()
        try:
            await services.store.create(code, stored, now_ms)
        except AlreadyStored:
            continue
        return code


def as_text(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode()
