"""The rules of Space Between Us.

Travellers walk the sum of two dice along a trunk, and then Shwuuus go left and Gloops right. The
first to land exactly on the last block of their branch wins. Oops and Sorry send a traveller back,
or move blocks from their branch to the other, so both goals keep moving.
"""

from itertools import groupby

from spacetable.engine import Chance, Events, Outcome, tell
from spacetable.games.between_us import narration
from spacetable.games.between_us.course import GLOOP, GLOOP_PUSH, SHWUUU, SIDES, Side, penalty
from spacetable.games.between_us.pack import PLAIN
from spacetable.games.between_us.position import (
    CHOOSING,
    FIRST_DIE,
    ORDERING,
    OVER,
    READY,
    SECOND_DIE,
    BetweenUsPosition,
)
from spacetable.games.between_us.view import BetweenUsView, view_of

ROLL, AGAIN = "roll", "again"
_FACES = {f"die {face}": face for face in range(10)}
_ADVANCE = [f"advance {steps}" for steps in range(1, 19)]
_PUSH = [f"push {seat}" for seat in range(4)]


class BetweenUsState(BetweenUsPosition):
    __slots__ = ()

    def view(self, seat: int | None) -> BetweenUsView:
        return view_of(self)

    # What may happen

    def chances(self) -> list[Chance]:
        return [] if self.actors or self.outcome else self.course.die.copy()

    def legal(self, seat: int) -> list[str]:
        if seat not in self.actors:
            return []
        if self.phase is READY:
            return [ROLL]
        if self.sides[seat] is GLOOP:
            return [AGAIN, *self._pushes(SHWUUU)]
        return [*_ADVANCE[: sum(self.dice)], *self._pushes(self.course.pushed_by_shwuuus)]

    def _pushes(self, side: Side) -> list[str]:
        """A traveller on the start may be named, to no effect."""
        return [_PUSH[seat] for seat, theirs in enumerate(self.sides) if theirs is side]

    @property
    def push_steps(self) -> int:
        return GLOOP_PUSH if self.sides[self.active] else sum(self.dice) // 2

    # What happens

    def apply(self, action: str, seat: int | None = None, events: Events = None) -> None:
        if self.phase is READY:
            self.phase, self.actors = FIRST_DIE, ()
        elif self.phase is FIRST_DIE:
            self.phase, self.dice = SECOND_DIE, (_FACES[action], -1)
        elif self.phase is SECOND_DIE:
            self.dice = (self.dice[0], _FACES[action])
            self._play_roll(events)
        elif self.phase is ORDERING:
            self._roll_for_order(_FACES[action], events)
        else:
            self._choose(action, events)

    def _choose(self, action: str, events: Events) -> None:
        verb, _, number = action.partition(" ")
        if verb == AGAIN:
            tell(events, "again", seat=self.active)
            self.phase = READY
        elif verb == "push":
            self._push(int(number), events)
        elif not self._walk(int(number), events):
            self._pass_turn(events)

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
        self.sides = tuple(SIDES[order.index(seat) % 2] for seat in range(len(order)))
        for seat in order:
            tell(events, "took_side", seat=seat, side=int(self.sides[seat]))
        self._begin_turn(order[0], events)

    def _play_roll(self, events: Events) -> None:
        """Ruling: a Gloop walks a double before choosing, and a Shwuuu's two 0s do nothing."""
        first, second = self.dice
        is_double = first == second
        if events is not None:
            events.append(narration.of_roll(self))
        if is_double and self.sides[self.active] is SHWUUU:
            if first:
                self.phase, self.actors = CHOOSING, (self.active,)
            else:
                self._pass_turn(events)
        elif not self._walk(first + second, events):
            if is_double:
                self.phase, self.actors = CHOOSING, (self.active,)
            else:
                self._pass_turn(events)

    def _walk(self, steps: int, events: Events) -> bool:
        """Returns whether it won. Ruling: that comes before the block's symbol."""
        if not steps:
            return False
        seat, course = self.active, self.course
        start, goal = self.positions[seat], course.goal(self.sides[seat], self.split)
        end = self.positions[seat] = course.walk_end(start, steps, goal)
        if events is not None:
            events.append(narration.of_walk(self, start, steps))
        if end == goal:
            self.phase, self.actors, self.outcome = OVER, (), Outcome((seat,), "reached_goal")
            tell(events, "won", seat=seat)
            return True
        if (symbol := course.paths[self.sides[seat]][end]) != PLAIN:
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
        self.active, self.phase, self.actors = seat, READY, (seat,)
        if events is not None:
            tell(events, "turn", seat=seat)
