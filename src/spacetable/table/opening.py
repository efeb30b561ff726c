"""Putting a new table into the store."""

from collections.abc import Sequence

import msgspec

from spacetable.engine.game import AnyGame
from spacetable.engine.referee import settle_chance
from spacetable.table.keys import new_code
from spacetable.table.log import Entry, Opened, Seat, Settings, Setup, Standing
from spacetable.table.services import AlreadyStored, Services, StoredTable


async def open_table(
    services: Services,
    game: AnyGame,
    settings: Settings,
    seats: Sequence[Seat],
    standings: Sequence[Standing],
) -> str:
    """Set the game up, store it under a free code, and return that code."""
    now_ms = services.clock.now_ms()
    setup = Setup(
        game=game.id,
        rules_version=game.rules_version,
        players=game.players,
        options=msgspec.to_builtins(game.options),
        settings=settings,
        created_ms=now_ms,
    )
    moves = tuple((None, action) for action in settle_chance(game.new_state(), services.dice))
    first = Entry(0, Opened(tuple(seats), tuple(standings), moves))
    stored = StoredTable(as_text(setup), as_text(game.content), [as_text(first)])
    while True:
        code = new_code()
        try:
            await services.store.create(code, stored, now_ms)
        except AlreadyStored:
            continue
        return code


def as_text(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode()
