"""Writing a device's backup."""

from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from operator import methodcaller
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from spacetable.browser.backup_file import (
    FORMAT,
    INDEX,
    Backup,
    BackupLocker,
    BackupTable,
    photo_path,
)
from spacetable.browser.words import say
from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes
from spacetable.classroom.roster import Roster
from spacetable.store.key_value import KeyValueStore
from spacetable.table.refusals import Busy, Unauthorized


async def make_backup(
    store: KeyValueStore, keys: Sequence[str], remembered: dict[str, str]
) -> bytes:
    """A locker is in it only if one of `keys` opens it, so a backup is no way round a key."""
    deleted = await store.deleted_codes()
    lockers: dict[str, BackupLocker] = {}
    for key in keys:
        with suppress(Unauthorized):
            locker = await Locker.open(store, key)
            lockers.setdefault(locker.id, await _locker(locker, key))
    tables = []
    names: dict[str, str] = {}
    for code in await store.codes():
        if (one := await store.load(code)) and one.owner in (None, *lockers):
            content = names.setdefault(one.content, str(len(names)))
            tables.append(BackupTable(code, one.setup, content, list(one.entries), one.owner))
    contents = {name: content for content, name in names.items()}
    backup = Backup(FORMAT, tables, contents, deleted, list(lockers.values()), remembered)

    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr(INDEX, msgspec.json.encode(backup), ZIP_DEFLATED)
        # Two lockers may have got one photo from the same backup.
        holders = {photo: one.id for one in backup.lockers for photo in one.photos}
        for photo, holder in holders.items():
            jpeg = await store.in_locker(holder, methodcaller("photo", photo))
            archive.writestr(photo_path(photo), jpeg or b"")
    return file.getvalue()


async def _locker(locker: Locker, key: str) -> BackupLocker:
    notes, roster = await LockerNotes(locker).games(), await locker.transact(Roster)
    if roster.deletions:
        raise Busy(say("still_deleting"))
    built_in, *own = await DeckLibrary(locker, date_ms=0).decks()
    return BackupLocker(
        locker.id,
        key,
        decks={saved.id: saved.deck for saved in own},
        hidden=[card.id for card in built_in.deck.cards if card.hidden],
        photos=list(await locker.transact(lambda transaction: transaction.photos())),
        notes=notes,
        children=roster.children(),
        deleted_children=sorted(roster.deleted),
    )
