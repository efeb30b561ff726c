"""Deleting old tables. It is here because the notes on them must be taken first, and stay."""

from functools import partial

import msgspec

from spacetable.classroom.locker import Locker
from spacetable.classroom.notebook import Notebook
from spacetable.store import SqlStore, logs

TABLES_AT_ONCE = 50
"""Few enough that a server's moves need not wait long for the database."""


class _Timed(msgspec.Struct):
    ms: int


async def purge(store: SqlStore, before_ms: int, *, pretends: bool = False) -> int:
    """Delete the tables that have had no commit since `before_ms`, and count them."""
    count, after = 0, ""
    while found := await store.read(
        partial(logs.endings, created_before_ms=before_ms, after=after, most=TABLES_AT_ONCE)
    ):
        after = found[-1].code
        old = [ending for ending in found if _last_ms(ending) < before_ms]
        if pretends or not old:
            count += len(old)
            continue
        for owner in {ending.owner for ending in old if ending.owner}:
            await Notebook(Locker(store, owner)).catch_up()
        count += await store.transact(partial(logs.remove_unless_moved, found=old))
    await store.scrub()
    return count


def _last_ms(ending: logs.Ending) -> int:
    """A damaged table is as old as its creation."""
    try:
        return ending.created_ms + msgspec.json.decode(ending.last_entry or "", type=_Timed).ms
    except ValueError:
        return ending.created_ms
