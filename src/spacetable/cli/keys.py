"""`spacetable keys`."""

import asyncio
from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from spacetable import SetupError
from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes
from spacetable.cli.places import DatabaseUrl, DataFolder, existing_database
from spacetable.cli.terminal import say, show
from spacetable.store.lockers import all_lockers
from spacetable.store.sql import SqlStore
from spacetable.table.secrets import tidy_code

NAMES_SHOWN = 4


def keys(
    locker: Annotated[str | None, Argument(help="A locker to make a new key for.")] = None,
    revoke: Annotated[bool, Option("--revoke", help="Make its other keys stop working.")] = False,
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """List the lockers of grown-ups' decks and notes, or make a new key for one."""
    location = existing_database(data, database)
    if revoke and locker is None:
        raise SetupError(say("revoke_which"))
    asyncio.run(_run(location, locker, revoke))


async def _run(location: str | Path, locker: str | None, revoke: bool) -> None:
    store = SqlStore(location)
    try:
        if locker is None:
            await _list_lockers(store)
            return
        locker = tidy_code(locker) or locker
        if locker not in await store.read(all_lockers):
            raise SetupError(say("unknown_locker", locker=locker))
        key = await Locker(store, locker).issue_key(revokes_others=revoke)
        show(say("new_key", key=key).message)
    finally:
        await store.close()


async def _list_lockers(store: SqlStore) -> None:
    made = await store.transact(all_lockers)
    for locker_id, created_ms in made.items():
        locker = Locker(store, locker_id)
        _, *decks = await DeckLibrary(locker, created_ms).decks()
        games = await LockerNotes(locker).games()
        latest_names = (child.name for game in reversed(games) for child in game.children)
        line = say(
            "locker",
            locker=locker_id,
            made=_date(created_ms),
            games=len(games),
            last=_date(games[-1].started_ms) if games else "-",
            names=list(dict.fromkeys(latest_names))[:NAMES_SHOWN] or ["-"],
            decks=[saved.deck.name for saved in decks] or ["-"],
        )
        show(line.message)
    show(say("how_to_restore" if made else "no_lockers").message, style="dim")


def _date(ms: int) -> str:
    return datetime.fromtimestamp(ms / 1000).strftime("%Y-%m-%d %H:%M")
