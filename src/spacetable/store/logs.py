"""Tables' rows: their set-up, their logs and their leases. Each function is within a transaction.

A table's lease is the name of the process that last took it. A commit locks the table's row as it
checks the lease, so a process that takes it over waits for that commit, and then reads it.
"""

import hashlib
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, text, update

from spacetable.store.database import dialect_of
from spacetable.store.schema import contents, entries, tables
from spacetable.table.services import StoredTable

_IS_LEASED = (
    tables.c.code.in_(bindparam("codes", expanding=True)),
    tables.c.lease == bindparam("holder"),
)
# Built once, since building a statement takes longer than running it.
_COUNT_LEASED = select(func.count()).where(*_IS_LEASED)
_ADD_ENTRIES = insert(entries)
_statement = cache(text)


class Line(NamedTuple):
    """An entry, at its place in a table's log."""

    code: str
    seq: int
    body: str


class Ending(NamedTuple):
    """How far a table has come."""

    code: str
    created_ms: int
    owner: str | None
    seq: int | None
    last_entry: str | None


def create(connection: Connection, code: str, table: StoredTable, now_ms: int, holder: str) -> None:
    """Leased to its maker, who is most often the first to be asked for it."""
    content_hash = hashlib.sha256(table.content.encode()).hexdigest()
    if connection.scalar(select(contents.c.hash).where(contents.c.hash == content_hash)) is None:
        connection.execute(insert(contents), {"hash": content_hash, "body": table.content})
    head = {"setup": table.setup, "content_hash": content_hash, "owner": table.owner}
    head |= {"code": code, "lease": holder}
    connection.execute(insert(tables), {"created_ms": now_ms, **head})
    lines = (Line(code, seq, body) for seq, body in enumerate(table.entries, start=1))
    connection.execute(_ADD_ENTRIES, [line._asdict() for line in lines])


def read(connection: Connection, code: str) -> StoredTable | None:
    head = select(tables.c.setup, tables.c.owner, contents.c.body).join(contents)
    found = connection.execute(head.where(tables.c.code == code)).one_or_none()
    if found is None:
        return None
    log = select(entries.c.body).where(entries.c.code == code).order_by(entries.c.seq)
    return StoredTable(found.setup, found.body, connection.scalars(log).all(), found.owner)


def take_lease(connection: Connection, code: str, holder: str) -> StoredTable | None:
    theirs = tables.c.lease.is_distinct_from(holder)
    connection.execute(update(tables).where(tables.c.code == code, theirs).values(lease=holder))
    return read(connection, code)


def not_leased(connection: Connection, codes: Collection[str], holder: str) -> set[str]:
    asked = {"codes": list(codes), "holder": holder}
    # Nearly always all are, and a count is far cheaper than a thousand rows.
    if connection.scalar(_COUNT_LEASED, asked) == len(codes):
        return set()
    return set(codes).difference(
        connection.scalars(select(tables.c.code).where(*_IS_LEASED), asked)
    )


def append(connection: Connection, lines: Sequence[Line], holder: str) -> None:
    """All or none. Raises `IntegrityError` if a line's place is taken, or its lease is lost.

    It is one statement, since each call to the database ends in a wait for Python's global lock.
    """
    statement = _statement(dialect_of(connection.engine).APPEND)
    connection.execute(statement, {"lines": msgspec.json.encode(lines).decode(), "holder": holder})


def endings(connection: Connection, created_before_ms: int, after: str, most: int) -> list[Ending]:
    """In the order of their codes, from the one after `after`."""
    latest = select(entries).where(entries.c.code == tables.c.code)
    latest = latest.order_by(entries.c.seq.desc()).limit(1)
    last = (latest.with_only_columns(one).scalar_subquery() for one in entries.c["seq", "body"])
    old = select(tables.c.code, tables.c.created_ms, tables.c.owner, *last).where(
        tables.c.created_ms < created_before_ms, tables.c.code > after
    )
    return [Ending(*row) for row in connection.execute(old.order_by(tables.c.code).limit(most))]


def remove_unless_moved(connection: Connection, found: Sequence[Ending]) -> int:
    """Remove those of the tables that have had no commit since, and count them."""
    codes = [ending.code for ending in found]
    _lock(connection, codes)
    last_seq = select(entries.c.code, func.max(entries.c.seq)).group_by(entries.c.code)
    now = dict(connection.execute(last_seq.where(entries.c.code.in_(codes))).all())
    still = [ending.code for ending in found if now.get(ending.code) == ending.seq]
    remove(connection, still)
    return len(still)


def remove(connection: Connection, codes: Sequence[str]) -> None:
    """With their logs, and the content that no other table is played with."""
    _lock(connection, codes)
    connection.execute(delete(entries).where(entries.c.code.in_(codes)))
    connection.execute(delete(tables).where(tables.c.code.in_(codes)))
    is_played = exists().where(tables.c.content_hash == contents.c.hash)
    connection.execute(delete(contents).where(~is_played))


def _lock(connection: Connection, codes: Sequence[str]) -> None:
    connection.execute(select(tables.c.code).where(tables.c.code.in_(codes)).with_for_update())
