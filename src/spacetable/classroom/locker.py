"""Lockers, and the keys that open them."""

from collections.abc import Callable
from typing import Self, TypeVar

from sqlalchemy import Connection

from spacetable.classroom.keys import key_fingerprint, key_from
from spacetable.classroom.words import say
from spacetable.store import SqlStore, lockers
from spacetable.store.lockers import Shelves
from spacetable.table.refusals import NotFound, Unauthorized
from spacetable.table.secrets import codes_from, new_secret

T = TypeVar("T")


class Locker:
    """One grown-up's decks, photos and games. It may have several keys, and outlives them."""

    def __init__(self, store: SqlStore, locker: str) -> None:
        self.store = store
        self.id = locker

    @classmethod
    async def create(cls, store: SqlStore, date_ms: int, request_id: str | None = None) -> str:
        """Make an empty locker, and return its key. Only the key's fingerprint is stored."""
        key = key_from(request_id or new_secret())

        def write(connection: Connection) -> None:
            if lockers.locker_of(connection, key_fingerprint(key)):
                return
            codes = codes_from(new_secret())
            locker = next(code for code in codes if not lockers.has_locker(connection, code))
            lockers.add_locker(connection, locker, date_ms)
            Shelves(connection, locker).add_key(key_fingerprint(key))

        await store.transact(write)
        return key

    @classmethod
    async def open(cls, store: SqlStore, key: str | None) -> Self:
        if key is None:
            raise Unauthorized(say("no_key"))
        fingerprint = key_fingerprint(key)
        locker = await store.read(lambda connection: lockers.locker_of(connection, fingerprint))
        if locker is None:
            raise Unauthorized(say("unknown_key"))
        return cls(store, locker)

    async def issue_key(self, *, revokes_others: bool) -> str:
        """A new key, for someone who has lost theirs."""
        if not await self.store.read(lambda connection: lockers.has_locker(connection, self.id)):
            raise NotFound(say("unknown_locker", locker=self.id))
        key = key_from(new_secret())

        def write(shelves: Shelves) -> None:
            if revokes_others:
                shelves.remove_keys()
            shelves.add_key(key_fingerprint(key))

        await self.use(write)
        return key

    async def use(self, work: Callable[[Shelves], T]) -> T:
        """Run `work` as one transaction: if it raises, nothing has changed."""
        return await self.store.transact(lambda connection: work(Shelves(connection, self.id)))
