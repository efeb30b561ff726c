"""The bots at a table. They queue for their moves like everyone else."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from spacetable.bots import bot
from spacetable.table.log import Settings
from spacetable.table.refusals import Conflict
from spacetable.table.services import Services
from spacetable.table.snapshot import Snapshot

RETRY_MS = 2000

logger = logging.getLogger(__name__)


class Robots:
    """Keeps one task for each bot's seat that may act."""

    def __init__(
        self,
        services: Services,
        settings: Settings,
        look: Callable[[], Snapshot],
        act: Callable[[int, str, int], Awaitable[object]],
    ) -> None:
        """`look` gives the table as it is now. `act` takes a seat, an action and the seq seen."""
        self._services = services
        self._settings = settings
        self._look = look
        self._act = act
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._stopped = False

    def wake(self) -> None:
        now = self._look()
        for seat in now.actors:
            if now.seats[seat].bot and seat not in self._tasks and not self._stopped:
                self._tasks[seat] = asyncio.create_task(self._play(seat))

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, seat: int) -> None:
        clock = self._services.clock
        while seat in (now := self._look()).actors and (level := now.seats[seat].bot):
            try:
                await self._move(now, seat, level)
            except Conflict:
                continue  # The table moved on while the bot thought.
            except Exception:
                logger.exception("The bot in seat %d could not move, and will try again", seat)
                await clock.sleep_until(clock.now_ms() + RETRY_MS)
        del self._tasks[seat]

    async def _move(self, now: Snapshot, seat: int, level: str) -> None:
        services = self._services
        due_ms = services.clock.now_ms() + self._settings.bot_pause_ms
        player = bot(level, now.game, services.dice.getrandbits(64))
        action = await services.think(partial(player.choose, now.state.copy(), seat))
        await services.clock.sleep_until(due_ms)
        await self._act(seat, action, now.seq)
