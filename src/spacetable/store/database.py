"""Opening a database, and bringing it up to this release's schema."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import StaticPool

from spacetable.engine import Catalogue, SpacetableError

say = Catalogue("spacetable.store").say


class DatabaseError(SpacetableError):
    """The database cannot be opened."""


def open_database(location: str | Path) -> Engine:
    """An engine on the SQLite file or URL, made or migrated as needed. It has one connection."""
    url = _url(location)
    engine = create_engine(url, poolclass=StaticPool, connect_args={"check_same_thread": False})
    event.listen(engine, "connect", _make_durable)
    event.listen(engine, "begin", _begin)
    try:
        _migrate(engine)
    except (DBAPIError, CommandError) as error:
        engine.dispose()
        if isinstance(error, DBAPIError):
            reason = say("cannot_open", database=str(url.database), detail=str(error.orig))
        else:
            reason = say("newer_database", database=str(url.database))
        raise DatabaseError(reason) from None
    return engine


def empty_journal(engine: Engine) -> None:
    """The write-ahead log keeps old pages until it is next emptied, which is now if it can be."""
    with closing(engine.raw_connection()) as connection, suppress(sqlite3.OperationalError):
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _url(location: str | Path) -> URL:
    if isinstance(location, Path):
        return URL.create("sqlite", database=str(location))
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise DatabaseError(say("bad_url")) from None
    if url.drivername != "sqlite":
        raise DatabaseError(say("unknown_database", kind=url.drivername))
    if url.host or url.username or url.port:
        raise DatabaseError(say("bad_url"))
    return url


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    # sqlite3 starts no transaction for a schema change, so a migration could be left half done.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    # Deleted notes and photos must not linger in free pages.
    connection.execute("PRAGMA secure_delete = ON")


def _begin(connection: Connection) -> None:
    # A transaction that reads first would fail at once, and not wait, if another process wrote.
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _migrate(engine: Engine) -> None:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
