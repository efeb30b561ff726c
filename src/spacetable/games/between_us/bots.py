"""The bots of Space Between Us. They try choices on copies of the state, and so restate no rule."""

from abc import abstractmethod
from functools import cache
from itertools import product
from math import prod

from spacetable.engine import Bot
from spacetable.engine.estimating import WorthSolving, must_estimate
from spacetable.games.between_us.course import Side
from spacetable.games.between_us.estimate import estimated_chances
from spacetable.games.between_us.rules import BetweenUsState
from spacetable.games.between_us.solutions import built_in_courses, can_solve, solution_of

NOISE_STEPS = 30


class _GreedyBot(Bot[BetweenUsState]):
    def choose(self, state: BetweenUsState, seat: int) -> str:
        actions = state.legal(seat)
        if len(actions) == 1:
            return actions[0]

        def worth(action: str) -> tuple[bool, float]:
            after = state.after(action, seat)
            return (True, 0) if after.outcome else (False, self.prospects(after, seat))

        self.random.shuffle(actions)
        return max(actions, key=worth)

    @abstractmethod
    def prospects(self, state: BetweenUsState, seat: int) -> float:
        """How good it is for `seat` that somebody is about to roll in `state`."""


class GentleBot(_GreedyBot):
    """Never passes up a win. Otherwise it likes a long walk, but often does something else."""

    def prospects(self, state: BetweenUsState, seat: int) -> float:
        return state.positions[seat] + self.random.uniform(0, NOISE_STEPS)


class SteadyBot(_GreedyBot):
    """Stands where its goal is a likely roll away, and pushes rivals off such blocks."""

    def prospects(self, state: BetweenUsState, seat: int) -> float:
        faces = state.course.faces
        hopes = [_hope(state.goal(other) - at, faces) for other, at in enumerate(state.positions)]
        hopes[state.active] *= 1.5
        return hopes[seat] / sum(hopes)


@cache
def _hope(needed: int, faces: range) -> float:
    """The chance of rolling exactly `needed` soon, where each further roll counts for half."""
    if needed <= 0:
        return float(needed == 0)
    sums = [first + second for first, second in product(faces, faces)]
    return 1e-3 + sum(_hope(needed - steps, faces) for steps in sums if steps) / len(sums) / 2


class ExpertBot(_GreedyBot):
    """With two players it plays the solution. With more, it weighs each duel by that solution."""

    thinks_hard = True

    def prospects(self, state: BetweenUsState, seat: int) -> float:
        return chance_to_win(state, seat)


def chance_to_win(state: BetweenUsState, seat: int) -> float:
    """When somebody is about to roll. While a person waits, only the built-in tracks are solved."""
    if not must_estimate() and can_solve(state.course):
        return chance_by_duels(state, seat)
    if state.course in built_in_courses():
        raise WorthSolving
    return estimated_chances(state)[seat]


def chance_by_duels(state: BetweenUsState, seat: int) -> float:
    """That `seat` wins, when somebody is about to roll. It is exact with two players."""
    seats = range(len(state.positions))
    opponents = [other for other in seats if state.sides[other] is not state.sides[seat]]
    odds_against = sum(1 / _odds(state, seat, other) for other in opponents)
    # Two of one side never duel, so they are compared by how they fare against the other.
    for mate in set(seats) - {seat, *opponents}:
        ratios = [_odds(state, mate, other) / _odds(state, seat, other) for other in opponents]
        odds_against += prod(ratios) ** (1 / len(ratios))
    return 1 / (1 + odds_against)


def _odds(state: BetweenUsState, seat: int, other: int) -> float:
    """Of `seat` beating `other`, if they alone played on."""
    order, now = state.order, state.order.index(state.active)
    first = min(seat, other, key=lambda one: (order.index(one) - now) % len(order))
    shwuuu, gloop = sorted((seat, other), key=state.sides.__getitem__)
    at = state.positions
    solution = solution_of(state.course)
    chance = solution.value(state.sides[first], state.split, at[shwuuu], at[gloop])
    chance = min(max(chance, 1e-12), 1 - 1e-12)
    return chance / (1 - chance) if state.sides[seat] is Side.SHWUUU else (1 - chance) / chance
