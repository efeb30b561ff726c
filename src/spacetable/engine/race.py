"""What a real-time game tells the table. The rules know only order; time is the table's."""

from abc import abstractmethod
from enum import Enum, auto
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from spacetable.engine.bot import Bot, StateT
from spacetable.engine.coach import Coach
from spacetable.engine.content import PackT
from spacetable.engine.game import Game
from spacetable.engine.state import State
from spacetable.engine.wording import Message


class Tempo(Enum):
    """How an action of a race takes time."""

    COUNTDOWN = auto()
    """Opens a round, after "Ready, Set, Roll!"."""
    INSTANT = auto()
    """Happens at once. What it leads to need not wait for an answer."""
    THROW = auto()
    """Tumbles before it lands."""
    CLAIM = auto()
    """Rests on noticing something, so one made with no right to it is a false start."""
    CONTEST = auto()
    """A claim that rivals may be making too. The earliest wins, once lag is allowed for."""

    @property
    def is_claim(self) -> bool:
        return self in (Tempo.CLAIM, Tempo.CONTEST)


class RaceState(State):
    __slots__ = ()

    @property
    @abstractmethod
    def round(self) -> int | None:
        """The number of the round that is being raced, or None between rounds."""

    @abstractmethod
    def rests_on_dice(self, action: str) -> bool:
        """Whether a claim needs the seat's dice to be lying still."""

    def is_moot(self, seat: int, action: str) -> bool:
        """Whether an illegal claim could gain nothing in this round, and so needs no penalty."""
        return not self.legal(seat)


RaceStateT = TypeVar("RaceStateT", bound=RaceState)


class RaceGame(Game[RaceStateT, PackT], Generic[RaceStateT, PackT]):
    """A game without turns."""

    @abstractmethod
    def tempo(self, action: str) -> Tempo:
        """The tempo of `action`, which may be any text at all."""

    def may_take_back(self, action: str) -> bool:
        return False


AnyRaceGame: TypeAlias = RaceGame[Any, Any]


class RaceBot(Bot[StateT]):
    @abstractmethod
    def reaction_ms(self, state: StateT, seat: int, action: str) -> int:
        """How long this bot takes, this time, between seeing `state` and doing `action`."""


class RaceCoach(Coach[RaceStateT]):
    """Its figures for throws are exact means, and are asked only of a seat that may throw."""

    dice_decide: ClassVar[bool] = True
    """Whether rounds go to the better throws, and not to the quicker hands."""

    @abstractmethod
    def throws_needed(self, state: RaceStateT, seat: int) -> float:
        """Until `seat` has something to claim, with the best play."""

    @abstractmethod
    def throws_needed_by(self, state: RaceStateT, seat: int, action: str) -> float:
        """The same, when the first of those throws is `action`."""

    @abstractmethod
    def keep_of(self, state: RaceStateT, seat: int, action: str) -> Message:
        """What `seat` had, and what it kept with the throw `action`."""
