"""Users' own bots at a table. The host runs them, and a built-in bot replaces one that fails."""

import asyncio
import logging
from collections.abc import Sequence

from spacetable.table import decisions
from spacetable.table.position import GameSetup
from spacetable.table.queue import CommitQueue
from spacetable.table.refusals import Conflict, say
from spacetable.table.services import BotFailed, Decision, OwnPlayer, Services

logger = logging.getLogger(__name__)


class OwnBotSeats:
    """Keeps a player for each seat whose bot is not one of the game's."""

    def __init__(self, queue: CommitQueue, services: Services) -> None:
        self._queue = queue
        self._services = services
        self._players: dict[tuple[int, str], OwnPlayer] = {}
        self._thinking: dict[tuple[int, str], asyncio.Task[Decision]] = {}

    def prepare(self, seat: int, name: str) -> None:
        """Let the bot load before it is due, if this host has it."""
        game, services = self._queue.now.game, self._services
        if (seat, name) not in self._players and name in services.own_bots_for(game.id):
            seed = services.dice.getrandbits(32)
            self._players[seat, name] = services.own_bots[name].sit(GameSetup.of(game), seat, seed)

    async def choose(self, seat: int, name: str) -> Decision:
        """Raises `Conflict` if the bot has lost its seat or its turn meanwhile.

        Cancelling this does not stop the bot, so that a failure is never missed.
        """
        key = (seat, name)
        while (earlier := self._thinking.get(key)) and not earlier.done():
            await asyncio.wait([earlier])
        thinking = self._thinking[key] = self._queue.start(self._think(seat, name))
        await asyncio.wait([thinking])
        if thinking.cancelled():
            raise Conflict(say("overtaken"))
        return thinking.result()

    def release_unseated(self) -> None:
        for key in [key for key in self._players if not self._is_seated(*key)]:
            self._players.pop(key).leave()
            if thinking := self._thinking.pop(key, None):
                thinking.cancel()

    def _is_seated(self, seat: int, name: str) -> bool:
        now = self._queue.now
        return now.seats[seat].bot == name and not (now.is_finished or self._queue.closed.is_set())

    async def _think(self, seat: int, name: str) -> Decision:
        queue = self._queue
        if self._is_seated(seat, name) and (legal := queue.now.state.legal(seat)):
            try:
                return await self._ask(seat, name, legal)
            except BotFailed as failure:
                logger.warning("Table %s, seat %d: %s", queue.history.code, seat + 1, failure)
                async with queue.exclusive() as now:
                    if self._is_seated(seat, name):
                        await queue.commit(decisions.replace_bot(now, seat, name, failure.fault))
        raise Conflict(say("overtaken"))

    async def _ask(self, seat: int, name: str, legal: Sequence[str]) -> Decision:
        self.prepare(seat, name)
        if (seat, name) not in self._players:
            raise BotFailed("missing", say("bot_not_given", bot=name))
        decision = await self._players[seat, name].choose(self._queue.history.position())
        return decision.checked(name, legal)
