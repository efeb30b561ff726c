"""A registry of tables on a fake clock and store, and the devices that sit at them."""

from itertools import count
from random import Random

import msgspec

from spacetable.table import Services, TableRegistry
from spacetable.table.log import Settings
from spacetable.table.protocol import Act, NewTable, Person, SeatRequest, Undo
from tests.support.fakes import FakeClock, FlakyStore
from tests.support.staging import open_staged

ANA, BEN, OPEN, BOT = {"name": "Ana"}, {"name": "Ben"}, {}, {"bot": "steady"}

_ids = count()


class TableHarness:
    def __init__(self, seed=1):
        self.clock = FakeClock()
        self.store = FlakyStore()
        self.services = Services(self.store, self.clock, Random(seed))
        self.registry = TableRegistry(self.services)

    async def open(self, *seats, game="sos", **fields):
        request = msgspec.convert({"game": game, "seats": seats, **fields}, NewTable)
        created = await self.registry.create(request)
        return await self.visit(created.code, created.token)

    async def open_at(self, race, *seats, **settings):
        """A table whose first entry holds the moves of `race`. Its host has every named seat."""
        requests = msgspec.convert(seats, list[SeatRequest])
        code, token = await open_staged(
            self.services, race.game, requests, race.moves, Settings(**settings)
        )
        return await self.visit(code, token)

    async def visit(self, code, token=None):
        return TableClient(self, code, token, await self.registry.table(code))

    async def restart(self, *visitors):
        await self.registry.close()
        self.registry = TableRegistry(self.services)
        for visitor in visitors:
            visitor.table = await self.registry.table(visitor.code)


class TableClient:
    def __init__(self, harness, code, token, table):
        self.harness = harness
        self.code = code
        self.token = token
        self.table = table

    @property
    def sees(self):
        return self.table.look(self.token)

    async def guest(self, name=None):
        admitted = await self.table.join(Person(name))
        return await self.harness.visit(self.code, admitted.token)

    async def send(self, kind, **fields):
        return await self.table.submit(self.token, kind(**{"id": next(_ids), **fields}))

    async def act(self, action=None, **fields):
        """Do `action`, or else the first that is offered."""
        now = self.sees
        seat = now.offers[0].seat if now.offers else next(iter(now.you.seats), 0)
        action = action or now.offers[0].action
        return await self.send(Act, **{"seen": now.seq, "seat": seat, "action": action, **fields})

    async def undo(self, seat=0):
        return await self.send(Undo, seen=self.sees.seq, seat=seat)

    async def finish_turn(self):
        (seat,) = self.sees.actors
        while self.sees.actors == (seat,):
            await self.act()
