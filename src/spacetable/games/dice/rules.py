"""The rules of throwing.

There are no turns. Each seat has four dice, and throws any of them as often as it likes until they
all show the same number. What four of a kind is good for is up to each game.
"""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Literal, Self, TypeAlias, TypeVar

from spacetable.engine import Chance, Events, Outcome, tell
from spacetable.engine.race import RaceState

Dice: TypeAlias = tuple[int, ...]
"""A seat's dice by position, with 0 for one that is blank."""

Demand: TypeAlias = Literal["sort", "claim", "snatch", "notice", "stride", "run", "breathe"]
"""What an action asks of a player's eyes and hands. Bots take their time accordingly."""
T = TypeVar("T")

NUMBERS = (1, 2, 3, 4, 5, 6)
POSITIONS = (0, 1, 2, 3)
BLANK: Dice = (0, 0, 0, 0)

START, CALL = "start", "call"
THROWS = {
    "roll " + "".join(str(position + 1) for position in thrown): thrown
    for count in range(1, len(POSITIONS) + 1)
    for thrown in combinations(POSITIONS, count)
}
THROW_OF = {thrown: action for action, thrown in THROWS.items()}
THROW_ALL = THROW_OF[POSITIONS]
FACES = {f"die {number}": number for number in NUMBERS}

_EVERY_THROW = list(THROWS)
_DIE = [(face, 1) for face in FACES]
_FOURS = {(number,) * len(POSITIONS): number for number in NUMBERS}


class DiceState(RaceState):
    """Every field but `dice` holds an immutable value, so a copy is shallow but for that."""

    actors: tuple[int, ...] = ()
    outcome: Outcome | None = None

    def __init__(self, players: int) -> None:
        self.seats = tuple(range(players))
        self.dice = [BLANK] * players
        self.rounds_begun = 0
        self.is_racing = False
        self.thrower = 0
        self.falling: tuple[int, ...] = ()
        """The positions of the thrower's dice that chance has yet to settle."""
        self.actors = self._actors_on_landing = self.seats
        self.outcome = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.dice = self.dice.copy()
        return twin

    # What each game decides

    @property
    @abstractmethod
    def scores(self) -> list[int]:
        """For each seat. The higher, the nearer to winning."""

    @abstractmethod
    def wanted(self, seat: int) -> Collection[int]:
        """The numbers of which four would be of use to `seat`."""

    @abstractmethod
    def _choices(self, seat: int) -> list[str]:
        """What `seat` may do, when the game is on and no chance is due."""

    @abstractmethod
    def _act(self, action: str, seat: int, events: Events) -> None:
        """Carry out a seat's action that is neither a throw nor `start`."""

    # What may happen

    @property
    def round(self) -> int | None:
        return self.rounds_begun if self.is_racing else None

    def chances(self) -> list[Chance]:
        return _DIE.copy() if self.falling else []

    def legal(self, seat: int) -> list[str]:
        return self._choices(seat) if seat in self.actors else []

    def rests_on_dice(self, action: str) -> bool:
        return action == CALL

    def demand(self, seat: int, action: str) -> Demand:
        if not self.is_racing:
            return "breathe"
        return "sort" if action in THROWS else "claim"

    def four_of(self, seat: int) -> int:
        """The number that all of a seat's dice show, or 0."""
        return _FOURS.get(self.dice[seat], 0)

    def _throws(self, seat: int) -> list[str]:
        """Kept dice are never locked. Ruling: blank dice are all thrown together."""
        return [THROW_ALL] if self.dice[seat] == BLANK else _EVERY_THROW.copy()

    def _throws_and(self, claim: str, seat: int) -> list[str]:
        """The throws, and `claim` too if the seat has four of a number that it wants."""
        dice = self.dice[seat]
        if dice in _FOURS and dice[0] in self.wanted(seat):
            return [*_EVERY_THROW, claim]
        return self._throws(seat)

    # What happens

    def apply(self, action: str, seat: int | None = None, events: Events = None) -> None:
        if self.falling:
            dice, thrower = [*self.dice[self.thrower]], self.thrower
            dice[self.falling[0]] = FACES[action]
            self.dice[thrower] = tuple(dice)
            self.falling = self.falling[1:]
            if not self.falling:
                # No throw changes who may act.
                self.actors = self._actors_on_landing
                if events is not None:
                    tell(events, "threw", seat=int(thrower), dice=dice)
        elif action in THROWS and seat is not None:
            self.thrower, self.falling, self.actors = seat, THROWS[action], ()
        else:
            self._do_other(action, seat, events)

    def _do_other(self, action: str, seat: int | None, events: Events) -> None:
        if seat is None:
            self._chance(action, events)
        elif action == START:
            self._begin_round()
            tell(events, "started", seat=int(seat), round=self.rounds_begun)
        else:
            # The seat may be NumPy's, and ends up in views, events and the outcome.
            self._act(action, int(seat), events)
        due = () if self.outcome else tuple(filter(self._choices, self.seats))
        self.actors = self._actors_on_landing = due

    def _chance(self, action: str, events: Events) -> None:
        """Carry out chance that is no die, in a game that has any."""

    def _begin_round(self) -> None:
        """Ruling: everyone's dice are blank when a round starts."""
        self.dice = [BLANK] * len(self.seats)
        self.rounds_begun += 1
        self.is_racing = True

    def _spend_dice(self, seat: int) -> int:
        """The number that a seat has scored with. Ruling: its dice go blank."""
        number = self.four_of(seat)
        self.dice[seat] = BLANK
        return number

    def _finish(self, winners: tuple[int, ...], reason: str, events: Events) -> None:
        self.is_racing = False
        self.outcome = Outcome(winners, reason)
        tell(events, "won" if len(winners) == 1 else "shared_win", winners=list(winners))

    def _finish_by_count(self, tokens: Sequence[Collection[int]], events: Events) -> None:
        """Ruling: a tie for most tokens is a shared win."""
        most = max(map(len, tokens))
        winners = tuple(seat for seat in self.seats if len(tokens[seat]) == most)
        self._finish(winners, "most_tokens", events)


DiceStateT = TypeVar("DiceStateT", bound=DiceState)


def changed(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
