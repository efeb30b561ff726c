"""Putting the files of `tests/released` back where they were stored."""

import base64
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

from tests.support.server import Server

FOLDER = Path(__file__).parents[1] / "released"


def holds(now, then):
    """Whether `now` has all that `then` had. A later release may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def load_into_sqlite(dump, folder):
    path = folder / "spacetable.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(dump.read_text("utf-8"))
    return path


def load_into_postgresql(dump, postgresql):
    url = postgresql.new_database()
    with psycopg.connect(url) as database:
        database.execute(dump.read_bytes())
    return url


def restored(dump, folder):
    """A server whose data folder holds the dump."""
    (folder / "data").mkdir()
    load_into_sqlite(dump, folder / "data")
    return Server(folder / "data")


def indexed_values(name="site.indexeddb"):
    """What Python stored in the offline site's IndexedDB. The writer's mark is not Python's."""
    lines = (FOLDER / "format-2" / name).read_text("utf-8").splitlines()
    return {
        tuple(row["key"]): row["utf8"].encode()
        if "utf8" in row
        else base64.b64decode(row["base64"])
        for row in map(json.loads, lines)
        if row["key"] != "writer"
    }
