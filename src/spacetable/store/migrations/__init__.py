"""Bringing a database to a revision of the schema.

Alembic is slow to import, so it is left out for a database that is new or up to date.
"""

from pathlib import Path

from sqlalchemy import (
    Column,
    Connection,
    MetaData,
    PrimaryKeyConstraint,
    String,
    Table,
    insert,
    inspect,
    select,
)

from spacetable.store.schema import REVISION, metadata

_alembic_version = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32)),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


class UnknownRevision(Exception):
    """A later release has migrated the database."""


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table(_alembic_version.name):
        return None
    return connection.scalar(select(_alembic_version))


def migrate(connection: Connection, revision: str) -> bool:
    """Says whether there was an older schema."""
    before = revision_of(connection)
    if before is None and revision == REVISION:
        _create_schema(connection)
    elif before != revision:
        _upgrade(connection, revision)
    return before not in (None, revision)


def _create_schema(connection: Connection) -> None:
    # Unchecked, so that another program's table of the same name is an error.
    metadata.create_all(connection, checkfirst=False)
    _alembic_version.create(connection, checkfirst=True)
    connection.execute(insert(_alembic_version).values(version_num=REVISION))


def _upgrade(connection: Connection, revision: str) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise UnknownRevision from error
