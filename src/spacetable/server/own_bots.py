"""A user's bot, as a table or the terminal seats it: each seat has a process to think in."""

import asyncio
from concurrent.futures import Future
from itertools import count

from spacetable.engine import SetupError
from spacetable.server.bot_process import BotProcess, Sitting, TimeLimits
from spacetable.table.position import GameSetup, Position
from spacetable.table.services import BotFailed, Decision

MOST_PROCESSES = 4
"""For one bot, which may hold hundreds of megabytes in each. Further seats share them."""


class ProcessPlayer:
    """The bot in one seat of one game."""

    def __init__(self, process: BotProcess, sitting: Sitting) -> None:
        self._process = process
        self._sitting = sitting
        self._left: Future[None] | None = None
        self._made = process.sit(sitting)

    async def choose(self, position: Position) -> Decision:
        await asyncio.wrap_future(self._made)
        return await asyncio.wrap_future(self._process.choose(self._sitting, position))

    def choose_blocking(self, position: Position) -> Decision:
        self._made.result()
        return self._process.choose(self._sitting, position).result()

    def leave(self) -> Future[None]:
        self._left = self._process.leave(self._sitting)
        return self._left

    @property
    def has_left(self) -> bool:
        """Not until its process has answered, since the bot may still be thinking."""
        return self._left is not None and self._left.done()


class ProcessBot:
    """A process outlives its game and serves the next, so the bot's module is imported seldom."""

    def __init__(self, name: str, source: str, limits: TimeLimits) -> None:
        """`source` is `MODULE:CALLABLE`. It must come from the command line, and nowhere else."""
        self._seats: dict[BotProcess, list[ProcessPlayer]] = {
            BotProcess(name, source, limits): [] for _ in range(MOST_PROCESSES)
        }
        self._keys = count()
        self._loaded = self._least_used().load()

    def wait_until_loaded(self) -> None:
        try:
            self._loaded.result()
        except BotFailed as failure:
            raise SetupError(failure.sentence) from None

    def suits(self, game: str) -> bool:
        games = self._loaded.result()
        return games is None or game in games

    def sit(self, setup: GameSetup, seat: int, seed: int) -> ProcessPlayer:
        for players in self._seats.values():
            players[:] = [player for player in players if not player.has_left]
        process = self._least_used()
        player = ProcessPlayer(process, Sitting(next(self._keys), setup, seat, seed))
        self._seats[process].append(player)
        return player

    def close(self) -> None:
        for process in self._seats:
            process.close()

    def _least_used(self) -> BotProcess:
        return min(self._seats, key=lambda one: (len(self._seats[one]), not one.is_started))
