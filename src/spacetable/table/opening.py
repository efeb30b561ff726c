"""Putting a new table into the store."""

from functools import partial

import msgspec

from spacetable.engine import Match, Move
from spacetable.engine.game import AnyGame
from spacetable.engine.race import RaceState
from spacetable.table.log import Change, Entry, Opened, Paused, Settings, Setup
from spacetable.table.position import as_text
from spacetable.table.refusals import NotFound, say
from spacetable.table.secrets import codes_from, fingerprint, new_secret
from spacetable.table.services import AlreadyStored, LeaseLost, Services, StoredTable


async def open_table(
    services: Services,
    game: AnyGame,
    settings: Settings,
    opened: Opened,
    secret: str | None = None,
    owner: str | None = None,
    parent: str | None = None,
    deck: str | None = None,
) -> str:
    """Settle the chance that is due after `opened`, store the table, and return its code.

    The code follows from `secret`, so a second call with the same one finds the first one's table.
    """
    secret = secret or new_secret()
    setup = Setup(
        game=game.id,
        rules_version=game.rules_version,
        players=game.players,
        options=msgspec.to_builtins(game.options),
        settings=settings,
        created_ms=services.clock.date_ms(),
        request=fingerprint(secret),
        deck=deck,
    )
    first = partial(_first_entries, game, opened, services.dice.getrandbits(128))
    entries = await services.offload(first) if opened.earlier_ms else first()
    stored = StoredTable(as_text(setup), as_text(game.content), entries, owner)
    store, codes = services.store, codes_from(secret)
    while True:
        code = next(codes)
        try:
            await store.create(code, stored, setup.created_ms, parent)
        except LeaseLost:
            raise NotFound(say("table_deleted")) from None
        except AlreadyStored:
            other = await store.load(code)
            if other is None or fingerprint(secret) not in other.setup:
                continue
        return code


def _first_entries(game: AnyGame, opened: Opened, seed: int) -> list[str]:
    match = Match(game, seed, moves=[Move(*move) for move in opened.moves])
    moves = tuple((move.seat, move.action) for move in match.moves)
    changes: list[Change] = [msgspec.structs.replace(opened, moves=moves)]
    # Nobody is thrown into the middle of a race: it goes on after a countdown.
    if opened.earlier_ms and isinstance(match.state, RaceState) and match.state.round is not None:
        changes.append(Paused())
    return [as_text(Entry(0, change)) for change in changes]
