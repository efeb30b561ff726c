"""What is particular to PostgreSQL."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, select, text
from sqlalchemy.engine.interfaces import DBAPIConnection

from spacetable.engine.extras import needing

MIGRATION_LOCK = int.from_bytes(b"spacetab")
DISK_FULL = "53100"

APPEND = """
INSERT INTO entries (code, seq, body)
SELECT (SELECT code FROM tables WHERE code = row ->> 0 AND lease = :holder FOR SHARE),
    CAST(row ->> 1 AS integer), row ->> 2
FROM jsonb_array_elements(CAST(:rows AS jsonb)) AS row
"""
NOT_LEASED = """
SELECT asked FROM jsonb_array_elements_text(CAST(:rows AS jsonb)) AS asked
WHERE NOT EXISTS (SELECT FROM tables WHERE code = asked AND lease = :holder)
"""

_CONNECTION = {
    "application_name": "spacetable",
    "client_encoding": "utf8",
    "connect_timeout": "2",
    # Without these, a database whose machine has gone is waited for for many minutes.
    "keepalives_idle": "2",
    "keepalives_interval": "1",
    "tcp_user_timeout": "4000",
}


def connect(url: URL) -> Engine:
    with needing("postgresql"):
        engine = create_engine(
            url.set(query={**_CONNECTION, **url.query}),
            pool_size=1,
            max_overflow=0,
            pool_pre_ping=True,
            isolation_level="READ COMMITTED",
        )
    event.listen(engine, "connect", _make_durable)
    return engine


def single_statements(engine: Engine) -> Callable[[str, Mapping[str, str]], Sequence[Any]]:
    autocommitting, statement = engine.execution_options(isolation_level="AUTOCOMMIT"), cache(text)

    def execute(sql: str, parameters: Mapping[str, str]) -> Sequence[Any]:
        with autocommitting.begin() as connection:
            result = connection.execute(statement(sql), parameters)
            return result.all() if result.returns_rows else []

    return execute


def take_turns_to_migrate(connection: Connection) -> None:
    _allow_pauses(connection)
    connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))


def begin_snapshot(connection: Connection) -> None:
    options = {"isolation_level": "REPEATABLE READ", "postgresql_readonly": True}
    connection.execution_options(**options).begin()
    _allow_pauses(connection)


def after_opening(engine: Engine, *, was_migrated: bool) -> None:
    """PostgreSQL looks after its own files."""


def scrub(engine: Engine) -> bool:
    """Only PostgreSQL's own vacuum can, so there is nothing to wait for."""
    return True


def is_full(error: BaseException) -> bool:
    return getattr(error, "sqlstate", None) == DISK_FULL


def _make_durable(connection: DBAPIConnection, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute(
        "SELECT set_config('synchronous_commit', 'on', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    )
    # A process that freezes in the middle of a commit must not keep its tables from the others.
    cursor.execute("SET idle_in_transaction_session_timeout = '3s'")
    connection.commit()


def _allow_pauses(connection: Connection) -> None:
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
