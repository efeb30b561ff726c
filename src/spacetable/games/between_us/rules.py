"""The rules of Space Between Us.

Travellers walk the sum of two dice along a trunk, and then Shwuuus go left and Gloops right. The
first to land exactly on the last block of their branch wins. Oops and Sorry send a traveller back,
or move blocks from their branch to the other, so both goals keep moving.
"""

from enum import Enum, auto
from itertools import groupby
from typing import Self

from spacetable.engine import Chance, Events, Outcome, State, tell
from spacetable.games.between_us import narration
from spacetable.games.between_us.course import GLOOP_PUSH, Course, Dice, Side, penalty
from spacetable.games.between_us.pack import PLAIN
from spacetable.games.between_us.view import BetweenUsView, view_of

ROLL, AGAIN = "roll", "again"
_DIE = [(f"die {face}", 1) for face in range(10)]
_ADVANCE = [f"advance {steps}" for steps in range(1, 19)]
_PUSH = [f"push {seat}" for seat in range(4)]
_SIDES = (Side.SHWUUU, Side.GLOOP)


class Phase(Enum):
    ORDERING = auto()
    READY = auto()
    FIRST_DIE = auto()
    SECOND_DIE = auto()
    CHOOSING = auto()
    OVER = auto()


class BetweenUsState(State):
    __slots__ = (
        "active",
        "course",
        "dice",
        "order",
        "order_rolls",
        "phase",
        "positions",
        "sides",
        "split",
        "yet_to_roll",
    )

    def __init__(self, course: Course, players: int) -> None:
        self.course = course
        self.phase = Phase.ORDERING
        self.order_rolls: tuple[tuple[int, ...], ...] = ((),) * players
        self.yet_to_roll = tuple(range(players))
        self.order = tuple(range(players))
        """The seats, in the order of their turns."""
        self.sides = tuple(_SIDES[seat % 2] for seat in self.order)
        self.positions = [0] * players
        self.split = len(course.track.left)
        self.active = 0
        self.dice: Dice = (-1, -1)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.course = self.course
        twin.phase = self.phase
        twin.order_rolls = self.order_rolls
        twin.yet_to_roll = self.yet_to_roll
        twin.order = self.order
        twin.sides = self.sides
        twin.positions = self.positions.copy()
        twin.split = self.split
        twin.active = self.active
        twin.dice = self.dice
        return twin

    def view(self, seat: int | None) -> BetweenUsView:
        return view_of(self, is_choosing=self.phase is Phase.CHOOSING)

    # What may happen

    @property
    def actors(self) -> tuple[int, ...]:
        return (self.active,) if self.phase in (Phase.READY, Phase.CHOOSING) else ()

    @property
    def outcome(self) -> Outcome | None:
        return Outcome((self.active,), "reached_goal") if self.phase is Phase.OVER else None

    def chances(self) -> list[Chance]:
        if self.phase in (Phase.FIRST_DIE, Phase.SECOND_DIE, Phase.ORDERING):
            return _DIE[self.course.faces.start : self.course.faces.stop]
        return []

    def legal(self, seat: int) -> list[str]:
        if seat not in self.actors:
            return []
        if self.phase is Phase.READY:
            return [ROLL]
        if self.sides[seat] is Side.GLOOP:
            return [AGAIN, *self._pushes(Side.SHWUUU)]
        return [*_ADVANCE[: sum(self.dice)], *self._pushes(self.course.pushed_by_shwuuus)]

    def _pushes(self, side: Side) -> list[str]:
        """A traveller on the start may be named, to no effect."""
        return [_PUSH[seat] for seat, theirs in enumerate(self.sides) if theirs is side]

    def goal(self, seat: int) -> int:
        return self.course.goal(self.sides[seat], self.split)

    @property
    def push_steps(self) -> int:
        return GLOOP_PUSH if self.sides[self.active] else sum(self.dice) // 2

    # What happens

    def apply(self, action: str, seat: int | None = None, events: Events = None) -> None:
        verb, _, number = action.partition(" ")
        match verb:
            case "die":
                self._land(int(number), events)
            case "roll":
                self.phase = Phase.FIRST_DIE
            case "advance":
                if not self._walk(int(number), events):
                    self._pass_turn(events)
            case "push":
                self._push(int(number), events)
            case "again":
                tell(events, "again", seat=self.active)
                self.phase = Phase.READY

    def _land(self, face: int, events: Events) -> None:
        if self.phase is Phase.FIRST_DIE:
            self.dice, self.phase = (face, -1), Phase.SECOND_DIE
        elif self.phase is Phase.SECOND_DIE:
            self.dice = (self.dice[0], face)
            self._play_roll(events)
        else:
            self._roll_for_order(face, events)

    def _roll_for_order(self, face: int, events: Events) -> None:
        """The lowest goes first. Ruling: tied seats roll again among themselves, lowest first."""
        seat, rolls = self.yet_to_roll[0], list(self.order_rolls)
        rolls[seat] += (face,)
        tell(events, "order_roll", seat=seat, face=face)
        self.order_rolls, self.yet_to_roll = tuple(rolls), self.yet_to_roll[1:]
        if self.yet_to_roll:
            return
        order = sorted(range(len(rolls)), key=rolls.__getitem__)
        groups = (tuple(group) for _, group in groupby(order, key=rolls.__getitem__))
        self.yet_to_roll = next((tied for tied in groups if len(tied) > 1), ())
        if not self.yet_to_roll:
            self._take_sides(tuple(order), events)

    def _take_sides(self, order: tuple[int, ...], events: Events) -> None:
        """The first and third are Shwuuus, and the second and fourth are Gloops."""
        self.order = order
        self.sides = tuple(_SIDES[order.index(seat) % 2] for seat in range(len(order)))
        for seat in order:
            tell(events, "took_side", seat=seat, side=int(self.sides[seat]))
        self._begin_turn(order[0], events)

    def _play_roll(self, events: Events) -> None:
        """Ruling: a Gloop walks a double before choosing, and a Shwuuu's two 0s do nothing."""
        first, second = self.dice
        is_double = first == second
        if events is not None:
            events.append(narration.of_roll(self))
        if is_double and self.sides[self.active] is Side.SHWUUU:
            if first:
                self.phase = Phase.CHOOSING
            else:
                self._pass_turn(events)
        elif not self._walk(first + second, events):
            if is_double:
                self.phase = Phase.CHOOSING
            else:
                self._pass_turn(events)

    def _walk(self, steps: int, events: Events) -> bool:
        """Returns whether it won. Ruling: that comes before the block's symbol."""
        if not steps:
            return False
        seat, goal = self.active, self.goal(self.active)
        start = self.positions[seat]
        end = self.positions[seat] = self.course.walk_end(start, steps, goal)
        if events is not None:
            events.append(narration.of_walk(self, start, steps))
        if end == goal:
            self.phase = Phase.OVER
            tell(events, "won", seat=seat)
            return True
        if (symbol := self.course.symbol(self.sides[seat], end)) != PLAIN:
            self._obey(symbol, events)
        return False

    def _obey(self, symbol: str, events: Events) -> None:
        """Ruling: a symbol acts only where one's own walk ends. Going back stops at the start."""
        seat, side = self.active, self.sides[self.active]
        start, split = self.positions[seat], self.split
        owed = penalty(side, symbol, self.dice)
        self.positions[seat] = max(0, start - owed.steps_back)
        if owed.blocks_given:
            leader = max(
                at for at, its in zip(self.positions, self.sides, strict=True) if its is side
            )
            self.split = self.course.split_after_giving(side, split, owed.blocks_given, leader)
        if events is not None:
            events.extend(narration.of_symbol(self, owed, start, split))

    def _push(self, pushed: int, events: Events) -> None:
        start, steps = self.positions[pushed], self.push_steps
        end = self.positions[pushed] = max(0, start - steps)
        key = "pushed" if start else "pushed_in_vain"
        tell(events, key, seat=self.active, mover=pushed, steps=start - end, start=start, end=end)
        self._pass_turn(events)

    def _pass_turn(self, events: Events) -> None:
        order = self.order
        self._begin_turn(order[(order.index(self.active) + 1) % len(order)], events)

    def _begin_turn(self, seat: int, events: Events) -> None:
        self.active, self.phase = seat, Phase.READY
        tell(events, "turn", seat=seat)
