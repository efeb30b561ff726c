"""Lockers: documents, photos and tables that belong to whoever holds a key."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, func, insert, select

from spacetable.store import logs
from spacetable.store.schema import documents, entries, keys, lockers, photos, tables


class Document(NamedTuple):
    """JSON that the store does not look into."""

    id: str
    revision: int
    body: str


class OwnedTable(NamedTuple):
    code: str
    created_ms: int
    seq: int


def add_locker(connection: Connection, locker: str, now_ms: int) -> None:
    connection.execute(insert(lockers).values(id=locker, created_ms=now_ms))


def all_lockers(connection: Connection) -> dict[str, int]:
    """When each was made, the newest first."""
    newest_first = select(lockers).order_by(lockers.c.created_ms.desc())
    return {row.id: row.created_ms for row in connection.execute(newest_first)}


def locker_of(connection: Connection, fingerprint: str) -> str | None:
    opened = select(keys.c.locker).where(keys.c.fingerprint == fingerprint)
    locker: str | None = connection.scalar(opened)
    return locker


class Shelves:
    """One locker, within one transaction. Any other process that opens it waits its turn."""

    def __init__(self, connection: Connection, locker: str) -> None:
        self._connection = connection
        self._locker = locker
        connection.execute(select(lockers).where(lockers.c.id == locker).with_for_update())

    def add_key(self, fingerprint: str) -> None:
        self._connection.execute(insert(keys).values(fingerprint=fingerprint, locker=self._locker))

    def remove_keys(self) -> None:
        self._connection.execute(delete(keys).where(keys.c.locker == self._locker))

    def documents(self, kind: str, document: str | None = None) -> list[Document]:
        columns = select(documents.c.id, documents.c.revision, documents.c.body)
        rows = self._connection.execute(columns.where(self._documents(kind, document)))
        return [Document(*row) for row in rows]

    def put(self, kind: str, document: Document) -> None:
        self.remove(kind, document.id)
        row = {"locker": self._locker, "kind": kind, **document._asdict()}
        self._connection.execute(insert(documents), row)

    def remove(self, kind: str, document: str) -> None:
        self._connection.execute(delete(documents).where(self._documents(kind, document)))

    def _documents(self, kind: str, document: str | None) -> ColumnElement[bool]:
        of_kind = and_(documents.c.locker == self._locker, documents.c.kind == kind)
        return of_kind if document is None else and_(of_kind, documents.c.id == document)

    def photos(self) -> dict[str, int]:
        """When each photo was added."""
        columns = select(photos.c.id, photos.c.created_ms).where(photos.c.locker == self._locker)
        return {row.id: row.created_ms for row in self._connection.execute(columns)}

    def photo(self, photo: str) -> bytes | None:
        wanted = and_(photos.c.locker == self._locker, photos.c.id == photo)
        body: bytes | None = self._connection.scalar(select(photos.c.body).where(wanted))
        return body

    def add_photo(self, photo: str, body: bytes, now_ms: int) -> None:
        row = {"locker": self._locker, "id": photo, "created_ms": now_ms, "body": body}
        self._connection.execute(insert(photos), row)

    def remove_photos(self, unwanted: Collection[str]) -> None:
        wanted = and_(photos.c.locker == self._locker, photos.c.id.in_(unwanted))
        self._connection.execute(delete(photos).where(wanted))

    def tables(self) -> list[OwnedTable]:
        last_seq = select(func.max(entries.c.seq)).where(entries.c.code == tables.c.code)
        columns = select(tables.c.code, tables.c.created_ms, last_seq.scalar_subquery())
        rows = self._connection.execute(columns.where(tables.c.owner == self._locker))
        return [OwnedTable(*row) for row in rows]

    def remove_tables(self, codes: Sequence[str]) -> None:
        owned = {table.code for table in self.tables()}
        logs.remove(self._connection, [code for code in codes if code in owned])
