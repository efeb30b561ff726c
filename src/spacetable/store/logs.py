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
from spacetable.store.padding import padded_document, padded_entry
from spacetable.store.schema import contents, deleted_tables, entries, tables
from spacetable.table.services import AlreadyStored, LeaseLost, StoredTable

_IS_LEASED = (
    tables.c.code.in_(bindparam("codes", expanding=True)),
    tables.c.lease == bindparam("holder"),
)
# Built once, since building a statement takes longer than running it.
_COUNT_LEASED = select(func.count()).where(*_IS_LEASED)
_ADD_ENTRIES = insert(entries)
_ADD_CONTENT = "INSERT INTO contents (hash, body) VALUES (:hash, :body) ON CONFLICT DO NOTHING"
_FIND_DELETED = select(deleted_tables).where(deleted_tables.c.code == bindparam("code"))
_statement = cache(text)


class LogRow(NamedTuple):
    """An entry, at its place in a table's log."""

    code: str
    seq: int
    body: str


class LastCommit(NamedTuple):
    """How far a table has come."""

    code: str
    created_ms: int
    owner: str | None
    seq: int | None
    last_entry: str | None


def create(
    connection: Connection,
    code: str,
    table: StoredTable,
    date_ms: int,
    holder: str,
    parent: str | None,
) -> None:
    """Leased to its maker, who is most often the first to be asked for it."""
    # The lock makes a deletion of the parent wait, and then see this table too.
    if parent is not None and not _lock(connection, [parent]):
        raise LeaseLost(parent)
    if was_deleted(connection, code):
        raise AlreadyStored(code)
    content_hash = hashlib.sha256(table.content.encode()).hexdigest()
    content = {"hash": content_hash, "body": padded_document(table.content)}
    connection.execute(_statement(_ADD_CONTENT), content)
    head = {"setup": table.setup, "content_hash": content_hash, "owner": table.owner}
    head |= {"code": code, "lease": holder}
    connection.execute(insert(tables), {"created_ms": date_ms, **head})
    bodies = map(padded_entry, table.entries) if table.owner else table.entries
    rows = (LogRow(code, seq, body) for seq, body in enumerate(bodies, start=1))
    connection.execute(_ADD_ENTRIES, [row._asdict() for row in rows])


def read(connection: Connection, code: str) -> StoredTable | None:
    head = select(tables.c.setup, tables.c.owner, contents.c.body).join(contents)
    found = connection.execute(head.where(tables.c.code == code)).one_or_none()
    if found is None:
        return None
    log = select(entries.c.body).where(entries.c.code == code).order_by(entries.c.seq)
    bodies = [body.lstrip() for body in connection.scalars(log)]
    return StoredTable(found.setup, found.body.lstrip(), bodies, found.owner)


def was_deleted(connection: Connection, code: str) -> bool:
    return connection.scalar(_FIND_DELETED, {"code": code}) is not None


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


def append(connection: Connection, rows: Sequence[LogRow], holder: str) -> None:
    """All or none. Raises `IntegrityError` if a row's place is taken, or its lease is lost.

    It is one statement, since each call to the database ends in a wait for Python's global lock.
    """
    statement = _statement(dialect_of(connection.engine).APPEND)
    connection.execute(statement, {"rows": msgspec.json.encode(rows).decode(), "holder": holder})


def last_commits(
    connection: Connection, created_before_ms: int, after: str, most: int
) -> list[LastCommit]:
    """In the order of their codes, from the one after `after`."""
    latest = select(entries).where(entries.c.code == tables.c.code)
    latest = latest.order_by(entries.c.seq.desc()).limit(1)
    last = (latest.with_only_columns(one).scalar_subquery() for one in entries.c["seq", "body"])
    old = select(tables.c.code, tables.c.created_ms, tables.c.owner, *last).where(
        tables.c.created_ms < created_before_ms, tables.c.code > after
    )
    return [LastCommit(*row) for row in connection.execute(old.order_by(tables.c.code).limit(most))]


def remove_unless_moved(connection: Connection, found: Sequence[LastCommit]) -> int:
    """Remove those of the tables that have had no commit since, and count them."""
    codes = [last.code for last in found]
    _lock(connection, codes)
    last_seq = select(entries.c.code, func.max(entries.c.seq)).group_by(entries.c.code)
    now = dict(connection.execute(last_seq.where(entries.c.code.in_(codes))).all())
    still = [last.code for last in found if now.get(last.code) == last.seq]
    remove(connection, still)
    return len(still)


def remove(connection: Connection, codes: Sequence[str]) -> None:
    """With their logs, and the content that no other table is played with. Their codes are kept."""
    if not (codes := _lock(connection, codes)):
        return
    wanted = tables.c.code.in_(codes)
    hashes = set(connection.scalars(select(tables.c.content_hash).where(wanted)))
    connection.execute(delete(entries).where(entries.c.code.in_(codes)))
    connection.execute(delete(tables).where(wanted))
    connection.execute(insert(deleted_tables), [{"code": code} for code in codes])
    is_played = exists().where(tables.c.content_hash == contents.c.hash)
    connection.execute(delete(contents).where(contents.c.hash.in_(hashes), ~is_played))


def _lock(connection: Connection, codes: Sequence[str]) -> Sequence[str]:
    """Gives those of the tables that exist."""
    found = select(tables.c.code).where(tables.c.code.in_(codes)).with_for_update()
    return connection.scalars(found).all()
