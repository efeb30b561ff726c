"""A store and a clock for testing tables, with no disk and no waiting."""

import asyncio
import heapq
from itertools import count

from spacetable.table.services import AlreadyStored, LeaseLost, StoreError


async def settle():
    """Let everything that can run without the clock run."""
    for _ in range(40):
        await asyncio.sleep(0)


class FakeClock:
    def __init__(self):
        self._now_ms = 1_000_000
        self.date_ahead_ms = 0
        self._sleepers = []
        self._order = count()

    def now_ms(self):
        return self._now_ms

    def date_ms(self):
        return self._now_ms + self.date_ahead_ms

    async def sleep_until(self, ms):
        if ms > self._now_ms:
            woken = asyncio.get_running_loop().create_future()
            heapq.heappush(self._sleepers, (ms, next(self._order), woken))
            await woken

    async def advance(self, ms):
        end_ms = self._now_ms + ms
        await settle()
        while self._sleepers and self._sleepers[0][0] <= end_ms:
            self._now_ms, _, woken = heapq.heappop(self._sleepers)
            if not woken.done():
                woken.set_result(None)
            await settle()
        self._now_ms = end_ms


class FlakyStore:
    def __init__(self):
        self.tables = {}
        self.leased = set()
        """Take a code out, and another process has that table."""
        self.fails = None
        """Set to "before" or "after" to fail on that side of each write."""
        self.gate = asyncio.Event()
        self.gate.set()

    async def create(self, code, table, date_ms, parent=None):
        if code in self.tables:
            raise AlreadyStored(code)
        self.tables[code] = table

    async def was_deleted(self, code):
        return False

    async def append(self, code, seq, entry, *, is_private=False):
        await asyncio.sleep(0)
        await self.gate.wait()
        if self.fails == "before":
            raise StoreError("disk full")
        if code not in self.leased:
            raise LeaseLost(code)
        table = self.tables[code]
        if seq <= len(table.entries):
            raise AlreadyStored(seq)
        self.tables[code] = table._replace(entries=[*table.entries, entry])
        if self.fails == "after":
            raise StoreError("connection lost")

    async def lease(self, code):
        self.leased.add(code)
        return await self.load(code)

    async def lost(self, codes):
        if self.fails:
            raise StoreError("connection lost")
        return set(codes) - self.leased

    async def load(self, code):
        await asyncio.sleep(0)
        return self.tables.get(code)
