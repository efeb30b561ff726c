"""Opening a database, and bringing it up to this release's schema."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from sqlalchemy import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from spacetable.store import postgresql, sqlite
from spacetable.store.errors import DatabaseError, cause_of, say
from spacetable.store.migrations import UnknownRevision, migrate
from spacetable.store.schema import REVISION

_POSTGRESQL = ("postgresql", "postgres", "postgresql+psycopg")

Execute: TypeAlias = Callable[[str, Mapping[str, str]], Sequence[Any]]
"""Runs SQL with its parameters, and gives its rows. It raises SQLAlchemy's errors."""


class Dialect(Protocol):
    """All that differs between the databases."""

    APPEND: str
    """Adds `:rows`, a JSON list of [code, seq, body], under a lock on each one's table.

    A row whose table is not leased to `:holder` gets no code, which fails the whole statement.
    """

    NOT_LEASED: str
    """Selects those of `:rows`, a JSON list of codes, that are not leased to `:holder`."""

    def connect(self, url: URL, /) -> Engine:
        """An engine with one connection, whose commits are durable."""

    def single_statements(self, engine: Engine, /) -> Execute:
        """Runs each statement on the engine's connection, as a transaction of its own."""

    def take_turns_to_migrate(self, connection: Connection, /) -> None: ...

    def begin_snapshot(self, connection: Connection, /) -> None:
        """Begin a long read that sees one moment, and holds up no writer."""

    def after_opening(self, engine: Engine, /, *, was_migrated: bool) -> None:
        """See to the files of a database that is known to be ours."""

    def scrub(self, engine: Engine, /) -> bool:
        """Leave as little as can be on disk of what has been deleted. False means: try again."""

    def is_full(self, error: BaseException, /) -> bool: ...


def dialect_of(engine: Engine | URL) -> Dialect:
    url = engine.url if isinstance(engine, Engine) else engine
    return sqlite if url.drivername == "sqlite" else postgresql


def connect(location: str | Path) -> Engine:
    """An engine on the SQLite file or the URL, as it is."""
    url = url_of(location)
    return dialect_of(url).connect(url)


def open_database(location: str | Path, revision: str = REVISION) -> Engine:
    """As `connect`, with the schema made or migrated as needed."""
    engine = connect(location)
    try:
        dialect_of(engine).after_opening(engine, was_migrated=_migrate(engine, revision))
    except (DBAPIError, UnknownRevision) as error:
        engine.dispose()
        if isinstance(error, DBAPIError):
            reason = say("cannot_open", database=name_of(location), detail=cause_of(error))
        else:
            reason = say("newer_database", database=name_of(location))
        raise DatabaseError(reason) from None
    return engine


def name_of(location: str | Path) -> str:
    """Fit to print: a URL may hold a password, before its host or in its query."""
    url = url_of(location)
    if url.drivername == "sqlite":
        return str(url.database)
    return str(URL.create("postgresql", host=url.host, port=url.port, database=url.database))


def file_of(location: str | Path) -> Path | None:
    url = url_of(location)
    return Path(url.database or "") if url.drivername == "sqlite" else None


def url_of(location: str | Path) -> URL:
    if isinstance(location, Path):
        return URL.create("sqlite", database=str(location))
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise DatabaseError(say("bad_url")) from None
    if url.drivername in _POSTGRESQL:
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite":
        raise DatabaseError(say("unknown_database", kind=url.drivername))
    # With no file, SQLite would keep the games in memory, and lose them.
    if url.host or url.username or url.port or url.database in (None, "", ":memory:"):
        raise DatabaseError(say("bad_url"))
    return url


def _migrate(engine: Engine, revision: str) -> bool:
    with engine.begin() as connection:
        dialect_of(engine).take_turns_to_migrate(connection)
        return migrate(connection, revision)
