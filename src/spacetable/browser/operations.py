"""The application's operations, and those that only a browser has."""

from functools import partial
from typing import IO

from msgspec import Struct

from spacetable.app import OPERATIONS, Call, File, Operation
from spacetable.app.files import ARCHIVE
from spacetable.app.operation import KB_A_MEGABYTE, SizeLimit
from spacetable.app.operations import BACKUP
from spacetable.browser.backup_making import count_left_out, write_backup
from spacetable.browser.backup_merging import BackupMerger, Merged
from spacetable.classroom.files.archive import DEVICE, Archive


class Remembered(Struct, frozen=True):
    """What the page keeps for itself."""

    keys: list[str]
    """Grown-ups' keys, the one in use first."""
    entries: dict[str, str]
    """The rest of its storage, as JSON by name."""


class HeldKeys(Struct, frozen=True):
    keys: list[str]


class LeftOut(Struct, frozen=True):
    lockers: int


async def left_out(call: Call, body: HeldKeys) -> LeftOut:
    """What a backup that is made with these keys would lack."""
    return LeftOut(await count_left_out(call.app, body.keys))


async def back_up(call: Call, body: Remembered) -> File:
    """All that this device holds, but for lockers whose keys it has not."""
    write = partial(write_backup, call.app, body.keys, body.entries)
    return File(await call.write_file(write), ARCHIVE)


async def merge_backup(call: Call, body: IO[bytes]) -> Merged:
    """Add a backup to this device. The bearer is the key in use here, if there is one."""
    return await BackupMerger(call.app, Archive(body, DEVICE)).merge(call.bearer)


_OWN = [
    Operation("POST /api/backup", back_up, limit=SizeLimit(20 * KB_A_MEGABYTE)),
    Operation("POST /api/backup/left-out", left_out),
    Operation("POST /api/backup/merge", merge_backup, limit=BACKUP),
]

BROWSER_OPERATIONS = OPERATIONS | {operation.route: operation for operation in _OWN}
