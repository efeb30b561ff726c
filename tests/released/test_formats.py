"""What an earlier release stored still opens. The files beside this one are never regenerated."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import spacetable
from tests.support.server import RemoteTable, Server

FOLDER = Path(__file__).parent


def holds(now, then):
    """Whether `now` has all that `then` had. A later release may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*/*.json")), ids=lambda path: path.stem)
def test_a_record_replays_to_its_outcome(path):
    winners = json.loads(path.read_bytes())["outcome"]["winners"]
    assert list(spacetable.replay(path).state.outcome.winners) == winners


@pytest.mark.parametrize("dump", sorted(FOLDER.glob("*/*.sql")), ids=lambda path: path.parent.name)
def test_a_databases_tables_open_as_they_were_and_play_on(dump, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/spacetable.db")) as database:
        database.executescript(dump.read_text("utf-8"))
    with Server(tmp_path / "data") as server:
        for saved in map(json.loads, dump.with_suffix(".expected").read_text().splitlines()):
            table = RemoteTable(server, saved["code"], saved["token"])
            assert holds(table.look(), saved["shows"])
            if saved["shows"]["status"] == "playing":
                assert table.play()["seq"] == saved["shows"]["seq"] + 1
