"""Adding a backup to what a device holds.

Nothing here is removed or replaced, and no game that was deleted here comes back. A second merge
of the same file adds only what the first could not.
"""

from operator import methodcaller
from typing import cast

import msgspec
from msgspec import Struct

from spacetable.app import App
from spacetable.browser.backup_file import BackupLocker, BackupReader, BackupTable
from spacetable.classroom.deck_library import DeckLibrary, SavedDeck
from spacetable.classroom.decks import BUILT_IN, Deck, built_in_deck
from spacetable.classroom.keys import key_fingerprint
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes
from spacetable.classroom.roster import Roster
from spacetable.store.key_value import KeyValueStore
from spacetable.table.secrets import codes_from, fingerprint, new_secret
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
    def __init__(self, app: App, reader: BackupReader) -> None:
        self._app = app
        self._store = cast(KeyValueStore, app.store)
        self._reader = reader
        self._backup = reader.backup
        self._merged = Merged(0, 0, {}, [], reader.backup.remembered)

    async def merge(self, key_in_use: str | None) -> Merged:
        owners: dict[str | None, str | None] = {None: None}
        for place, theirs in enumerate(self._backup.lockers):
            locker = await self._locker_for(theirs, key_in_use if place == 0 else None)
            owners[theirs.id] = locker.id
            await self._add_photos(locker, theirs)
            await self._add_decks(self._app.decks_in(locker), theirs)
            await self._add_notes(locker, theirs)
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

    async def _add_photos(self, locker: Locker, theirs: BackupLocker) -> None:
        here = await locker.transact(lambda transaction: transaction.photos())
        for photo in set(theirs.photos) - here.keys():
            jpeg, date_ms = self._reader.photo(photo), self._app.clock.date_ms()
            await locker.transact(methodcaller("add_photo", photo, jpeg, date_ms))

    async def _add_decks(self, library: DeckLibrary, theirs: BackupLocker) -> None:
        built_in, *own = await library.decks()
        hidden = [card.id for card in built_in.deck.cards if card.hidden]
        if (deck := built_in_deck([*hidden, *theirs.hidden])) != built_in.deck:
            await library.save(SavedDeck(BUILT_IN, built_in.revision, deck))
        here = {saved.id: saved.deck for saved in own}
        for deck_id, deck in theirs.decks.items():
            # Nothing says which of two versions is the later, so both are kept.
            new_id = _id_of_copy(deck) if deck_id in here else deck_id
            if new_id not in here and deck not in here.values():
                await library.save(SavedDeck(new_id, 0, deck))
                self._merged.decks += 1

    async def _add_notes(self, locker: Locker, theirs: BackupLocker) -> None:
        await locker.transact(
            lambda transaction: Roster(transaction).restore(
                theirs.children, theirs.deleted_children
            )
        )
        deleted = set(await self._store.deleted_codes())
        await LockerNotes(locker).restore([one for one in theirs.notes if one.code not in deleted])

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


def _id_of_copy(deck: Deck) -> str:
    return fingerprint(msgspec.json.encode(deck).decode())
