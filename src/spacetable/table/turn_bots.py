"""The bots at a turn-based table. They queue for their moves like everyone else."""

import logging
from functools import partial

from msgspec import Struct

from spacetable.bots import bot, fair_level
from spacetable.table import decisions
from spacetable.table.own_bots import OwnBotSeats
from spacetable.table.position import Position
from spacetable.table.queue import CommitQueue
from spacetable.table.refusals import Conflict
from spacetable.table.services import Clock, Services, StoreError
from spacetable.table.snapshot import Snapshot

RETRY_MS = 2000

logger = logging.getLogger(__name__)


class ChooseAction(Struct, frozen=True):
    """The job of a bot that may take seconds."""

    position: Position
    seat: int
    level: str
    seed: int

    def run(self) -> str:
        game, state = self.position.restored()
        return bot(self.level, game, self.seed).choose(state, self.seat)


async def wait_to_retry(seat: int, error: Exception, clock: Clock) -> None:
    # The store reports its own outages.
    if not isinstance(error, StoreError):
        logger.error("The bot in seat %d could not move, and will try again", seat, exc_info=error)
    await clock.sleep_until(clock.now_ms() + RETRY_MS)


class TurnBotDriver:
    """Keeps one job going for each bot's seat that may act."""

    def __init__(self, queue: CommitQueue, own_bots: OwnBotSeats, services: Services) -> None:
        self._queue = queue
        self._own_bots = own_bots
        self._services = services
        self._playing: set[int] = set()

    def wake(self) -> None:
        now = self._queue.now
        for seat in now.actors:
            if now.seats[seat].bot and seat not in self._playing and self._queue.takes_moves:
                self._playing.add(seat)
                self._queue.start(self._play(seat))

    async def _play(self, seat: int) -> None:
        queue = self._queue
        while (
            queue.takes_moves and seat in queue.now.actors and (level := queue.now.seats[seat].bot)
        ):
            try:
                await self._move(queue.now, seat, level)
            except Conflict:
                continue  # The table moved on while the bot thought.
            except Exception as error:  # noqa: BLE001 - a bot never gives up its seat
                await wait_to_retry(seat, error, self._services.clock)
        self._playing.remove(seat)

    async def _move(self, seen: Snapshot, seat: int, level: str) -> None:
        services = self._services
        pause_ms = self._queue.history.setup.settings.bot_pause_ms
        due_ms = services.clock.now_ms() + pause_ms * seen.game.pauses_to_follow(seen.state)
        seed = services.dice.getrandbits(64)
        level = fair_level(level, seen.game, has_secret=self._queue.history.has_game_secret)
        if scripted := seen.scripted_action(seat):
            action = scripted
        elif level not in seen.game.bots:
            action = (await self._own_bots.choose(seat, level)).action
        elif (player := bot(level, seen.game, seed)).thinks_hard:
            position = self._queue.history.position()
            action = await services.run_job(ChooseAction(position, seat, level, seed))
        else:
            action = await services.offload(partial(player.choose, seen.state.copy(), seat))
        await services.clock.sleep_until(due_ms)
        async with self._queue.exclusive() as now:
            await self._queue.commit(
                decisions.take_turn(now, seat, action, seen.seq, services.dice)
            )
