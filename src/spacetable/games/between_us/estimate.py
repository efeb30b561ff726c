"""Win chances with no solve: as if each traveller raced alone, to a goal that stays where it is."""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import prod
from typing import NamedTuple

from spacetable.games.between_us.course import Course, Side
from spacetable.games.between_us.position import Phase
from spacetable.games.between_us.rules import AGAIN, ROLL, BetweenUsState

TURNS_AHEAD = 30


class Landing(NamedTuple):
    position: int
    rolls_again: bool


def estimated_chances(state: BetweenUsState) -> list[float]:
    """Each seat's chance to win, when somebody is about to roll."""
    now = state.order.index(state.active)
    order = state.order[now:] + state.order[:now]
    tables = [_still_walking(state.course, side, state.split) for side in state.sides]
    wins, walking = [0.0] * len(order), [1.0] * len(order)
    for turn in range(TURNS_AHEAD):
        for seat in order:
            before = prod(walking)
            walking[seat] = tables[seat][turn][state.positions[seat]]
            wins[seat] += before - prod(walking)
    return [won + prod(walking) / len(order) for won in wins]


@lru_cache(maxsize=256)
def _still_walking(course: Course, side: Side, split: int) -> list[list[float]]:
    """After each turn and from each position, the chance of not having reached the goal."""
    goal = course.goal(side, split)
    rolls = [_rolls(course, side, split, position) for position in range(goal)]
    table = [[1.0] * goal + [0.0]]
    for _ in range(TURNS_AHEAD):
        later = now = table[-1]
        # A Gloop's double brings another roll in the same turn.
        for _ in range(2 if side is Side.GLOOP else 1):
            now = [
                sum(
                    chance * min([(now if again else later)[end] for end, again in landings])
                    for landings, chance in from_here.items()
                )
                for from_here in rolls
            ] + [0.0]
        table.append(now)
    return table[1:]


def _rolls(
    course: Course, side: Side, split: int, position: int
) -> dict[frozenset[Landing], float]:
    """The chance of each set of landings to choose from. The rules themselves are asked."""
    seat, goal = int(side), course.goal(side, split)
    state = BetweenUsState(course, players=2)
    state.phase, state.active, state.split = Phase.FIRST_DIE, seat, split
    state.positions[seat] = position

    def landing(after: BetweenUsState, action: str = ROLL) -> Landing:
        return Landing(goal if after.outcome else after.positions[seat], action == AGAIN)

    chances: dict[frozenset[Landing], float] = {}
    for (low, _), (high, _) in combinations_with_replacement(course.die, 2):
        rolled = state.copy()
        rolled.apply(low)
        rolled.apply(high)
        choices = [landing(rolled.after(one, seat), one) for one in rolled.legal(seat)]
        landings = frozenset(choices or [landing(rolled)])
        chance = (1 if low == high else 2) / len(course.die) ** 2
        chances[landings] = chances.get(landings, 0) + chance
    return chances
