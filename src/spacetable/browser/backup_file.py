"""A device's backup: a ZIP file of `backup.json` and `photos/ID.jpg`.

It is a stored format. A field may be added with a default, and none may change meaning.
"""

import zlib
from io import BytesIO
from typing import Annotated
from zipfile import BadZipFile, ZipFile

import msgspec
from msgspec import Meta, Struct

from spacetable.app.decks import DeckId
from spacetable.browser.words import say
from spacetable.classroom.decks import Deck
from spacetable.classroom.notes import GameNotes
from spacetable.classroom.roster import Child, ChildId
from spacetable.engine import SpacetableError
from spacetable.engine.documents import MEGABYTE

FORMAT = 1
INDEX = "backup.json"
LARGEST_BACKUP_MB = 600
"""Packed or not. It has room for a locker's 2,000 photos."""

Code = Annotated[str, Meta(pattern=r"^[A-Z0-9]{6}$(?!\n)")]


class BackupTable(Struct, frozen=True):
    code: Code
    setup: str
    content: str
    """Its name in `Backup.contents`."""
    entries: list[str]
    owner: str | None


class BackupLocker(Struct, frozen=True):
    id: str
    key: str
    decks: dict[DeckId, Deck]
    hidden: list[str]
    """The ids of the built-in cards that are hidden."""
    photos: list[str]
    notes: list[GameNotes]
    children: list[Child] = []
    deleted_children: list[ChildId] = []


class Backup(Struct, frozen=True):
    format: int
    tables: list[BackupTable]
    contents: dict[str, str]
    deleted: list[Code]
    lockers: list[BackupLocker]
    """The one in use first."""
    remembered: dict[str, str]


class _Versioned(Struct):
    format: int


def photo_path(photo: str) -> str:
    return f"photos/{photo}.jpg"


class BackupReader:
    """It checks the whole file first, so that nothing is taken from a damaged one."""

    def __init__(self, data: bytes) -> None:
        # The index comes first, so its name shows even in a file that was cut short.
        if INDEX.encode() not in data[:100] + data[-MEGABYTE:]:
            raise SpacetableError(say("not_a_backup"))
        try:
            self._archive = ZipFile(BytesIO(data))
            self.backup = self._checked_index()
        except SpacetableError:
            raise
        except (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error):
            raise SpacetableError(say("backup_damaged")) from None

    def photo(self, photo: str) -> bytes:
        return self._archive.read(photo_path(photo))

    def _checked_index(self) -> Backup:
        if sum(one.file_size for one in self._archive.infolist()) > LARGEST_BACKUP_MB * MEGABYTE:
            raise SpacetableError(say("backup_too_large", megabytes=LARGEST_BACKUP_MB))
        index = self._archive.read(INDEX)
        if msgspec.json.decode(index, type=_Versioned).format > FORMAT:
            raise SpacetableError(say("backup_is_newer"))
        backup = msgspec.json.decode(index, type=Backup)
        for locker in backup.lockers:
            for photo in locker.photos:
                self.photo(photo)
        for text in backup.remembered.values():
            msgspec.json.decode(text)
        owners = {None, *(locker.id for locker in backup.lockers)}
        if not all(one.content in backup.contents and one.owner in owners for one in backup.tables):
            raise BadZipFile
        return backup
