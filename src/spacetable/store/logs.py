"""Tables' rows: making, finding and removing them. Each function is within a transaction."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, text

from spacetable.store.padding import padded_document, padded_entry
from spacetable.store.schema import contents, deleted_tables, entries, tables
from spacetable.table.services import AlreadyStored, LeaseLost, StoredTable

# Built once, since building a statement takes longer than running it.
_ADD_TABLE = insert(tables)
_ADD_ENTRIES = insert(entries)
_ADD_CONTENT = text(
    "INSERT INTO contents (hash, body) VALUES (:hash, :body) ON CONFLICT DO NOTHING"
)
_FIND_DELETED = select(deleted_tables).where(deleted_tables.c.code == bindparam("code"))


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
    connection.execute(_ADD_CONTENT, content)
    head = {"setup": table.setup, "content_hash": content_hash, "owner": table.owner}
    head |= {"code": code, "lease": holder}
    connection.execute(_ADD_TABLE, {"created_ms": date_ms, **head})
    bodies = map(padded_entry, table.entries) if table.owner else table.entries
    rows = [{"code": code, "seq": seq, "body": body} for seq, body in enumerate(bodies, start=1)]
    connection.execute(_ADD_ENTRIES, rows)


def was_deleted(connection: Connection, code: str) -> bool:
    return connection.scalar(_FIND_DELETED, {"code": code}) is not None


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
