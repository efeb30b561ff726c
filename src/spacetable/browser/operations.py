"""The application's operations, and the two that only a browser has."""

from typing import cast

from msgspec import Struct

from spacetable.app import OPERATIONS, Call, File, Operation
from spacetable.app.operation import SizeLimit
from spacetable.browser.backup_file import LARGEST_BACKUP_MB, BackupReader
from spacetable.browser.backup_making import make_backup
from spacetable.browser.backup_merging import BackupMerger, Merged
from spacetable.store.key_value import KeyValueStore

_KB_A_MEGABYTE = 1024


class Remembered(Struct, frozen=True):
    """What the page keeps for itself."""

    keys: list[str]
    """Grown-ups' keys, the one in use first."""
    entries: dict[str, str]
    """The rest of its storage, as JSON by name."""


async def back_up(call: Call, body: Remembered) -> File:
    """All that this device holds, but for lockers whose keys it has not."""
    store = cast(KeyValueStore, call.app.store)
    return File(await make_backup(store, body.keys, body.entries), "application/octet-stream")


async def merge_backup(call: Call, body: bytes) -> Merged:
    """Add a backup to this device. The bearer is the key in use here, if there is one."""
    return await BackupMerger(call.app, BackupReader(body)).merge(call.bearer)


_OWN = [
    Operation("POST /api/backup", back_up, limit=SizeLimit(20 * _KB_A_MEGABYTE)),
    Operation(
        "POST /api/backup/merge",
        merge_backup,
        limit=SizeLimit(LARGEST_BACKUP_MB * _KB_A_MEGABYTE, "file", LARGEST_BACKUP_MB),
    ),
]

BROWSER_OPERATIONS = OPERATIONS | {operation.route: operation for operation in _OWN}
