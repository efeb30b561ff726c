import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from spacetable.store import DatabaseError, SqlStore
from spacetable.store.database import open_database
from spacetable.store.schema import metadata
from spacetable.table.services import AlreadyStored, StoredTable, StoreError

pytestmark = pytest.mark.anyio

TABLE = StoredTable("setup", "content", ["first"])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "100% of Zoë's games?.db"


@pytest.fixture
async def store(path):
    store = SqlStore(path)
    yield store
    await store.close()


def query(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


async def test_what_was_stored_is_there_for_the_next_process(store, path):
    await store.create("A", TABLE, 0)
    await store.append("A", 2, "Robert'); DROP TABLE entries; --")
    later = SqlStore(path)
    assert await later.load("A") == (
        "setup",
        "content",
        ["first", "Robert'); DROP TABLE entries; --"],
        None,
    )
    assert await later.load("B") is None
    await later.close()


async def test_a_code_and_a_seq_are_each_stored_once(store):
    await store.create("A", TABLE, 0)
    with pytest.raises(AlreadyStored):
        await store.create("A", TABLE._replace(content="other"), 0)
    with pytest.raises(AlreadyStored):
        await store.append("A", 1, "again")
    assert await store.load("A") == TABLE


async def test_tables_with_the_same_content_share_it(store, path):
    for code in "AB":
        await store.create(code, TABLE, 0)
    assert query(path, "SELECT body FROM contents") == [("content",)]


async def test_entries_that_wait_together_are_committed_together(store):
    codes = [f"T{number}" for number in range(20)]
    for code in codes:
        await store.create(code, TABLE, 0)
    commits = []
    event.listen(store._engine, "commit", commits.append)
    await asyncio.gather(*(store.append(code, 2, code) for code in codes))
    assert len(commits) == 1
    assert [(await store.load(code)).entries[1] for code in codes] == codes


async def test_one_tables_clash_does_not_fail_the_rest_of_its_group(store):
    for code in "AB":
        await store.create(code, TABLE, 0)
    appends = store.append("A", 1, "clash"), store.append("B", 2, "second")
    clash, _ = await asyncio.gather(*appends, return_exceptions=True)
    assert isinstance(clash, AlreadyStored)
    assert (await store.load("B")).entries == ["first", "second"]


async def test_a_full_disk_is_a_store_error_and_writing_resumes_when_there_is_room(store):
    await store.create("A", TABLE, 0)
    await store.transact(lambda db: db.exec_driver_sql("PRAGMA max_page_count = 1").all())
    with pytest.raises(StoreError, match="full"):
        await store.append("A", 2, "x" * 100_000)
    await store.transact(lambda db: db.exec_driver_sql("PRAGMA max_page_count = 9999").all())
    await store.append("A", 2, "second")
    assert (await store.load("A")).entries == ["first", "second"]


def test_the_migrations_lead_to_the_schema_and_writes_are_durable(path):
    engine = open_database(path)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()


def test_a_migration_that_fails_leaves_nothing_half_done(path):
    query(path, "CREATE TABLE entries (theirs)")
    with pytest.raises(DatabaseError, match="already exists"):
        SqlStore(path)
    assert query(path, "SELECT name FROM sqlite_master") == [("entries",)]


def test_a_database_from_a_newer_release_is_refused(path):
    open_database(path).dispose()
    query(path, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DatabaseError, match="newer Spacetable"):
        SqlStore(path)


def test_a_file_that_is_no_database_is_refused_and_left_alone(path):
    path.write_text("my homework " * 100)
    with pytest.raises(DatabaseError, match="not a database"):
        SqlStore(path)
    assert path.read_text() == "my homework " * 100


@pytest.mark.parametrize(("url", "why"), [("games.db", "no database URL"), ("oracle://", "sqlite")])
def test_a_bad_url_is_refused(url, why):
    with pytest.raises(DatabaseError, match=why):
        SqlStore(url)
