"""Writing a device's backup."""

from collections.abc import Sequence
from contextlib import suppress
from typing import IO, cast

from msgspec.structs import asdict, replace

from spacetable.app import App
from spacetable.browser.backup_file import Backup, BackupLocker, BackupTable
from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.files.archive import DEVICE, write_archive
from spacetable.classroom.files.locker_copy import copy_of
from spacetable.classroom.keys import key_fingerprint
from spacetable.store.key_value import KeyValueStore
from spacetable.table.refusals import Unauthorized


async def write_backup(
    app: App, keys: Sequence[str], remembered: dict[str, str], file: IO[bytes]
) -> None:
    """A locker is in it only if one of `keys` opens it, so a backup is no way round a key."""
    store = cast(KeyValueStore, app.store)
    deleted = await store.deleted_codes()
    lockers: dict[str, BackupLocker] = {}
    media: dict[str, DeckLibrary] = {}
    for key in keys:
        with suppress(Unauthorized):
            library = app.decks_in(await app.locker(key))
            locker = lockers.setdefault(library.locker.id, await _locker(library, key))
            media |= dict.fromkeys(locker.photos, library)
    tables = []
    names: dict[str, str] = {}
    for code in await store.codes():
        if (one := await store.load(code)) and one.owner in (None, *lockers):
            content = names.setdefault(one.content, str(len(names)))
            tables.append(BackupTable(code, one.setup, content, list(one.entries), one.owner))
    contents = {name: content for content, name in names.items()}
    backup = Backup(DEVICE.format, tables, contents, deleted, list(lockers.values()), remembered)
    await write_archive(file, DEVICE, backup, media)


async def count_left_out(app: App, keys: Sequence[str]) -> int:
    """The lockers that none of `keys` opens."""
    store = cast(KeyValueStore, app.store)
    opened = {await store.locker_of(key_fingerprint(key)) for key in keys}
    return len(set(await store.lockers()) - opened)


async def _locker(library: DeckLibrary, key: str) -> BackupLocker:
    """With all of its media, since a game that is going on may have some that no deck has."""
    copy = await copy_of(library)
    stored = await library.locker.transact(lambda transaction: transaction.photos())
    return BackupLocker(id=library.locker.id, key=key, **asdict(replace(copy, photos=list(stored))))
