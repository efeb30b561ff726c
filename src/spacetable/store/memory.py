"""A store that lasts as long as its process: for programs, and browsers that keep nothing."""

from collections.abc import Mapping

from spacetable.store.key_value import KeyValueStore
from spacetable.store.key_value_locker import Key


class MemoryStorage:
    def __init__(self) -> None:
        self.values: dict[Key, bytes] = {}

    async def get(self, key: Key) -> bytes | None:
        return self.values.get(key)

    async def scan(self, prefix: Key) -> dict[Key, bytes]:
        keys = sorted(key for key in self.values if key[: len(prefix)] == prefix)
        return {key: self.values[key] for key in keys}

    async def write(self, changes: Mapping[Key, bytes | None]) -> None:
        for key, value in changes.items():
            if value is None:
                self.values.pop(key, None)
            else:
                self.values[key] = value


class MemoryStore(KeyValueStore):
    def __init__(self) -> None:
        super().__init__(MemoryStorage())
