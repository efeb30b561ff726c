"""One suite for both databases."""

import asyncio
import sqlite3
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text

from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.decks import Deck
from spacetable.classroom.locker import Locker
from spacetable.classroom.stored_decks import SavedDeck
from spacetable.store import logs, migrations, sql, sqlite
from spacetable.store.database import connect, dialect_of, open_database
from spacetable.store.errors import DatabaseError
from spacetable.store.schema import REVISION, metadata
from spacetable.store.sql import SqlStore
from spacetable.table.services import AlreadyStored, LeaseLost, StoredTable, StoreError
from tests.support.processes import read_to_end, read_until, running
from tests.support.programs import query

pytestmark = pytest.mark.anyio

TABLE = StoredTable("setup", "content", ["first"])
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
OPEN_ON_A_SIGNAL = """
import sys, psycopg
from spacetable.store.database import open_database
print("ready", flush=True)
sys.stdin.read()
open_database(sys.argv[1])
"""


@pytest.fixture
async def store(database):
    store = SqlStore(database)
    yield store
    await store.close()


@pytest.fixture
async def other(database):
    """Another process's store."""
    store = SqlStore(database)
    yield store
    await store.close()


async def open_tables(store, codes):
    for code in codes:
        await store.create(code, TABLE, 0)
        assert await store.lease(code) == TABLE


async def test_what_was_stored_is_there_for_the_next_process(store, other):
    await open_tables(store, "A")
    await store.append("A", 2, text := "Zoë 🚀 100%s'); DROP TABLE entries; --")
    assert await other.load("A") == ("setup", "content", ["first", text], None)
    assert (await other.load("B"), await other.lease("B")) == (None, None)


async def test_a_code_and_a_seq_are_each_stored_once(store):
    await open_tables(store, "A")
    with pytest.raises(AlreadyStored):
        await store.create("A", TABLE._replace(content="other"), 0)
    with pytest.raises(AlreadyStored):
        await store.append("A", 1, "again")
    assert await store.load("A") == TABLE


async def test_tables_with_the_same_content_share_it(store, database):
    await open_tables(store, "AB")
    assert query(database, "SELECT trim(body) FROM contents") == [("content",)]


async def test_entries_that_wait_together_are_committed_together(store, monkeypatch):
    codes = [f"T{number}" for number in range(20)]
    await open_tables(store, codes)
    groups, append = [], store._logs.append
    monkeypatch.setattr(
        store._logs, "append", lambda rows: groups.append(len(rows)) or append(rows)
    )
    await asyncio.gather(*(store.append(code, 2, code) for code in codes))
    assert groups == [20]
    assert [(await store.load(code)).entries[1] for code in codes] == codes


async def test_one_tables_clash_or_lost_lease_does_not_fail_the_rest_of_its_group(store, other):
    await open_tables(store, "ABC")
    await other.lease("C")
    appends = store.append("A", 1, "clash"), store.append("B", 2, "two"), store.append("C", 2, "-")
    results = await asyncio.gather(*appends, return_exceptions=True)
    assert list(map(type, results)) == [AlreadyStored, type(None), LeaseLost]
    assert [len((await store.load(code)).entries) for code in "ABC"] == [1, 2, 1]


async def test_only_the_holder_of_the_lease_can_commit(store, other):
    await open_tables(store, "AB")
    await store.append("A", 2, "second")
    with pytest.raises(LeaseLost):
        await other.append("A", 3, "uninvited")
    assert await store.lost(["A", "B"]) == set()

    assert (await other.lease("A")).entries == ["first", "second"]
    with pytest.raises(LeaseLost):
        await store.append("A", 3, "too late")
    await other.append("A", 3, "third")
    assert await store.lost(["A", "B", "gone"]) == {"A", "gone"}
    assert (await store.load("A")).entries == ["first", "second", "third"]


async def test_taking_a_lease_waits_for_a_commit_under_way_and_reads_it(store, other):
    await open_tables(store, "A")
    checked, go_on = threading.Event(), threading.Event()

    def append_and_pause(connection):
        row = {"rows": '[["A", 2, "second"]]', "holder": store._holder}
        connection.execute(text(dialect_of(connection.engine).APPEND), row)
        checked.set()
        go_on.wait(20)

    committing = asyncio.create_task(store.transact(append_and_pause))
    await asyncio.to_thread(checked.wait)
    taking = asyncio.create_task(other.lease("A"))
    await asyncio.wait([taking], timeout=0.2)
    go_on.set()
    await committing
    assert (await taking).entries == ["first", "second"]


