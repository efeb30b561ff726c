"""The store on any storage of keys and values, such as a browser's.

The keys are a stored format:

| Key                             | Value                              |
|---------------------------------|------------------------------------|
| `table, CODE`                   | A `TableHead`                      |
| `log, CODE, SEQ`                | An entry, or at `SEQ` 0 the set-up |
| `content, HASH`                 | A pack, which tables share         |
| `deleted, CODE`                 | Nothing                            |
| `locker, LOCKER`                | Nothing                            |
| `key, FINGERPRINT`              | The locker that it opens           |
| `document, KIND, LOCKER, ID`    | A `Document`                       |
| `photo, LOCKER, ID`             | A JPEG                             |
| `photo-size, LOCKER, ID`        | Its size in bytes                  |
| `photo-date, LOCKER, ID`        | When it was added                  |
"""

import asyncio
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from hashlib import sha256
from typing import Protocol, TypeVar

from msgspec import json
from msgspec.structs import replace

from spacetable.classroom.storage import LockerTransaction
from spacetable.store.key_value_locker import Key, KeyValueLocker, NotRead, TableHead, log_key
from spacetable.table.services import AlreadyStored, LeaseLost, StoredTable

T = TypeVar("T")


class KeyValueStorage(Protocol):
    """Each method raises `StoreError` if it fails."""

    async def get(self, key: Key) -> bytes | None: ...

    async def scan(self, prefix: Key) -> dict[Key, bytes]:
        """All whose keys begin so, in the order of their keys."""

    async def write(self, changes: Mapping[Key, bytes | None]) -> None:
        """All or nothing, and durable when it returns. None removes a key."""


class KeyValueStore:
    """It is its storage's only writer, so a lease is lost only when its table is deleted."""

    def __init__(self, storage: KeyValueStorage) -> None:
        self._storage = storage
        self._lock = asyncio.Lock()

    async def create(
        self, code: str, table: StoredTable, date_ms: int, parent: str | None = None
    ) -> None:
        content = table.content.encode()
        head = TableHead(sha256(content).hexdigest(), len(table.entries), table.owner)
        changes: dict[Key, bytes] = {("table", code): json.encode(head)}
        changes["content", head.content] = content
        for seq, text in enumerate([table.setup, *table.entries]):
            changes[log_key(code, seq)] = text.encode()
        async with self._lock:
            if parent is not None and await self._head(parent) is None:
                raise LeaseLost(parent)
            if await self._head(code) or await self.was_deleted(code):
                raise AlreadyStored(code)
            await self._storage.write(changes)

    async def lease(self, code: str) -> StoredTable | None:
        return await self.load(code)

    async def lost(self, codes: Collection[str]) -> set[str]:
        return {code for code in list(codes) if await self._head(code) is None}

    async def append(self, code: str, seq: int, entry: str, *, is_private: bool = False) -> None:
        async with self._lock:
            head = await self._head(code)
            if head is None:
                raise LeaseLost(code)
            if seq <= head.seq:
                raise AlreadyStored(seq)
            longer = json.encode(replace(head, seq=seq))
            await self._storage.write({("table", code): longer, log_key(code, seq): entry.encode()})

    async def load(self, code: str) -> StoredTable | None:
        async with self._lock:
            head = await self._head(code)
            if head is None:
                return None
            log = await self._storage.scan(("log", code))
            content = await self._storage.get(("content", head.content)) or b""
        setup, *entries = (text.decode() for text in log.values())
        return StoredTable(setup, content.decode(), entries, head.owner)

    async def remove(self, code: str) -> None:
        await self._transact("", lambda transaction: transaction.remove_any_tables([code]))

    async def codes(self) -> list[str]:
        return [code for _, code in await self._storage.scan(("table",))]

    async def was_deleted(self, code: str) -> bool:
        return await self._storage.get(("deleted", code)) is not None

    async def deleted_codes(self) -> list[str]:
        return [code for _, code in await self._storage.scan(("deleted",))]

    async def mark_as_deleted(self, codes: Collection[str]) -> None:
        """Those of them that no table here has."""
        async with self._lock:
            await self._storage.write({("deleted", code): b"" for code in await self.lost(codes)})

    async def ping(self) -> None:
        await self._head("")

    async def add_locker(self, key_fingerprint: str, ids: Iterable[str], date_ms: int) -> None:
        async with self._lock:
            if await self.locker_of(key_fingerprint) is None:
                taken = await self._storage.scan(("locker",))
                locker = next(one for one in ids if ("locker", one) not in taken)
                await self._storage.write(
                    {("locker", locker): b"", ("key", key_fingerprint): locker.encode()}
                )

    async def locker_of(self, key_fingerprint: str) -> str | None:
        locker = await self._storage.get(("key", key_fingerprint))
        return None if locker is None else locker.decode()

    async def has_lockers(self) -> bool:
        return bool(await self.lockers())

    async def lockers(self) -> list[str]:
        return [locker for _, locker in await self._storage.scan(("locker",))]

    async def lockers_with(self, kind: str) -> Sequence[str]:
        return sorted({key[2] for key in await self._storage.scan(("document", kind))})

    async def in_locker(self, locker: str, work: Callable[[LockerTransaction], T]) -> T:
        return await self._transact(locker, work)

    async def _transact(self, locker: str, work: Callable[[KeyValueLocker], T]) -> T:
        """`work` cannot wait for the storage, so it starts anew each time that it needs more."""
        scans: dict[Key, dict[Key, bytes]] = {}
        async with self._lock:
            while True:
                transaction = KeyValueLocker(locker, scans)
                try:
                    result = work(transaction)
                except NotRead as missing:
                    scans[missing.prefix] = await self._storage.scan(missing.prefix)
                else:
                    if transaction.changes:
                        await self._storage.write(transaction.changes)
                    return result

    async def scrub(self, wait_seconds: float = 0) -> bool:
        """When freed space is overwritten is up to the storage."""
        return True

    async def _head(self, code: str) -> TableHead | None:
        stored = await self._storage.get(("table", code))
        return None if stored is None else json.decode(stored, type=TableHead)
