"""`spacetable backup`, `restore` and `purge`."""

import asyncio
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from spacetable.cli.places import DatabaseUrl, DataFolder, existing_database, place_for_database
from spacetable.cli.terminal import say, show
from spacetable.store import purging
from spacetable.store.backup import back_up
from spacetable.store.backup import restore as restore_backup
from spacetable.store.database import name_of
from spacetable.store.sql import SqlStore
from spacetable.table.services import SystemClock


def backup(
    file: Annotated[Path, Argument(help="The file to write. It must be new.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy all games, decks and notes to one file. It is safe while people play."""
    tables = back_up(existing_database(data, database), file)
    show(say("backed_up", file=str(file), tables=tables).message)


def restore(
    file: Annotated[Path, Argument(help="A backup.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Fill an empty database, of either kind, from a backup."""
    location = place_for_database(data, database)
    tables = restore_backup(file, location)
    show(say("restored", location=name_of(location), tables=tables).message)


def purge(
    days: Annotated[int, Option(min=1, max=100_000, help="How long a table may go unplayed.")],
    dry_run: Annotated[bool, Option("--dry-run", help="Only count them.")] = False,
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Delete the tables that nobody has played for so many days. Decks and notes stay."""

    async def run() -> int:
        store = SqlStore(existing_database(data, database))
        try:
            return await purging.purge(store, SystemClock().date_ms(), days, pretends=dry_run)
        finally:
            await store.close()

    tables = asyncio.run(run())
    show(say("would_purge" if dry_run else "purged", days=days, tables=tables).message)
