"""Adding a backup to what a device holds.

Nothing here is removed or replaced, and no game that was deleted here comes back. A second merge
of the same file adds only what the first could not.
"""

from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from spacetable.app import App
from spacetable.app.files import photo_preparer
from spacetable.browser.backup_file import BackupLocker, BackupTable, checked_backup
from spacetable.classroom.files.archive import Archive
from spacetable.classroom.files.locker_copy import merge_copy
from spacetable.classroom.files.unpacking import Unpacker
from spacetable.classroom.keys import key_fingerprint
from spacetable.classroom.locker import Locker
from spacetable.store.key_value import KeyValueStore
from spacetable.table.secrets import codes_from, new_secret
from spacetable.table.services import StoredTable


class Merged(Struct):
    games: int
    """How many were added, or have got further."""
    decks: int
    codes: dict[str, str]
    """For each of the backup's games that is here now, its code here."""
    keys: list[str]
    """Those of the backup's that open a locker here."""
    remembered: dict[str, str]


class BackupMerger:
    def __init__(self, app: App, archive: Archive) -> None:
        self._app = app
        self._store = cast(KeyValueStore, app.store)
        self._archive = archive
        self._backup = checked_backup(archive)
        self._merged = Merged(0, 0, {}, [], self._backup.remembered)

    async def merge(self, key_in_use: str | None) -> Merged:
        owners: dict[str | None, str | None] = {None: None}
        for place, theirs in enumerate(self._backup.lockers):
            locker = await self._locker_for(theirs, key_in_use if place == 0 else None)
            owners[theirs.id] = locker.id
            await self._add_locker(locker, theirs)
        for table in self._backup.tables:
            await self._add_table(table, owners[table.owner])
        await self._store.mark_as_deleted(self._backup.deleted)
        return self._merged

    async def _locker_for(self, theirs: BackupLocker, key_in_use: str | None) -> Locker:
        """A grown-up who has begun afresh here finds her decks and notes under her new key."""
        store, own_key = self._store, key_fingerprint(theirs.key)
        in_use = key_in_use and await store.locker_of(key_fingerprint(key_in_use))
        if in_use and await store.locker_of(own_key) is None:
            return Locker(store, in_use)
        await store.add_locker(own_key, codes_from(new_secret()), self._app.clock.date_ms())
        self._merged.keys.append(theirs.key)
        return await Locker.open(store, theirs.key)

    async def _add_locker(self, locker: Locker, theirs: BackupLocker) -> None:
        deleted = set(await self._store.deleted_codes())
        copy = replace(theirs, notes=[one for one in theirs.notes if one.code not in deleted])
        library, prepare = self._app.decks_in(locker), photo_preparer(self._app.run_job)
        restored = await merge_copy(copy, Unpacker(self._archive, library, prepare))
        self._merged.decks += restored.decks

    async def _add_table(self, table: BackupTable, owner: str | None) -> None:
        content = self._backup.contents[table.content]
        theirs = StoredTable(table.setup, content, table.entries, owner)
        code, other_codes = table.code, codes_from(table.code + table.setup)
        # A game that went on in two ways is kept both ways.
        while (ours := await self._store.load(code)) and not _is_same_game(ours, theirs):
            code = next(other_codes)
        if await self._store.was_deleted(code):
            return
        self._merged.codes[table.code] = code
        if ours is None:
            await self._store.create(code, theirs, self._app.clock.date_ms())
            self._merged.games += 1
        elif len(theirs.entries) > len(ours.entries):
            await self._app.tables.unload(code)
            for seq in range(len(ours.entries), len(theirs.entries)):
                await self._store.append(code, seq + 1, theirs.entries[seq])
            self._merged.games += 1


def _is_same_game(ours: StoredTable, theirs: StoredTable) -> bool:
    """Whether one is the other at an earlier move."""
    pairs = zip(ours.entries, theirs.entries, strict=False)
    return ours.setup == theirs.setup and all(our == their for our, their in pairs)