async def test_a_database_that_hangs_is_given_up_on_and_used_again_after(store, monkeypatch):
    await open_tables(store, "A")
    wakes = threading.Event()
    with monkeypatch.context() as patch:
        patch.setattr(sql, "PATIENCE_SECONDS", 0.05)
        hung = store.transact(lambda _: wakes.wait(20))
        results = await asyncio.gather(
            hung, store.append("A", 2, "refused"), return_exceptions=True
        )
    wakes.set()
    assert list(map(type, results)) == [StoreError, StoreError]
    await store.append("A", 2, "second")
    assert (await store.load("A")).entries == ["first", "second"]


async def test_a_table_that_moves_while_it_is_being_purged_stays(store):
    await open_tables(store, "AB")
    found = await store.read(lambda connection: logs.last_commits(connection, 1, "", 10))
    await store.append("B", 2, "second")
    assert await store.transact(lambda connection: logs.remove_unless_moved(connection, found)) == 1
    assert (await store.load("A"), len((await store.load("B")).entries)) == (None, 2)


async def test_of_two_processes_that_save_one_deck_at_once_one_is_told(store, other):
    key = await Locker.create(store, 0)
    boxes = [DeckLibrary(await Locker.open(one, key), 0) for one in (store, other)]
    for revision in range(10):
        drafts = (SavedDeck("mine", revision, Deck(f"{name}{revision}", ())) for name in "ab")
        saves = (box.save(draft) for box, draft in zip(boxes, drafts, strict=True))
        results = await asyncio.gather(*saves, return_exceptions=True)
        assert sorted(type(result).__name__ for result in results) == ["Conflict", "SavedDeck"]


async def test_a_photo_comes_back_byte_for_byte(store):
    box = DeckLibrary(await Locker.open(store, await Locker.create(store, 0)), 2**42)
    assert await box.photo(await box.add_photo(bytes(range(256)))) == bytes(range(256))


def test_a_new_file_that_another_process_is_setting_up_is_waited_for(tmp_path, monkeypatch):
    other = sqlite3.connect(tmp_path / "games.db")
    other.execute("BEGIN IMMEDIATE")
    monkeypatch.setattr(sqlite.time, "sleep", lambda _: other.close())
    assert query(tmp_path / "games.db", "PRAGMA journal_mode") == [("wal",)]


@pytest.mark.parametrize("earlier", [None, "0001"])
def test_processes_that_start_together_migrate_once_and_reach_the_schema(database, earlier):
    if earlier:
        open_database(database, earlier).dispose()
    command = [sys.executable, "-c", OPEN_ON_A_SIGNAL, database]
    with ExitStack() as stack:
        starts = [stack.enter_context(running(command, **PIPES)) for _ in range(3)]
        assert [read_until(start.stdout, "\n") for start in starts] == ["ready\n"] * 3
        for start in starts:
            start.stdin.close()
        assert [(read_to_end(start.stdout), start.wait(60)) for start in starts] == [("", 0)] * 3
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_the_schemas_revision_is_the_last_migrations():
    assert ScriptDirectory(Path(migrations.__file__).parent).get_heads() == [REVISION]


def test_a_migration_that_fails_leaves_nothing_half_done(database):
    open_database(database, "0001").dispose()
    query(database, "CREATE TABLE photos (theirs integer)")
    with pytest.raises(DatabaseError, match="already exists"):
        SqlStore(database)
    engine = connect(database)
    assert "lockers" not in inspect(engine).get_table_names()
    engine.dispose()


def test_a_schema_that_cannot_be_made_leaves_nothing_half_done(database):
    query(database, "CREATE TABLE entries (theirs integer)")
    with pytest.raises(DatabaseError, match="already exists"):
        SqlStore(database)
    engine = connect(database)
    assert inspect(engine).get_table_names() == ["entries"]
    engine.dispose()


def test_a_database_from_a_newer_release_is_refused(database):
    open_database(database).dispose()
    query(database, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DatabaseError, match="newer Spacetable"):
        SqlStore(database)
