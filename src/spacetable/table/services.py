"""What a table needs from the world outside it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import NamedTuple, Protocol, Self, TypeVar

from spacetable.engine import Sentence
from spacetable.engine.game import AnyGame
from spacetable.table.log import BotFault, Seat
from spacetable.table.position import GameSetup, Position
from spacetable.table.refusals import say

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class StoreError(Exception):
    """The store failed. A write that fails may have been stored all the same."""


class AlreadyStored(StoreError):
    """A table with this code, or an entry with this `seq`, is there already."""


class StoreFull(StoreError):
    """There is no room on the disk."""


class LeaseLost(Exception):
    """Another process has taken the table, or it has been deleted. Nothing was stored."""


class StoredTable(NamedTuple):
    """A table as the store keeps it: JSON texts that the store does not look into."""

    setup: str
    content: str
    entries: Sequence[str]
    owner: str | None = None
    """The locker that this table's notes and photos belong to."""


class Store(Protocol):
    """A write is all or nothing, and is durable by the time that it returns."""

    async def create(
        self, code: str, table: StoredTable, date_ms: int, parent: str | None = None
    ) -> None:
        """Raises `LeaseLost` if `parent`, the table that this one comes from, has been deleted."""

    async def lease(self, code: str) -> StoredTable | None:
        """Take the table from any process that has it, with all that that one has committed."""

    async def lost(self, codes: Collection[str]) -> set[str]:
        """Those of the tables whose lease this process does not hold."""

    async def append(self, code: str, seq: int, entry: str, *, is_private: bool = False) -> None:
        """Raises `LeaseLost` unless this process holds the table's lease.

        An entry that `is_private` names a child, and its deletion must leave no trace.
        """

    async def load(self, code: str) -> StoredTable | None:
        """Read a table, whoever has it."""

    async def was_deleted(self, code: str) -> bool: ...

    async def ping(self) -> None:
        """Raises `StoreError` unless tables can be read."""


class Clock(Protocol):
    def now_ms(self) -> int:
        """For durations. It never jumps, and its zero means nothing."""

    def date_ms(self) -> int:
        """For dates: the time since 1970. It jumps when the system's date is set."""

    async def sleep_until(self, ms: int) -> None: ...


class SystemClock:
    def now_ms(self) -> int:
        return int(time.monotonic() * 1000)

    def date_ms(self) -> int:
        return int(time.time() * 1000)

    async def sleep_until(self, ms: int) -> None:
        await asyncio.sleep(max(0, ms - self.now_ms()) / 1000)


class Capacity(NamedTuple):
    """How much a process keeps."""

    tables: int = 5000
    """In memory at once."""
    idle_seconds: int = 600
    """After which a table that nobody watches or asks for leaves memory."""
    steps: int = 40_000
    """In one table's log. It is below what a replay takes, so every game can be watched again."""


class Offload(Protocol):
    """Runs work that takes milliseconds. A host with threads keeps it off the event loop."""

    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


async def run_in_place(work: Callable[[], T]) -> T:
    return work()


class Job(Protocol[T_co]):
    """Work that may take seconds. It and its result are plain data, so it can run anywhere."""

    def run(self) -> T_co: ...


class JobRunner(Protocol):
    """Runs a job away from the tables. Cancelling the call stops the job."""

    def __call__(self, job: Job[T], /) -> Awaitable[T]: ...


async def run_job_in_place(job: Job[T]) -> T:
    return job.run()


class BotFailed(Exception):
    """A user's bot cannot go on. Players are told the `fault`, and only the terminal the rest."""

    def __init__(self, fault: BotFault, sentence: Sentence, traceback: str = "") -> None:
        super().__init__(fault, sentence, traceback)
        self.fault = fault
        self.sentence = sentence
        self.traceback = traceback

    def __str__(self) -> str:
        return f"{self.sentence.message}\n{self.traceback}".rstrip()


class Decision(NamedTuple):
    action: str
    reaction_ms: int = 0
    """In a race."""

    def checked(self, bot: str, legal: Collection[str]) -> Self:
        """A bot's process checks its move too, but by rules that the bot's code can change."""
        if self.action not in legal:
            raise BotFailed("illegal", say("bot_not_legal", bot=bot, action=self.action))
        return self


class OwnPlayer(Protocol):
    """A user's bot in one seat of one game, which it may remember from move to move."""

    async def choose(self, position: Position) -> Decision:
        """Raises `BotFailed`."""

    def leave(self) -> object:
        """It does not wait."""


class OwnBotSource(Protocol):
    """A user's bot, which the host runs away from the tables. They know only its name."""

    def suits(self, game: str) -> bool: ...

    def sit(self, setup: GameSetup, seat: int, seed: int) -> OwnPlayer: ...


class NextGame(Protocol):
    """Sets up the rematch of a table that has an owner, whose decks and notes may have changed."""

    def __call__(
        self, owner: str, last: AnyGame, deck: str | None, seats: Sequence[Seat], /
    ) -> Awaitable[AnyGame]: ...


async def same_game(
    _owner: str, last: AnyGame, _deck: str | None, _seats: Sequence[Seat]
) -> AnyGame:
    return last


@dataclass(frozen=True)
class Services:
    store: Store
    clock: Clock = field(default_factory=SystemClock)
    dice: Random = field(default_factory=SystemRandom)
    offload: Offload = run_in_place
    run_job: JobRunner = run_job_in_place
    capacity: Capacity = field(default_factory=Capacity)
    tell_owner_of_end: Callable[[str], None] = lambda _owner: None
    """Called when a table that has an owner is finished."""
    next_game: NextGame = same_game
    own_bots: Mapping[str, OwnBotSource] = field(default_factory=dict)

    def own_bots_for(self, game: str) -> list[str]:
        return [name for name, bot in self.own_bots.items() if bot.suits(game)]
