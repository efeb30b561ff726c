"""Where everything stands in a game of Space Between Us."""

from enum import Enum, auto
from typing import Self

from spacetable.engine import Outcome, State
from spacetable.games.between_us.course import SIDES, Course, Dice


class Phase(Enum):
    ORDERING = auto()
    READY = auto()
    FIRST_DIE = auto()
    SECOND_DIE = auto()
    CHOOSING = auto()
    OVER = auto()


# Bare names, since before Python 3.12 it is slow to get a member from its enum.
ORDERING, READY, FIRST_DIE, SECOND_DIE, CHOOSING, OVER = Phase


class BetweenUsPosition(State):
    """`BetweenUsState` adds the rules."""

    __slots__ = (
        "active",
        "actors",
        "course",
        "dice",
        "order",
        "order_rolls",
        "outcome",
        "phase",
        "positions",
        "sides",
        "split",
        "yet_to_roll",
    )

    actors: tuple[int, ...]
    outcome: Outcome | None

    def __init__(self, course: Course, players: int) -> None:
        self.course = course
        self.phase = ORDERING
        self.actors = ()
        self.outcome = None
        self.order_rolls: tuple[tuple[int, ...], ...] = ((),) * players
        self.yet_to_roll = tuple(range(players))
        self.order = tuple(range(players))
        """The seats, in the order of their turns."""
        self.sides = tuple(SIDES[seat % 2] for seat in self.order)
        self.positions = [0] * players
        self.split = len(course.track.left)
        self.active = 0
        self.dice: Dice = (-1, -1)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.course = self.course
        twin.phase = self.phase
        twin.actors = self.actors
        twin.outcome = self.outcome
        twin.order_rolls = self.order_rolls
        twin.yet_to_roll = self.yet_to_roll
        twin.order = self.order
        twin.sides = self.sides
        twin.positions = self.positions.copy()
        twin.split = self.split
        twin.active = self.active
        twin.dice = self.dice
        return twin

    def goal(self, seat: int) -> int:
        return self.course.goal(self.sides[seat], self.split)
