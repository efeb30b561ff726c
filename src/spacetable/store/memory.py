"""A store that lasts as long as its process: for tests, benchmarks and programs."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self, TypeVar

from spacetable.classroom.storage import Document, LockerTransaction
from spacetable.table.services import AlreadyStored, LeaseLost, StoredTable

T = TypeVar("T")


class MemoryStore:
    """One process has it to itself, so a lease is lost only when its table is deleted."""

    def __init__(self) -> None:
        self.tables: dict[str, StoredTable] = {}
        self._deleted: set[str] = set()
        self._lockers: dict[str, _Locker] = {}

    async def create(
        self, code: str, table: StoredTable, date_ms: int, parent: str | None = None
    ) -> None:
        if parent is not None and parent not in self.tables:
            raise LeaseLost(parent)
        if code in self.tables or code in self._deleted:
            raise AlreadyStored(code)
        self.tables[code] = table._replace(entries=list(table.entries))

    async def lease(self, code: str) -> StoredTable | None:
        return await self.load(code)

    async def lost(self, codes: Collection[str]) -> set[str]:
        return {code for code in codes if code not in self.tables}

    async def append(self, code: str, seq: int, entry: str, *, is_private: bool = False) -> None:
        if code not in self.tables:
            raise LeaseLost(code)
        table = self.tables[code]
        if seq <= len(table.entries):
            raise AlreadyStored(seq)
        self.tables[code] = table._replace(entries=[*table.entries, entry])

    async def load(self, code: str) -> StoredTable | None:
        return self.tables.get(code)

    async def was_deleted(self, code: str) -> bool:
        return code in self._deleted

    async def ping(self) -> None:
        """It is always there."""

    async def add_locker(self, key_fingerprint: str, ids: Iterable[str], date_ms: int) -> None:
        if await self.locker_of(key_fingerprint) is None:
            locker = next(one for one in ids if one not in self._lockers)
            self._lockers[locker] = _Locker({key_fingerprint})

    async def locker_of(self, key_fingerprint: str) -> str | None:
        opened = (name for name, locker in self._lockers.items() if key_fingerprint in locker.keys)
        return next(opened, None)

    async def has_lockers(self) -> bool:
        return bool(self._lockers)

    async def lockers_with(self, kind: str) -> Sequence[str]:
        return [name for name, locker in self._lockers.items() if locker.documents(kind)]

    async def in_locker(self, locker: str, work: Callable[[LockerTransaction], T]) -> T:
        own = {code: table for code, table in self.tables.items() if table.owner == locker}
        draft = self._lockers[locker].copy(own)
        result = work(draft)
        self._lockers[locker] = draft
        for code in own.keys() - draft.tables:
            del self.tables[code]
            self._deleted.add(code)
        return result

    async def scrub(self, wait_seconds: float = 0) -> bool:
        return True


@dataclass
class _Locker:
    """A transaction works on a copy, which takes its place if the work succeeds."""

    keys: set[str]
    by_kind_and_id: dict[tuple[str, str], Document] = field(default_factory=dict)
    dated_photos: dict[str, tuple[int, bytes]] = field(default_factory=dict)
    tables: dict[str, StoredTable] = field(default_factory=dict)

    def copy(self, tables: dict[str, StoredTable]) -> Self:
        return type(self)({*self.keys}, {**self.by_kind_and_id}, {**self.dated_photos}, {**tables})

    def add_key(self, fingerprint: str) -> None:
        self.keys.add(fingerprint)

    def remove_keys(self) -> None:
        self.keys.clear()

    def documents(self, kind: str, document: str | None = None) -> list[Document]:
        of_kind = (one for (its, _), one in self.by_kind_and_id.items() if its == kind)
        return [one for one in of_kind if document in (None, one.id)]

    def page_of_documents(self, kind: str, after: str, most: int) -> list[Document]:
        return sorted(one for one in self.documents(kind) if one.id > after)[:most]

    def put(self, kind: str, document: Document) -> None:
        self.by_kind_and_id[kind, document.id] = document

    def remove(self, kind: str, document: str) -> None:
        self.by_kind_and_id.pop((kind, document), None)

    def photos(self) -> dict[str, int]:
        return {photo: date_ms for photo, (date_ms, _) in self.dated_photos.items()}

    def photo(self, photo: str) -> bytes | None:
        return self.dated_photos[photo][1] if photo in self.dated_photos else None

    def add_photo(self, photo: str, body: bytes, date_ms: int) -> None:
        self.dated_photos[photo] = date_ms, body

    def set_photo_dates(self, changed: Collection[str], date_ms: int) -> None:
        for photo in self.dated_photos.keys() & changed:
            self.dated_photos[photo] = date_ms, self.dated_photos[photo][1]

    def remove_photos(self, unwanted: Collection[str]) -> None:
        for photo in unwanted:
            self.dated_photos.pop(photo, None)

    def owned(self, codes: Collection[str]) -> list[str]:
        return [code for code in codes if code in self.tables]

    def tables_ahead_of(self, kind: str) -> Sequence[str]:
        noted = {document.id: document.revision for document in self.documents(kind)}
        return [code for code, one in self.tables.items() if noted.get(code) != len(one.entries)]

    def tables_by_content(self) -> Iterator[tuple[str, Sequence[str]]]:
        for content in {table.content for table in self.tables.values()}:
            yield content, [code for code, one in self.tables.items() if one.content == content]

    def remove_tables(self, codes: Collection[str]) -> None:
        for code in codes:
            self.tables.pop(code, None)
