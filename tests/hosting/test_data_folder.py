"""Who can read what is stored, how it is dated, and what looking after it costs."""

import sqlite3
import stat
import subprocess
import sys
import tempfile
import time

import pytest
from sqlalchemy import Engine, event
from typer.testing import CliRunner

from spacetable.cli.main import command_line
from spacetable.store.database import open_database
from tests.support.classroom import Teacher, act, card
from tests.support.data_folder import connected, copy_table
from tests.support.server import Server
from tests.support.shifted_time import ShiftedServer
from tests.support.tables import ANA, BEN

DAY_SECONDS = 24 * 60 * 60
KILLED_WHILE_COPYING = """
import os, runpy
from spacetable.store import backup
backup._copy = lambda *_: os._exit(1)
runpy.run_module("spacetable", run_name="__main__")
"""


def spacetable(*arguments):
    return (
        CliRunner().invoke(command_line(), list(map(str, arguments)), catch_exceptions=False).output
    )


def modes(folder):
    return {stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.iterdir())}


def test_only_its_owner_can_read_a_data_folder_new_old_or_restored(own_server, tmp_path):
    own_server.create(ANA, BEN)
    assert modes(own_server.data) == {0o700, 0o600}
    own_server.kill()
    for path in (own_server.data, *own_server.data.iterdir()):
        path.chmod(0o755)
    own_server.start()
    assert modes(own_server.data) == {0o700, 0o600}
    spacetable("backup", tmp_path / "backup", "--data", own_server.data)
    spacetable("restore", tmp_path / "backup", "--data", tmp_path / "restored")
    assert modes(tmp_path / "restored") == {0o700, 0o600}


def test_a_folder_that_holds_other_things_too_stays_open(tmp_path):
    (home := tmp_path / "home").mkdir()
    (home / "shopping.txt").touch()
    home.chmod(0o755)
    with Server(home):
        assert stat.S_IMODE(home.stat().st_mode) == 0o755
        assert stat.S_IMODE((home / "spacetable.db").stat().st_mode) == 0o600


def test_what_a_killed_backup_or_restore_left_is_removed(tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    (backups := tmp_path / "backups").mkdir()
    (theirs := temporary / "tmpabcd1234").mkdir()
    (theirs / "draft.db").write_text("another program's")
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    open_database(tmp_path / "spacetable.db").dispose()
    for command in (
        ["backup", backups / "first", "--data", tmp_path],
        ["restore", tmp_path / "spacetable.db", "--data", tmp_path / "new"],
    ):
        subprocess.run([sys.executable, "-c", KILLED_WHILE_COPYING, *command], timeout=60)
    assert len(list(tmp_path.rglob("draft.db"))) == 3
    spacetable("backup", backups / "second", "--data", tmp_path)
    assert list(tmp_path.rglob("draft.db")) == [theirs / "draft.db"]


def test_a_draft_that_is_being_written_is_left_alone(tmp_path):
    from spacetable.store.drafts import draft_in, remove_left_over_drafts

    with draft_in(tmp_path) as draft:
        draft.touch()
        remove_left_over_drafts(tmp_path)
        assert draft.exists()


def test_sqlite_is_told_to_flush_the_drives_own_cache(tmp_path):
    engine = open_database(tmp_path / "games.db")
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()


def test_dates_follow_the_systems_date_when_it_is_set_and_durations_do_not(tmp_path):
    server = ShiftedServer(tmp_path)
    server.set_date(-3 * DAY_SECONDS)
    with server:
        left, played_today = server.create(ANA, BEN), server.create(ANA, BEN)
        played_today.look()
        server.set_date(0)
        played_today.play()
        teacher = Teacher(server)
        lesson = teacher.open_table("Ana")
        (notes,) = teacher.do("GET", "notes")
        assert round((time.time() - notes["started_ms"] / 1000) / DAY_SECONDS) == 0
        assert played_today.get("/record").json()["moves"][-1][2] < DAY_SECONDS * 1000
        spacetable("purge", "--days", 2, "--data", server.data)
        assert [one.get().status_code for one in (left, played_today, lesson)] == [404, 200, 200]


@pytest.fixture
def work_of():
    """Counts a command's steps in SQLite's virtual machine, which are the same on any computer."""
    steps = []

    def count(connection, _):
        if isinstance(connection, sqlite3.Connection):
            connection.set_progress_handler(lambda: steps.append(1), 100)

    def work_of(*command):
        steps.clear()
        spacetable(*command)
        return len(steps)

    event.listen(Engine, "connect", count)
    yield work_of
    event.remove(Engine, "connect", count)


def test_ten_times_the_games_take_no_more_than_ten_times_the_work_to_note(own_server, work_of):
    teacher = Teacher(own_server)
    teacher.save("one", card("a", "sad"))
    lesson = act(teacher.open_table("Ana", deck="one"), "roll", "accept")
    own_server.stop()
    copy_table(own_server, lesson, 19, "A")
    few = work_of("keys", "--data", own_server.data)
    copy_table(own_server, lesson, 200, "B")
    assert work_of("keys", "--data", own_server.data) < 15 * few


def test_deleting_a_table_does_not_go_through_every_table_for_every_pack(own_server, work_of):
    table = own_server.create(ANA, BEN)
    own_server.stop()

    def purge_one_among(count, prefix):
        old, *_ = codes = copy_table(own_server, table, count, prefix)
        with connected(own_server) as database:
            for code in codes:
                database.execute("INSERT INTO contents VALUES (?, '')", [code])
                database.execute("UPDATE tables SET content_hash = code WHERE code = ?", [code])
            database.execute("UPDATE tables SET created_ms = 0 WHERE code = ?", [old])
        return work_of("purge", "--days", 1, "--data", own_server.data)

    assert 15 * purge_one_among(100, "A") > purge_one_among(900, "B")
