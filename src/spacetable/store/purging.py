"""Deleting old tables. The notes on them are taken first, and stay."""

from functools import partial

import msgspec

from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes
from spacetable.store import logs
from spacetable.store.sql import SqlStore
from spacetable.table.log import MINUTE_MS

DAY_MS = 24 * 60 * MINUTE_MS
SCRUB_WAIT_SECONDS = 600
"""For a backup that is reading."""
TABLES_AT_ONCE = 50
"""Few enough that a server's moves need not wait long for the database."""


class _Timed(msgspec.Struct):
    ms: int
    skipped_minutes: int = 0


async def purge(store: SqlStore, date_ms: int, days: int, *, pretends: bool = False) -> int:
    """Delete the tables that have had no commit in the `days` before `date_ms`, and count them."""
    before_ms = date_ms - days * DAY_MS
    count, after, owners = 0, "", set()
    while found := await store.read(
        partial(logs.last_commits, created_before_ms=before_ms, after=after, most=TABLES_AT_ONCE)
    ):
        after = found[-1].code
        old = [table for table in found if _last_ms(table) < before_ms]
        if pretends or not old:
            count += len(old)
            continue
        for owner in {table.owner for table in old if table.owner}:
            owners.add(owner)
            codes = [table.code for table in old if table.owner == owner]
            await LockerNotes(Locker(store, owner)).catch_up(codes)
        count += await store.transact(partial(logs.remove_unless_moved, found=old))
    for owner in owners:
        await DeckLibrary(Locker(store, owner), date_ms).sweep_photos()
    await store.scrub(SCRUB_WAIT_SECONDS if count else 0)
    return count


def _last_ms(table: logs.LastCommit) -> int:
    """A damaged table is as old as its creation."""
    try:
        last = msgspec.json.decode(table.last_entry or "", type=_Timed)
    except ValueError:
        return table.created_ms
    return table.created_ms + last.ms + last.skipped_minutes * MINUTE_MS
