"""Lockers, and the keys that open them."""

from collections.abc import Callable
from typing import Self, TypeVar

from spacetable.classroom.keys import key_fingerprint, key_from
from spacetable.classroom.storage import LockerStore, LockerTransaction
from spacetable.classroom.words import say
from spacetable.table.refusals import Unauthorized
from spacetable.table.secrets import codes_from, new_secret
from spacetable.table.services import Offload, run_in_place

T = TypeVar("T")


class Locker:
    """One grown-up's decks, photos and games. It may have several keys, and outlives them."""

    def __init__(self, store: LockerStore, locker: str, offload: Offload = run_in_place) -> None:
        self.store = store
        self.id = locker
        self.offload = offload

    @classmethod
    async def create(cls, store: LockerStore, date_ms: int, request_id: str | None = None) -> str:
        """Make an empty locker, and return its key. Only the key's fingerprint is stored."""
        key = key_from(request_id or new_secret())
        await store.add_locker(key_fingerprint(key), codes_from(new_secret()), date_ms)
        return key

    @classmethod
    async def open(
        cls, store: LockerStore, key: str | None, offload: Offload = run_in_place
    ) -> Self:
        if key is None:
            raise Unauthorized(say("no_key"))
        locker = await store.locker_of(key_fingerprint(key))
        if locker is None:
            raise Unauthorized(say("unknown_key"))
        return cls(store, locker, offload)

    async def issue_key(self, *, revokes_others: bool) -> str:
        """A new key, for someone who has lost theirs."""
        key = key_from(new_secret())

        def write(transaction: LockerTransaction) -> None:
            if revokes_others:
                transaction.remove_keys()
            transaction.add_key(key_fingerprint(key))

        await self.transact(write)
        return key

    async def transact(self, work: Callable[[LockerTransaction], T]) -> T:
        return await self.store.in_locker(self.id, work)
