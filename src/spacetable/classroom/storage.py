"""What the classroom needs of a store."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Annotated, NamedTuple, Protocol, TypeAlias, TypeVar

from msgspec import Meta

from spacetable.table.services import Store

T = TypeVar("T")
# Without the lookahead, `$` would let a line break through.
DocumentId: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}$(?!\n)")]
"""One that a caller chooses."""


class Document(NamedTuple):
    """JSON that the store does not look into."""

    id: str
    revision: int
    body: str


class LockerTransaction(Protocol):
    """One locker, which nobody else can change meanwhile."""

    def add_key(self, fingerprint: str) -> None: ...

    def remove_keys(self) -> None: ...

    def documents(self, kind: str, document: str | None = None) -> list[Document]:
        """All of `kind`, or only the one with that id."""

    def page_of_documents(self, kind: str, after: str, most: int) -> list[Document]:
        """In the order of their ids, from the one after `after`."""

    def put(self, kind: str, document: Document) -> None: ...

    def remove(self, kind: str, document: str) -> None: ...

    def photos(self) -> dict[str, int]:
        """When each photo was added."""

    def photo_bytes(self) -> int:
        """The size of them all."""

    def photo(self, photo: str) -> bytes | None: ...

    def add_photo(self, photo: str, body: bytes, date_ms: int) -> None: ...

    def set_photo_dates(self, changed: Collection[str], date_ms: int) -> None: ...

    def remove_photos(self, unwanted: Collection[str]) -> None: ...

    def owned(self, codes: Collection[str]) -> list[str]:
        """Those of the tables that are this locker's."""

    def tables_ahead_of(self, kind: str) -> Sequence[str]:
        """Its tables whose last `seq` is not the revision of their document of `kind`."""

    def tables_by_content(self) -> Iterator[tuple[str, Sequence[str]]]:
        """Each content that its tables are played with, and those tables."""

    def remove_tables(self, codes: Collection[str]) -> None:
        """Those that are its own."""


class LockerStore(Store, Protocol):
    """Tables, and the lockers that own some of them."""

    async def remove(self, code: str) -> None:
        """Delete a table. Its code is never used again."""

    async def add_locker(self, key_fingerprint: str, ids: Iterable[str], date_ms: int) -> None:
        """Under the first of `ids` that is free, unless that key has a locker already."""

    async def locker_of(self, key_fingerprint: str) -> str | None: ...

    async def has_lockers(self) -> bool: ...

    async def lockers_with(self, kind: str) -> Sequence[str]:
        """Those that have a document of `kind`."""

    async def in_locker(self, locker: str, work: Callable[[LockerTransaction], T]) -> T:
        """Run `work` as one transaction: if it raises, nothing has changed. It may run twice."""

    async def scrub(self, wait_seconds: float = 0) -> bool:
        """Leave no copy of what has been deleted, and say whether that is done by now."""
