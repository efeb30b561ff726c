"""A bot at the far end of a line, which reaches the table only as a phone would."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count
from typing import Any

from spacetable.engine.race import RaceBot
from spacetable.table import Services, Table
from spacetable.table.protocol import Act, News, Probe, Update
from spacetable.table.race.bots import RaceBotSeat


class _Wire:
    """Delays things by a fixed time, and keeps their order."""

    def __init__(self, delay_ms: int) -> None:
        self._seconds = delay_ms / 1000
        self._under_way: deque[Callable[[], object]] = deque()

    def carry(self, arrive: Callable[[], object]) -> None:
        self._under_way.append(arrive)
        asyncio.get_running_loop().call_later(self._seconds, lambda: self._under_way.popleft()())

    async def cross(self) -> None:
        arrived = asyncio.Event()
        self.carry(arrived.set)
        await arrived.wait()


class RemoteBot:
    def __init__(
        self,
        table: Table,
        token: str,
        player: RaceBot[Any],
        services: Services,
        round_trip_ms: int,
        sockets: ExitStack,
    ) -> None:
        self.finished = asyncio.Event()
        self._table = table
        self._token = token
        self._ids = count()
        self._up, self._down = _Wire(round_trip_ms // 2), _Wire(round_trip_ms // 2)
        (seat,) = table.look(token).you.seats
        self._new_seat = RaceBotSeat(seat, player, services, self._act)
        self._lag = sockets.enter_context(table.watch(token, self._deliver)).lag

    def _deliver(self, news: News) -> None:
        if isinstance(news, Probe):
            self._down.carry(lambda: self._up.carry(lambda: self._lag.echo(news.number)))
        elif isinstance(news, Update):
            # A bot reads states and not views. A race has no secrets, so it learns nothing more.
            snapshot = self._table.snapshot
            self._down.carry(lambda: self._new_seat.notice(snapshot))
            if news.outcome is not None:
                self.finished.set()

    async def _act(self, seat: int, action: str, seen: int) -> None:
        await self._up.cross()
        try:
            command = Act(next(self._ids), seen, seat, action)
            await self._table.submit(self._token, command, self._lag.ms)
        finally:
            await self._down.cross()
