"""What is particular to each database."""

import asyncio
import sqlite3
import sys
import threading
from contextlib import closing

import pytest

from spacetable.engine.extras import MissingExtra
from spacetable.store.errors import DatabaseError
from spacetable.store.sql import SqlStore
from spacetable.table.services import StoredTable, StoreError, StoreFull
from tests.support.programs import PASSWORD, free_port, query

pytestmark = pytest.mark.anyio

TABLE = StoredTable("setup", "content", ["first"])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "100% of Zoë's games?.db"


async def with_a_table(location):
    store = SqlStore(location)
    await store.create("A", TABLE, 0)
    await store.lease("A")
    return store


async def test_a_full_sqlite_says_so_and_writing_resumes_when_there_is_room(path):
    store = await with_a_table(path)
    await store.transact(lambda db: db.exec_driver_sql("PRAGMA max_page_count = 1").all())
    with pytest.raises(StoreFull):
        await store.append("A", 2, "x" * 100_000)
    await store.transact(lambda db: db.exec_driver_sql("PRAGMA max_page_count = 9999").all())
    await store.append("A", 2, "second")
    assert (await store.load("A")).entries == ["first", "second"]
    await store.close()


async def test_a_full_postgresql_says_so_and_writing_resumes_when_there_is_room(postgresql):
    store = await with_a_table(url := postgresql.new_database())
    query(
        url,
        "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS"
        " 'BEGIN RAISE disk_full; END';"
        "CREATE TRIGGER no_room BEFORE INSERT ON entries EXECUTE FUNCTION no_room()",
    )
    with pytest.raises(StoreFull):
        await store.append("A", 2, "refused")
    query(url, "DROP TRIGGER no_room ON entries")
    await store.append("A", 2, "second")
    assert (await store.load("A")).entries == ["first", "second"]
    await store.close()


def test_sqlites_commits_are_durable(path):
    assert query(path, "PRAGMA journal_mode") == [("wal",)]
    assert query(path, "PRAGMA synchronous") == [(2,)]


def test_postgresqls_commits_are_durable_even_where_that_is_switched_off(postgresql):
    url = postgresql.new_database()
    query(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    assert query(url, "SHOW synchronous_commit") == [("on",)]


async def test_scrubbing_does_not_wait_for_a_backup_that_is_reading(path):
    store = await with_a_table(path)
    seen = []
    store._engine.raw_connection().set_trace_callback(seen.append)
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM entries").fetchall()
        await store.append("A", 2, "second")
        await store.scrub()
    assert seen[seen.index("PRAGMA wal_checkpoint(TRUNCATE)") - 1] == "PRAGMA busy_timeout = 0"
    await store.close()


async def test_a_process_that_freezes_while_it_holds_a_tables_row_loses_the_table(postgresql):
    other = await with_a_table(url := postgresql.new_database())
    frozen, is_frozen, thawed = SqlStore(url), threading.Event(), threading.Event()

    def lock_and_freeze(connection):
        connection.exec_driver_sql("SELECT code FROM tables FOR UPDATE")
        is_frozen.set()
        thawed.wait(30)

    locking = asyncio.create_task(frozen.transact(lock_and_freeze))
    await asyncio.to_thread(is_frozen.wait)
    await other.append("A", 2, "second")
    thawed.set()
    with pytest.raises(StoreError):
        await locking
    assert await other.lost(["A"]) == set()
    await asyncio.gather(frozen.close(), other.close())


def test_a_file_that_is_no_database_is_refused_and_left_alone(path):
    path.write_text("my homework " * 100)
    with pytest.raises(DatabaseError, match="not a database"):
        SqlStore(path)
    assert path.read_text() == "my homework " * 100


@pytest.mark.parametrize(
    ("url", "why"),
    [("games.db", "no database URL"), ("sqlite://", "no database URL"), ("oracle://", "postgres")],
)
def test_a_bad_url_is_refused(url, why):
    with pytest.raises(DatabaseError, match=why):
        SqlStore(url)


@pytest.mark.parametrize("form", ["postgres://me:{}@{}/games", "postgresql://{1}/x?password={0}"])
def test_a_postgresql_that_is_not_there_is_named_without_the_password(form):
    with pytest.raises(DatabaseError, match=r"127\.0\.0\.1.*refused") as refusal:
        SqlStore(form.format(PASSWORD, f"127.0.0.1:{free_port()}"))
    assert PASSWORD not in str(refusal.value)


def test_without_its_driver_postgresql_gives_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(MissingExtra, match=r"\[postgresql]"):
        SqlStore("postgresql://127.0.0.1:1/games")
