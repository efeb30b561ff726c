"""A transaction on one locker of a `KeyValueStore`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct, json

from spacetable.classroom.storage import Document

Key: TypeAlias = tuple[str, ...]


class TableHead(Struct, frozen=True):
    content: str
    """Its hash."""
    seq: int
    """That of the last entry."""
    owner: str | None


class NotRead(Exception):
    """The transaction needs the keys that begin with `prefix`."""

    def __init__(self, prefix: Key) -> None:
        self.prefix = prefix


def log_key(code: str, seq: int) -> Key:
    return "log", code, f"{seq:09}"


class KeyValueLocker:
    """It reads from `scans`, and gathers what it writes in `changes`."""

    def __init__(self, locker: str, scans: Mapping[Key, Mapping[Key, bytes]]) -> None:
        self._locker = locker
        self._scans = scans
        self.changes: dict[Key, bytes | None] = {}

    def add_key(self, fingerprint: str) -> None:
        self.changes["key", fingerprint] = self._locker.encode()

    def remove_keys(self) -> None:
        for fingerprint, locker in self._under("key").items():
            if locker.decode() == self._locker:
                self.changes["key", fingerprint] = None

    def documents(self, kind: str, document: str | None = None) -> list[Document]:
        stored = self._under("document", kind, self._locker)
        wanted = (body for name, body in stored.items() if document in (None, name))
        return [json.decode(body, type=Document) for body in wanted]

    def page_of_documents(self, kind: str, after: str, most: int) -> list[Document]:
        return sorted(one for one in self.documents(kind) if one.id > after)[:most]

    def put(self, kind: str, document: Document) -> None:
        self.changes["document", kind, self._locker, document.id] = json.encode(document)

    def remove(self, kind: str, document: str) -> None:
        self.changes["document", kind, self._locker, document] = None

    def photos(self) -> dict[str, int]:
        return {photo: int(date) for photo, date in self._under("photo-date", self._locker).items()}

    def photo_bytes(self) -> int:
        return sum(map(int, self._under("photo-size", self._locker).values()))

    def photo(self, photo: str) -> bytes | None:
        return self._under("photo", self._locker, photo).get(photo)

    def add_photo(self, photo: str, body: bytes, date_ms: int) -> None:
        self.changes["photo", self._locker, photo] = body
        self.changes["photo-size", self._locker, photo] = json.encode(len(body))
        self.changes["photo-date", self._locker, photo] = json.encode(date_ms)

    def set_photo_dates(self, changed: Collection[str], date_ms: int) -> None:
        for photo in self.photos().keys() & changed:
            self.changes["photo-date", self._locker, photo] = json.encode(date_ms)

    def remove_photos(self, unwanted: Collection[str]) -> None:
        for photo in unwanted:
            for kind in ("photo", "photo-size", "photo-date"):
                self.changes[kind, self._locker, photo] = None

    def owned(self, codes: Collection[str]) -> list[str]:
        own = self._own_tables()
        return [code for code in codes if code in own]

    def tables_ahead_of(self, kind: str) -> Sequence[str]:
        noted = {document.id: document.revision for document in self.documents(kind)}
        return [code for code, head in self._own_tables().items() if noted.get(code) != head.seq]

    def tables_by_content(self) -> Iterator[tuple[str, Sequence[str]]]:
        own = self._own_tables()
        for digest, content in self._under("content").items():
            if codes := [code for code, head in own.items() if head.content == digest]:
                yield content.decode(), codes

    def remove_tables(self, codes: Collection[str]) -> None:
        self.remove_any_tables(self.owned(codes))

    def remove_any_tables(self, codes: Collection[str]) -> None:
        removed = {code: head for code, head in self._tables().items() if code in codes}
        for code, head in removed.items():
            self.changes |= dict.fromkeys(log_key(code, seq) for seq in range(head.seq + 1))
            self.changes |= {("table", code): None, ("deleted", code): b""}
        in_use = {head.content for head in self._tables().values()}
        for unused in {head.content for head in removed.values()} - in_use:
            self.changes["content", unused] = None

    def _tables(self) -> dict[str, TableHead]:
        stored = self._under("table")
        return {code: json.decode(head, type=TableHead) for code, head in stored.items()}

    def _own_tables(self) -> dict[str, TableHead]:
        return {code: head for code, head in self._tables().items() if head.owner == self._locker}

    def _under(self, *prefix: str) -> dict[str, bytes]:
        """The values as this transaction has left them, by the last part of their keys."""
        if prefix not in self._scans:
            raise NotRead(prefix)
        changed = {key: new for key, new in self.changes.items() if key[: len(prefix)] == prefix}
        current = {**self._scans[prefix], **changed}
        return {key[-1]: value for key, value in current.items() if value is not None}
