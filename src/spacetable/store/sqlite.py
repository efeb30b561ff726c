"""What is particular to SQLite."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.pool import StaticPool

READS_ONLY = "spacetable_reads_only"
"""The execution option of a transaction that will not write."""
_ONE_STATEMENT = "spacetable_one_statement"
BUSY_MS = 3000
RETRY_MS = 20
OWNER_ONLY = 0o600

APPEND = """
INSERT INTO entries (code, seq, body)
SELECT (SELECT code FROM tables WHERE code = json_extract(value, '$[0]') AND lease = :holder),
    json_extract(value, '$[1]'), json_extract(value, '$[2]')
FROM json_each(:rows)
"""


def connect(url: URL) -> Engine:
    # SQLite would make it readable by all. If it cannot be made, SQLite says why.
    with suppress(OSError):
        Path(url.database or "").touch(OWNER_ONLY, exist_ok=False)
    arguments = {"check_same_thread": False, "timeout": BUSY_MS / 1000}
    engine = create_engine(url, poolclass=StaticPool, connect_args=arguments)
    event.listen(engine, "connect", _make_durable)
    event.listen(engine, "begin", _begin)
    return engine


def statement_by_statement(engine: Engine) -> Engine:
    return engine.execution_options(**{_ONE_STATEMENT: True})


def take_turns_to_migrate(connection: Connection) -> None:
    """Every transaction that may write has the file to itself already."""


def begin_snapshot(connection: Connection) -> None:
    connection.execution_options(**{READS_ONLY: True}).begin()


def after_opening(engine: Engine, *, was_migrated: bool) -> None:
    # SQLite gives the log and its index the file's mode, but only as it makes them.
    for suffix in ("", "-wal", "-shm"):
        # There may be no such file, or it may be another user's.
        with suppress(OSError):
            Path(f"{engine.url.database}{suffix}").chmod(OWNER_ONLY)
    if was_migrated:
        # Rewrites the file, without the stray copies that an older schema's rows have left.
        with statement_by_statement(engine).begin() as connection:
            connection.exec_driver_sql("VACUUM")
        scrub(engine)


def scrub(engine: Engine) -> bool:
    """The write-ahead log keeps old pages until it is emptied, which a reader can prevent."""
    with statement_by_statement(engine).begin() as connection:
        # Waiting for that reader would hold up every move.
        connection.exec_driver_sql("PRAGMA busy_timeout = 0")
        try:
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {BUSY_MS}")


def is_full(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    # sqlite3 starts no transaction for a schema change, so a migration could be left half done.
    connection.isolation_level = None
    _write_ahead(connection)
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    # Deleted notes and photos must not linger in free pages.
    connection.execute("PRAGMA secure_delete = ON")


def _write_ahead(connection: sqlite3.Connection) -> None:
    """SQLite does not wait its turn for this, when two processes open a new file together."""
    deadline = time.monotonic() + BUSY_MS / 1000
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(RETRY_MS / 1000)
        else:
            return


def _begin(connection: Connection) -> None:
    # A transaction that reads first would fail at once, and not wait, if another process wrote.
    options = connection.get_execution_options()
    if not options.get(_ONE_STATEMENT):
        connection.exec_driver_sql("BEGIN" if options.get(READS_ONLY) else "BEGIN IMMEDIATE")
