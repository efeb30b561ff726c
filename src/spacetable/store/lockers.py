"""Lockers: documents, photos and tables that belong to whoever holds a key."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    and_,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from spacetable.classroom.storage import Document
from spacetable.store import logs
from spacetable.store.padding import padded_document
from spacetable.store.schema import contents, documents, entries, keys, lockers, photos, tables

_DOCUMENTS = select(documents.c.id, documents.c.revision, documents.c.body)


def add_locker(connection: Connection, fingerprint: str, ids: Iterable[str], date_ms: int) -> None:
    if locker_of(connection, fingerprint) is None:
        locker = next(one for one in ids if not has_locker(connection, one))
        connection.execute(insert(lockers).values(id=locker, created_ms=date_ms))
        SqlLockerTransaction(connection, locker).add_key(fingerprint)


def all_lockers(connection: Connection) -> dict[str, int]:
    """When each was made, the newest first."""
    newest_first = select(lockers).order_by(lockers.c.created_ms.desc())
    return {row.id: row.created_ms for row in connection.execute(newest_first)}


def has_locker(connection: Connection, locker: str | None = None) -> bool:
    """That one, or else any."""
    found = select(lockers) if locker is None else select(lockers).where(lockers.c.id == locker)
    return bool(connection.scalar(select(found.exists())))


def lockers_with(connection: Connection, kind: str) -> Sequence[str]:
    """Those that have a document of `kind`."""
    has_one = exists().where(documents.c.locker == lockers.c.id, documents.c.kind == kind)
    return connection.scalars(select(lockers.c.id).where(has_one)).all()


def locker_of(connection: Connection, fingerprint: str) -> str | None:
    opened = select(keys.c.locker).where(keys.c.fingerprint == fingerprint)
    locker: str | None = connection.scalar(opened)
    return locker


class SqlLockerTransaction:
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
        return self._read(_DOCUMENTS.where(self._documents(kind, document)))

    def page_of_documents(self, kind: str, after: str, most: int) -> list[Document]:
        later = _DOCUMENTS.where(self._documents(kind, None), documents.c.id > after)
        return self._read(later.order_by(documents.c.id).limit(most))

    def put(self, kind: str, document: Document) -> None:
        self.remove(kind, document.id)
        row = {"locker": self._locker, "kind": kind, **document._asdict()}
        self._connection.execute(insert(documents), row | {"body": padded_document(document.body)})

    def remove(self, kind: str, document: str) -> None:
        self._connection.execute(delete(documents).where(self._documents(kind, document)))

    def _read(self, query: Select[str, int, str]) -> list[Document]:
        rows = self._connection.execute(query)
        return [Document(row.id, row.revision, row.body.lstrip()) for row in rows]

    def _documents(self, kind: str, document: str | None) -> ColumnElement[bool]:
        of_kind = and_(documents.c.locker == self._locker, documents.c.kind == kind)
        return of_kind if document is None else and_(of_kind, documents.c.id == document)

    def photos(self) -> dict[str, int]:
        columns = select(photos.c.id, photos.c.created_ms).where(photos.c.locker == self._locker)
        return {row.id: row.created_ms for row in self._connection.execute(columns)}

    def photo_bytes(self) -> int:
        total = select(func.sum(func.length(photos.c.body))).where(photos.c.locker == self._locker)
        return int(self._connection.scalar(total) or 0)

    def photo(self, photo: str) -> bytes | None:
        wanted = and_(photos.c.locker == self._locker, photos.c.id == photo)
        body: bytes | None = self._connection.scalar(select(photos.c.body).where(wanted))
        return body

    def add_photo(self, photo: str, body: bytes, date_ms: int) -> None:
        row = {"locker": self._locker, "id": photo, "created_ms": date_ms, "body": body}
        self._connection.execute(insert(photos), row)

    def set_photo_dates(self, changed: Collection[str], date_ms: int) -> None:
        wanted = and_(photos.c.locker == self._locker, photos.c.id.in_(changed))
        self._connection.execute(update(photos).where(wanted).values(created_ms=date_ms))

    def remove_photos(self, unwanted: Collection[str]) -> None:
        wanted = and_(photos.c.locker == self._locker, photos.c.id.in_(unwanted))
        self._connection.execute(delete(photos).where(wanted))

    def owned(self, codes: Collection[str]) -> list[str]:
        # Asking by owner too would let the database go through all the owner's tables.
        found = select(tables.c.code, tables.c.owner).where(tables.c.code.in_(codes))
        return [row.code for row in self._connection.execute(found) if row.owner == self._locker]

    def tables_ahead_of(self, kind: str) -> Sequence[str]:
        last_seq = select(func.max(entries.c.seq)).where(entries.c.code == tables.c.code)
        is_current = exists().where(
            self._documents(kind, None),
            documents.c.id == tables.c.code,
            documents.c.revision == last_seq.correlate(tables).scalar_subquery(),
        )
        ahead = select(tables.c.code).where(tables.c.owner == self._locker, ~is_current)
        return self._connection.scalars(ahead).all()

    def tables_by_content(self) -> Iterator[tuple[str, Sequence[str]]]:
        codes: dict[str, list[str]] = {}
        own = select(tables.c.content_hash, tables.c.code).where(tables.c.owner == self._locker)
        for content_hash, code in self._connection.execute(own):
            codes.setdefault(content_hash, []).append(code)
        for content_hash, players in codes.items():
            body = select(contents.c.body).where(contents.c.hash == content_hash)
            yield self._connection.execute(body).scalar_one(), players

    def remove_tables(self, codes: Collection[str]) -> None:
        logs.remove(self._connection, self.owned(codes))
