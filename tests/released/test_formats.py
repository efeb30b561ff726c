"""What an earlier release stored still opens. The files beside this one are never regenerated."""

import json

import pytest

import spacetable
from tests.support.classroom import Teacher
from tests.support.released import FOLDER, holds, load_into_postgresql, restored
from tests.support.server import RemoteTable, Server


@pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*/*.json")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
def test_a_record_replays_to_its_outcome(path):
    winners = json.loads(path.read_bytes())["outcome"]["winners"]
    assert list(spacetable.replay(path).state.outcome.winners) == winners


def require_tables_of(dump, server):
    for saved in map(json.loads, dump.with_suffix(".expected").read_text().splitlines()):
        table = RemoteTable(server, saved["code"], saved["token"])
        assert holds(table.look(), saved["shows"])
        if saved["shows"]["status"] == "playing":
            assert table.play()["seq"] == saved["shows"]["seq"] + 1


@pytest.mark.parametrize("dump", sorted(FOLDER.glob("*/*.sql")), ids=lambda path: path.stem)
def test_a_databases_tables_open_as_they_were_and_play_on(dump, tmp_path):
    with restored(dump, tmp_path) as server:
        require_tables_of(dump, server)


@pytest.mark.parametrize("dump", sorted(FOLDER.glob("*/*.pgdump")), ids=lambda path: path.stem)
def test_so_do_those_in_postgresql(dump, postgresql, tmp_path):
    url = load_into_postgresql(dump, postgresql)
    with Server(tmp_path / "data", flags=["--database", url]) as server:
        require_tables_of(dump, server)


def test_a_locker_opens_with_its_key_and_has_its_decks_photos_and_notes(tmp_path):
    saved = json.loads((FOLDER / "format-1/locker.expected").read_text("utf-8"))
    with restored(FOLDER / "format-1/locker.dump", tmp_path) as server:
        teacher = Teacher(server, saved["key"])
        assert holds(teacher.decks["mine"], saved["deck"])
        assert teacher.decks["built-in"]["cards"][0]["hidden"]
        assert teacher.ask("GET", f"photos/{saved['photo']}").content.startswith(b"\xff\xd8")
        assert teacher.notes == saved["notes"]


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_lockers_notes_become_children_with_every_tally(kind, request, tmp_path):
    """It has one Liam in three spellings, two Sofias, and games that went with a deleted child."""
    dump = FOLDER / f"format-1/term.{kind}"
    saved = json.loads(dump.with_suffix(".expected").read_text("utf-8"))[kind]
    if kind == "sqlite":
        server = restored(dump, tmp_path)
    else:
        url = load_into_postgresql(dump, request.getfixturevalue("postgresql"))
        server = Server(tmp_path / "data", flags=["--database", url])
    with server:
        teacher = Teacher(server, saved["key"])
        roster = teacher.roster
        assert [one["nickname"].lower() for one in roster] == ["liam", "mia", "sofia", "sofía"]
        assert holds(teacher.do("GET", "notes"), saved["notes"])
        for one in roster:
            lessons = teacher.report(one["id"])["progress"]["lessons"]
            assert [lesson["tallies"] for lesson in lessons] == [
                notes["tallies"]
                for game in saved["notes"]
                for notes in game["children"]
                if notes["nickname"] == one["nickname"].lower()
            ]
        assert teacher.roster == roster

        other = Teacher(server)
        other.do("POST", "backup", content=teacher.ask("GET", "backup").content)
        assert holds(other.do("GET", "notes"), saved["notes"])
