"""The exact solution for two players, by policy iteration.

A position is whose turn it is, the split, and the two travellers. Its value is the chance that the
Shwuuu wins under best play. Where a walk leads comes from `Course`, as it does in a game.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement, count
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, eye_array, vstack
from scipy.sparse.linalg import bicgstab, lgmres

from spacetable.games.between_us.course import GLOOP_PUSH, Course, Dice, Penalty, Side, penalty
from spacetable.games.between_us.pack import OOPS, SORRY

Numbers: TypeAlias = NDArray[Any]

PRECISION = 1e-11
MOST_STEPS = 300
INDIFFERENCE = 1e-9
"""A choice is changed only for one that is better by this much, so that ties cannot cycle."""
EAGER_ROUNDS = 10
"""Improving both sides at once is quick but may cycle. After this, the Shwuuu waits its turn."""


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
        self._sign = -1 if side else 1
        self._rolls = list(positions.rolls(side))
        self._chosen = [roll.choices[0].copy() for roll in self._rolls]

    def improve(self, values: Numbers) -> bool:
        """Take the best choices by `values`. Returns whether any has changed."""
        worth, has_changed = self._sign * values, False
        for (_, choices), chosen in zip(self._rolls, self._chosen, strict=True):
            if len(choices) > 1:
                best = np.take_along_axis(choices, worth[choices].argmax(0, keepdims=True), 0)[0]
                is_better = worth[best] > worth[chosen] + INDIFFERENCE
                chosen[is_better] = best[is_better]
                has_changed |= bool(is_better.any())
        return has_changed

    def moves(self, everywhere: int) -> csr_array:
        """The chance of going from each of this side's positions to each of `everywhere`."""
        ends = np.stack(self._chosen, axis=1)
        chances = np.tile([roll.chance for roll in self._rolls], len(ends))
        starts = np.arange(0, ends.size + 1, len(self._rolls))
        moves = csr_array((chances, ends.ravel(), starts), shape=(len(ends), everywhere))
        moves.sum_duplicates()
        return moves


class Solution:
    def __init__(self, course: Course) -> None:
        self.positions = positions = Positions(course)
        inner = 2 * positions.per_side
        shwuuu, gloop = policies = [Policy(positions, side) for side in Side]
        self._values = np.append(np.full(inner, 0.5), [1.0, 0.0])
        for rounds in count():
            has_changed = gloop.improve(self._values)
            if rounds < EAGER_ROUNDS or not has_changed:
                has_changed |= shwuuu.improve(self._values)
            if rounds and not has_changed:
                break
            moves = vstack([policy.moves(inner + 2) for policy in policies], format="csr")
            system = eye_array(inner, format="csr") - moves[:, :inner]
            at_once = moves[:, inner:] @ self._values[inner:]
            self._values[:inner] = _solved(system, at_once, self._values[:inner])

        start = positions.number(Side.SHWUUU, len(course.track.left), 0, 0)
        self.shwuuu_wins = float(self._values[start])
        # A roll ends a turn unless the Gloop goes on to roll again.
        gloops = slice(positions.per_side, inner)
        ends_turn = np.ones(inner)
        ends_turn[gloops] -= moves[gloops, gloops].sum(axis=1)
        self.turns = float(_solved(system, ends_turn, ends_turn)[start])
        """The mean length of a game, counting both players' turns."""

    def value(self, to_roll: Side, split: int, shwuuu: int, gloop: int) -> float:
        """The chance that the Shwuuu wins."""
        return float(self._values[self.positions.number(to_roll, split, shwuuu, gloop)])


def _solved(system: csr_array, constants: Numbers, guess: Numbers) -> Numbers:
    """BiCGSTAB is about twice as quick here, and LGMRES takes over if it breaks down."""
    for method in (bicgstab, lgmres):
        answer, failure = method(system, constants, x0=guess, rtol=PRECISION, maxiter=MOST_STEPS)
        if not failure:
            return np.asarray(answer)
    raise ArithmeticError("The equations of a policy did not converge")


@lru_cache(maxsize=8)
def solve(course: Course) -> Solution:
    return Solution(course)
