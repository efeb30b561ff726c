"""An event loop on which waiting takes no time, and a store that keeps nothing on disk."""

import asyncio
import selectors
from collections.abc import Callable, Collection

from spacetable.table.services import StoredTable


class _SkippingSelector(selectors.SelectSelector):
    seconds = 0.0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if timeout is None:
            raise RuntimeError("Everything is waiting, and nothing is waiting for the clock.")
        self.seconds += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._skipper = _SkippingSelector()
        super().__init__(self._skipper)

    def time(self) -> float:
        return self._skipper.seconds


class LoopClock:
    def now_ms(self) -> int:
        return round(asyncio.get_running_loop().time() * 1000)

    def date_ms(self) -> int:
        return self.now_ms()

    async def sleep_until(self, ms: int) -> None:
        await asyncio.sleep(max(0, ms - self.now_ms()) / 1000)


class ForgetfulStore:
    """Keeps only a table's opening, which is all that is needed to bring it into the registry."""

    def __init__(self) -> None:
        self._tables: dict[str, StoredTable] = {}

    async def create(
        self, code: str, table: StoredTable, date_ms: int, parent: str | None = None
    ) -> None:
        self._tables[code] = table

    async def append(self, code: str, seq: int, entry: str, *, is_private: bool = False) -> None:
        pass

    async def lease(self, code: str) -> StoredTable | None:
        return self._tables.get(code)

    async def lost(self, codes: Collection[str]) -> set[str]:
        return set()

    async def load(self, code: str) -> StoredTable | None:
        return self._tables.get(code)

    async def was_deleted(self, code: str) -> bool:
        return False


async def think_at_once(choose: Callable[[], str]) -> str:
    return choose()
