"""The exact solution for two players, by policy iteration.

A position is whose turn it is, the split, and the two travellers. Its value is the chance that the
Shwuuu wins under best play. Where a walk leads comes from `Course`, as it does in a game.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.linalg import norm

from spacetable.games.between_us.course import GLOOP_PUSH, Course, Dice, Penalty, Side, penalty
from spacetable.games.between_us.gmres import Numbers, gmres
from spacetable.games.between_us.pack import OOPS, SORRY

PRECISION = 1e-11
INDIFFERENCE = 1e-9
"""A choice is changed only for one that is better by this much, so that ties cannot cycle."""
EAGER_ROUNDS = 10
"""Improving both sides at once is quick but may cycle. After this, the Shwuuu waits its turn."""
EAGER_ERROR_LEFT = 0.01
"""Rough values will do while the choices still change."""


class Roll(NamedTuple):
    """One roll of the dice, in all of one side's positions at once."""

    chance: float
    choices: Numbers
    """For each choice and position, the number of the position that it leads to."""


class Positions:
    """Numbers every position: the Shwuuu's turns, the Gloop's turns, and then each side's win."""

    def __init__(self, course: Course) -> None:
        self.course = course
        size = len(course.track.trunk) + len(course.chain)
        is_possible = np.zeros((len(course.chain), size, size), dtype=bool)
        for split in range(1, len(course.chain)):
            is_possible[
                split, : course.goal(Side.SHWUUU, split), : course.goal(Side.GLOOP, split)
            ] = True
        self.split, self.shwuuu, self.gloop = np.nonzero(is_possible)
        self.per_side = len(self.split)
        self._numbers = np.cumsum(is_possible, dtype=np.int32).reshape(is_possible.shape) - 1
        self._walks = cache(self._walk)

    def number(self, side: int, split: Any, shwuuu: Any, gloop: Any) -> Any:
        return side * self.per_side + self._numbers[split, shwuuu, gloop]

    def won_by(self, side: Side) -> int:
        return 2 * self.per_side + side

    def turns_of(self, side: Side) -> slice:
        return slice(side * self.per_side, (side + 1) * self.per_side)

    def as_table(self, values: Numbers) -> Numbers:
        """By the side to roll, the split, the Shwuuu and the Gloop."""
        return np.stack([values[self.turns_of(side)][self._numbers] for side in Side])

    def rolls(self, side: Side) -> Iterator[Roll]:
        faces = self.course.faces
        choices = self._gloops_choices if side else self._shwuuus_choices
        for low, high in combinations_with_replacement(faces, 2):
            chance = (1 if low == high else 2) / len(faces) ** 2
            yield Roll(chance, np.array(choices((low, high)), dtype=np.int32))

    def _shwuuus_choices(self, dice: Dice) -> list[Numbers]:
        def after(steps: int) -> Numbers:
            split, end, wins = self._after_walk(Side.SHWUUU, steps, dice)
            return np.where(
                wins, self.won_by(Side.SHWUUU), self.number(Side.GLOOP, split, end, self.gloop)
            )

        if dice[0] != dice[1] or not sum(dice):
            return [after(sum(dice))]
        travellers = [self.shwuuu, self.gloop]
        pushed = self.course.pushed_by_shwuuus
        travellers[pushed] = np.maximum(0, travellers[pushed] - sum(dice) // 2)
        walks = [after(steps) for steps in range(1, sum(dice) + 1)]
        return [*walks, self.number(Side.GLOOP, self.split, *travellers)]

    def _gloops_choices(self, dice: Dice) -> list[Numbers]:
        split, end, wins = self._after_walk(Side.GLOOP, sum(dice), dice)
        follows = [self.number(Side.SHWUUU, split, self.shwuuu, end)]
        if dice[0] == dice[1]:
            pushed = np.maximum(0, self.shwuuu - GLOOP_PUSH)
            follows = [
                self.number(Side.GLOOP, split, self.shwuuu, end),
                self.number(Side.SHWUUU, split, pushed, end),
            ]
        return [np.where(wins, self.won_by(Side.GLOOP), position) for position in follows]

    def _after_walk(self, side: Side, steps: int, dice: Dice) -> Numbers:
        """The split, the walker's position and whether it has won, from each position."""
        table = self._walks(side, steps, penalty(side, OOPS, dice), penalty(side, SORRY, dice))
        return table[self.split, self.gloop if side else self.shwuuu].T

    def _walk(self, side: Side, steps: int, oops: Penalty, sorry: Penalty) -> Numbers:
        """The same by split and position, since the rival plays no part in a walk."""
        course = self.course
        penalties = {OOPS: oops, SORRY: sorry} if steps else {}
        table = np.zeros((*self._numbers.shape[:2], 3), dtype=np.intp)
        for split in range(1, len(course.chain)):
            goal, row = course.goal(side, split), []
            for start in range(goal):
                end = course.walk_end(start, steps, goal)
                if end == goal:
                    row.append((split, start, 1))
                elif owed := penalties.get(course.symbol(side, end)):
                    after = course.split_after_giving(side, split, owed.blocks_given, end)
                    row.append((after, max(0, end - owed.steps_back), 0))
                else:
                    row.append((split, end, 0))
            table[split, :goal] = row
        return table


class Policy:
    """What one side chooses on each roll, in each of its positions."""

    def __init__(self, positions: Positions, side: Side) -> None:
        self.turns = positions.turns_of(side)
        self._sign = -1 if side else 1
        self._rolls = list(positions.rolls(side))
        self._chosen = [roll.choices[0].astype(np.intp) for roll in self._rolls]

    def improve(self, values: Numbers) -> bool:
        """Take the best choices by `values`. Returns whether any has changed."""
        worth, has_changed = self._sign * values, False
        for (_, choices), chosen in zip(self._rolls, self._chosen, strict=True):
            if len(choices) > 1:
                worths = worth.take(choices)
                (better,) = np.nonzero(worths.max(axis=0) > worth[chosen] + INDIFFERENCE)
                chosen[better] = choices[worths[:, better].argmax(axis=0), better]
                has_changed |= len(better) > 0
        return has_changed

    def mean_after_roll(self, values: Numbers) -> Numbers:
        """For each of this side's positions, the mean of `values` where its roll leads."""
        mean = np.zeros(len(self._chosen[0]))
        for roll, chosen in zip(self._rolls, self._chosen, strict=True):
            mean += roll.chance * values.take(chosen)
        return mean


class Solution:
    def __init__(self, course: Course) -> None:
        positions = Positions(course)
        shwuuu, gloop = policies = [Policy(positions, side) for side in Side]
        values = np.append(np.full(2 * positions.per_side, 0.5), [1.0, 0.0])
        nothing = np.zeros_like(values)
        for _ in range(EAGER_ROUNDS):
            if not gloop.improve(values) | shwuuu.improve(values):
                break
            values = _evaluate(policies, values, nothing, EAGER_ERROR_LEFT)
        values = _evaluate(policies, values, nothing)
        while gloop.improve(values) or shwuuu.improve(values):
            values = _evaluate(policies, values, nothing)

        start = positions.number(Side.SHWUUU, len(course.track.left), 0, 0)
        self.shwuuu_wins = float(values[start])
        # A roll ends a turn unless the Gloop goes on to roll again.
        ends_turn = np.ones_like(values)
        ends_turn[gloop.turns] = 0
        ends_turn[gloop.turns] = gloop.mean_after_roll(ends_turn)
        self.turns = float(_evaluate(policies, nothing, ends_turn)[start])
        """The mean length of a game, counting both players' turns."""
        self._values = positions.as_table(values)

    def value(self, to_roll: Side, split: int, shwuuu: int, gloop: int) -> float:
        """The chance that the Shwuuu wins."""
        return float(self._values[to_roll, split, shwuuu, gloop])


def _evaluate(
    policies: Sequence[Policy], guess: Numbers, gains: Numbers, error_left: float = 0
) -> Numbers:
    """Values such that each is its position's gain plus the mean value after its roll.

    The two wins keep the values that `guess` gives them. `error_left` is the share of the guess's
    error that may remain.
    """

    def after_round(values: Numbers, gains: Numbers) -> Numbers:
        values = values.copy()
        for policy in policies:
            values[policy.turns] = gains[policy.turns] + policy.mean_after_roll(values)
        return values

    nothing, better = np.zeros_like(guess), after_round(guess, gains)
    error = better - guess
    tolerance = float(max(PRECISION * norm(better), error_left * norm(error)))
    return guess + gmres(lambda change: change - after_round(change, nothing), error, tolerance)


_in_use: WeakKeyDictionary[Course, Solution] = WeakKeyDictionary()


@lru_cache(maxsize=8)
def solve(course: Course) -> Solution:
    """The last few solutions are kept, and so is any whose course is in use, as in a sweep."""
    if (solution := _in_use.get(course)) is None:
        solution = _in_use[course] = Solution(course)
    return solution
