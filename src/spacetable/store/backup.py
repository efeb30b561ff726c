"""Backups. One is a SQLite database, whichever kind it was made from or is restored to."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, MetaData, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from spacetable.store.database import connect, dialect_of, name_of, open_database
from spacetable.store.drafts import draft_in, remove_left_over_drafts
from spacetable.store.errors import DatabaseError, cause_of, say
from spacetable.store.migrations import revision_of
from spacetable.store.schema import REVISION, metadata, tables

ROWS_AT_ONCE = 200
"""A row may be a photo or a pack."""


def back_up(location: str | Path, file: Path) -> int:
    """Write the database as it is at one moment, and count its tables. It is not migrated."""
    if os.path.lexists(file):
        raise DatabaseError(say("backup_exists", file=str(file)))
    remove_left_over_drafts(file.parent)
    with (
        _failing_as("cannot_back_up", location, file),
        _disposed(connect(location)) as source,
        source.connect() as reading,
        draft_in(file.parent) as draft,
    ):
        dialect_of(source).begin_snapshot(reading)
        revision = _revision(reading, name_of(location))
        with _disposed(_open_as(draft, name_of(location), revision)) as target:
            with target.begin() as writing:
                count = _copy(reading, writing)
            # One file that needs no other, and can be read where nothing can be written.
            target.raw_connection().cursor().execute("PRAGMA journal_mode = DELETE")
        draft.rename(file)
    return count


def restore(file: Path, location: str | Path) -> int:
    """Fill an empty database from a backup, wholly or not at all, and count its tables."""
    remove_left_over_drafts(file.parent)
    with _failing_as("cannot_restore", location, file), draft_in() as draft:
        # An older release's backup is migrated, which must not change the backup itself.
        shutil.copyfile(file, draft)
        if Path(f"{file}-wal").exists():
            shutil.copyfile(f"{file}-wal", f"{draft}-wal")
        with _disposed(connect(draft)) as unchecked, unchecked.connect() as reading:
            _revision(reading, str(file))
        with (
            _disposed(_open_as(draft, str(file))) as source,
            _disposed(open_database(location)) as target,
            source.connect() as reading,
            target.begin() as writing,
        ):
            dialect_of(target).take_turns_to_migrate(writing)
            if any(writing.scalar(select(one.select().exists())) for one in metadata.sorted_tables):
                raise DatabaseError(say("not_empty", database=name_of(location)))
            return _copy(reading, writing)


def _revision(connection: Connection, name: str) -> str:
    revision = revision_of(connection)
    if revision is None:
        raise DatabaseError(say("not_ours", database=name))
    return revision


def _open_as(draft: Path, name: str, revision: str = REVISION) -> Engine:
    """A refusal names what the user gave, and not the draft."""
    try:
        return open_database(draft, revision)
    except DatabaseError as error:
        raise DatabaseError(
            say(error.sentence.key, **{**error.sentence.params, "database": name})
        ) from None


def _copy(reading: Connection, writing: Connection) -> int:
    """Both have the same revision of the schema, which need not be this release's."""
    schema = MetaData()
    schema.reflect(writing, only=lambda name, _: name in metadata.tables)
    for table in schema.sorted_tables:
        found = reading.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
        for rows in found.mappings().partitions():
            writing.execute(insert(table), [dict(row) for row in rows])
    return writing.execute(select(func.count()).select_from(tables)).scalar_one()


@contextmanager
def _disposed(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _failing_as(key: str, location: str | Path, file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, SQLAlchemyError) as error:
        detail = str(error.strerror or error) if isinstance(error, OSError) else cause_of(error)
        reason = say(key, database=name_of(location), file=str(file), detail=detail)
        raise DatabaseError(reason) from None
