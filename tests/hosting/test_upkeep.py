"""Backing up, restoring and purging."""

import stat
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from spacetable import SpacetableError
from spacetable.cli.main import command_line
from spacetable.store import backup
from spacetable.store.database import open_database
from spacetable.store.purging import DAY_MS
from tests.support.classroom import Teacher, card
from tests.support.programs import query
from tests.support.server import Server
from tests.support.tables import ANA, BEN


def spacetable(*arguments):
    return (
        CliRunner().invoke(command_line(), list(map(str, arguments)), catch_exceptions=False).output
    )


def test_a_backup_made_during_play_restores_to_the_other_kind_of_database(
    hosted, database, postgresql, tmp_path
):
    teacher = Teacher(hosted)
    photo = teacher.add_photo()
    teacher.save("mine", card("one", "happy", picture=f"photo:{photo}")).raise_for_status()
    answered, enough = {}, threading.Event()

    def play_on():
        while not enough.is_set():
            table = hosted.create(ANA, BEN)
            answered[table] = [table.play(), table.play()]

    first = hosted.create(ANA, BEN)
    before = first.play()
    with ThreadPoolExecutor(2) as threads:
        players = [threads.submit(play_on) for _ in range(2)]
        try:
            for name in "abc":
                said = spacetable("backup", file := tmp_path / name, "--database", database)
        finally:
            enough.set()
    assert [player.result() for player in players] == [None, None]
    assert f"Backed up to {file}" in said
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    is_sqlite = database.startswith("sqlite")
    place = ["--database", postgresql.new_database() if is_sqlite else f"sqlite:///{tmp_path}/new"]
    assert "Restored" in spacetable("restore", file, *place)
    with Server(tmp_path / "restored", flags=place) as restored:
        assert first.through(restored).look()["view"] == before["view"]
        assert first.through(restored).play()["seq"] == 3
        found = {table: table.through(restored).look() for table in answered}
        kept = {table: now for table, now in found.items() if now.get("seq", 0) > 1}
        assert kept
        assert {now.get("error") for now in found.values()} <= {None, "unknown_table"}
        assert all(
            now["view"] == answered[one][now["seq"] - 2]["view"] for one, now in kept.items()
        )
        again = Teacher(restored, teacher.key)
        assert again.decks == teacher.decks
        assert (
            again.ask("GET", f"photos/{photo}").content
            == teacher.ask("GET", f"photos/{photo}").content
        )


def add_a_table(database, code):
    query(database, f"INSERT INTO contents VALUES ('{code}', '')")
    columns = "code, setup, content_hash, created_ms"
    query(database, f"INSERT INTO tables ({columns}) VALUES ('{code}', '', '{code}', 0)")
    query(database, f"INSERT INTO entries VALUES ('{code}', 1, '')")


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(database, tmp_path, monkeypatch):
    open_database(database).dispose()
    add_a_table(database, "A")
    codes, insert = iter("BCDEFGHIJK"), backup.insert
    monkeypatch.setattr(
        backup, "insert", lambda to: add_a_table(database, next(codes)) or insert(to)
    )
    assert backup.back_up(database, tmp_path / "backup") == 1
    assert query(tmp_path / "backup", "SELECT code FROM entries") == [("A",)]
    assert len(query(database, "SELECT code FROM tables")) > 2


def test_an_older_database_is_backed_up_as_it_is_and_migrated_when_restored(database, tmp_path):
    open_database(database, "0001").dispose()
    add_a_table(database, "A")
    spacetable("backup", file := tmp_path / "backup", "--database", database)
    as_written = file.read_bytes()
    spacetable("restore", file, "--data", tmp_path / "new")
    assert query(database, "SELECT * FROM alembic_version") == [("0001",)]
    assert query(tmp_path / "new/spacetable.db", "SELECT code, lease FROM tables") == [("A", None)]
    assert file.read_bytes() == as_written


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("backup junk --database sqlite:///games", "never overwrites"),
        ("backup no/folder --database sqlite:///games", "No such file"),
        ("backup new --database sqlite:///missing", "no database at"),
        ("backup new --database sqlite:///junk", "not a database"),
        ("restore games --database sqlite:///games", "nothing was restored"),
        ("restore junk --database sqlite:///new", "not a database"),
        ("restore empty --database sqlite:///new", "not a database of Spacetable"),
        ("restore missing --database sqlite:///new", "No such file"),
        ("restore cut --database sqlite:///new", "malformed"),
        ("purge --days 1 --data nowhere", "no database at"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(command, why, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    open_database(tmp_path / "games").dispose()
    add_a_table(tmp_path / "games", "A")
    (tmp_path / "cut").write_bytes((tmp_path / "games").read_bytes()[:20_000])
    (tmp_path / "junk").write_text("my homework " * 100)
    (tmp_path / "empty").touch()
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(SpacetableError, match=why):
        spacetable(*command.split())
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_purge_takes_the_tables_with_no_recent_move_and_leaves_the_notes(hosted, database):
    teacher = Teacher(hosted)
    old, played_lately, lesson = (
        hosted.create(ANA, BEN),
        hosted.create(ANA, BEN),
        teacher.open_table("Mia"),
    )
    while not lesson.get("/notes").json()["children"][0]["tallies"]:
        lesson.play()
    hosted.stop()
    query(database, f"UPDATE tables SET created_ms = created_ms - {40 * DAY_MS}")
    late = f"""'{{"ms":{20 * DAY_MS},"change":{{"type":"paused"}}}}'"""
    query(database, f"INSERT INTO entries VALUES ('{played_lately.code}', 2, {late})")
    hosted.start()
    new = hosted.create(ANA, BEN)
    tables = (old, lesson, played_lately, new)

    purge = ("purge", "--days", 30, "--database", database)
    assert "30 days: 2. Nothing was deleted" in spacetable(*purge, "--dry-run")
    assert [table.get().status_code for table in tables] == [200] * 4
    assert "30 days: 2." in spacetable(*purge)
    assert [table.get().status_code for table in tables] == [404, 404, 200, 200]
    (notes,) = teacher.notes
    assert sum(map(sum, notes["Mia"].values())) > 0
