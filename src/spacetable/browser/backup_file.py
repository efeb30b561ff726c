"""The index of a device's backup. `spacetable.classroom.files.archive` has the file around it."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from spacetable.classroom.files.archive import Archive
from spacetable.classroom.files.locker_copy import LockerCopy, check_copy

Code = Annotated[str, Meta(pattern=r"^[A-Z0-9]{6}$(?!\n)")]


class BackupTable(Struct, frozen=True):
    code: Code
    setup: str
    content: str
    """Its name in `Backup.contents`."""
    entries: list[str]
    owner: str | None


class BackupLocker(LockerCopy, frozen=True, kw_only=True):
    id: str
    key: str


class Backup(Struct, frozen=True):
    format: int
    tables: list[BackupTable]
    contents: dict[str, str]
    deleted: list[Code]
    lockers: list[BackupLocker]
    """The one in use first."""
    remembered: dict[str, str]


def checked_backup(archive: Archive) -> Backup:
    """The whole file is checked first, so that nothing is taken from a damaged one."""
    backup = archive.index(Backup)
    for locker in backup.lockers:
        check_copy(locker, archive)
    with archive.checking():
        for text in backup.remembered.values():
            msgspec.json.decode(text)
        owners = {None, *(locker.id for locker in backup.lockers)}
        if not all(one.content in backup.contents and one.owner in owners for one in backup.tables):
            raise ValueError
    return backup
