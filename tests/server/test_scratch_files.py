"""Large files are kept on the disk, within a limit."""

import pytest

from spacetable.engine.documents import MEGABYTE
from spacetable.server import scratch_files
from spacetable.server.scratch_files import ScratchFile
from spacetable.table.refusals import Busy
from tests.support.archives import tone
from tests.support.classroom import Teacher, card


def test_all_open_files_share_the_limit_and_a_closed_one_gives_its_room_back(monkeypatch):
    monkeypatch.setattr(scratch_files, "MOST_SCRATCH_MB", 3)
    all_files, data = set(), bytes(2 * MEGABYTE)
    with ScratchFile(all_files) as second:
        with ScratchFile(all_files) as first:
            first.write(data)
            with pytest.raises(Busy):
                second.write(data)
        assert second.write(data) == len(data)


def test_a_backup_that_is_too_large_for_memory_goes_out_and_in(server):
    old, new, wav = Teacher(server), Teacher(server), tone(seconds=12, hertz=48_000)
    voice = old.do("POST", "recordings", content=wav)["id"]
    old.save("mine", card("a", "sad", voice=voice))
    backup = old.ask("GET", "backup")
    assert int(backup.headers["Content-Length"]) == len(backup.content) > MEGABYTE
    assert new.do("POST", "backup", content=backup.content)["decks"] == 1
    assert new.ask("GET", f"recordings/{voice}").content == wav
