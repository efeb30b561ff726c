"""Room on the disk for files that are too large to hold in memory, such as backups."""

from collections.abc import MutableSet
from tempfile import SpooledTemporaryFile
from typing import Any

from spacetable.engine.documents import MEGABYTE
from spacetable.server.words import say
from spacetable.table.refusals import Busy

MOST_SCRATCH_MB = 2000
"""Of all that are open at once."""


class ScratchFile(SpooledTemporaryFile[bytes]):
    """Only this process can read it, and it is gone once it is closed."""

    def __init__(self, all_files: MutableSet["ScratchFile"]) -> None:
        super().__init__(max_size=MEGABYTE)
        self.written_bytes = 0
        self._all_files = all_files
        all_files.add(self)

    def write(self, data: Any) -> int:
        held = sum(one.written_bytes for one in self._all_files if not one.closed)
        if held + len(data) > MOST_SCRATCH_MB * MEGABYTE:
            raise Busy(say("too_many_uploads"))
        self.written_bytes += len(data)
        return super().write(data)
