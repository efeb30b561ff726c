"""What is particular to SQLite."""

import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.pool import StaticPool

READS_ONLY = "spacetable_reads_only"
"""The execution option of a transaction that will not write."""
BUSY_MS = 3000
RETRY_MS = 20
OWNER_ONLY = 0o600
CHECKPOINT_PAGES = 5000
"""Moves wait during a checkpoint. At SQLite's 1,000, more than one in a hundred would."""

APPEND = """
INSERT INTO entries (code, seq, body)
SELECT (SELECT code FROM tables WHERE code = json_extract(value, '$[0]') AND lease = :holder),
    json_extract(value, '$[1]'), json_extract(value, '$[2]')
FROM json_each(:rows)
"""
NOT_LEASED = """
SELECT value FROM json_each(:rows)
WHERE NOT EXISTS (SELECT 1 FROM tables WHERE code = value AND lease = :holder)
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


def single_statements(engine: Engine) -> Callable[[str, Mapping[str, str]], Sequence[Any]]:
    """Straight on the driver, since SQLAlchemy's part costs twice what a commit does."""
    with closing(engine.raw_connection()) as pooled:
        # The pool has this one connection for as long as the engine lasts.
        connection = cast(sqlite3.Connection, pooled.driver_connection)

    def execute(sql: str, parameters: Mapping[str, str]) -> Sequence[Any]:
        try:
            return connection.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            kind = IntegrityError if isinstance(error, sqlite3.IntegrityError) else DBAPIError
            raise kind(sql, None, error) from error

    return execute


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
        single_statements(engine)("VACUUM", {})
        scrub(engine)


def scrub(engine: Engine) -> bool:
    """The write-ahead log keeps old pages until it is emptied, which a reader can prevent."""
    execute = single_statements(engine)
    # Waiting for that reader would hold up every move.
    execute("PRAGMA busy_timeout = 0", {})
    try:
        [(is_busy, *_)] = execute("PRAGMA wal_checkpoint(TRUNCATE)", {})
        return not is_busy
    finally:
        execute(f"PRAGMA busy_timeout = {BUSY_MS}", {})


def is_full(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    # sqlite3 starts no transaction for a schema change, so a migration could be left half done.
    connection.isolation_level = None
    _write_ahead(connection)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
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
    reads_only = connection.get_execution_options().get(READS_ONLY)
    connection.exec_driver_sql("BEGIN" if reads_only else "BEGIN IMMEDIATE")
