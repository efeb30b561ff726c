"""Correcting estimated chances of winning, by how games really ended."""

from collections.abc import Iterable
from math import exp, log, tanh
from typing import NamedTuple, Self

CAUTION = 5.0
"""How strongly a fit is drawn towards no correction, so that a few games cannot make it wild."""
LEAST_SLOPE = 0.2
"""A better position must keep the higher chance."""
SUREST = 0.999
NEWTON_STEPS = 12


class Curve(NamedTuple):
    """A straight line from an estimate's log odds to the true ones (Platt scaling)."""

    slope: float
    shift: float

    def __call__(self, estimate: float) -> float:
        """A sure win or loss stays one."""
        winning = exp(self.shift) * estimate**self.slope
        losing = max(0.0, 1 - estimate) ** self.slope
        return float(winning / (winning + losing))

    @classmethod
    def fit(cls, results: Iterable[tuple[float, bool]]) -> Self:
        """To estimates, each with whether its game was won, by logistic regression."""
        points = [(_log_odds(estimate), is_won) for estimate, is_won in results]
        slope = shift = 0.0
        for _ in range(NEWTON_STEPS):
            by_slope, by_shift = CAUTION * (1 - slope), CAUTION * -shift
            xx, x1, ones = CAUTION, 0.0, CAUTION
            for x, is_won in points:
                chance = (1 + tanh((slope * x + shift) / 2)) / 2
                error, weight = is_won - chance, chance * (1 - chance)
                by_slope, by_shift = by_slope + error * x, by_shift + error
                xx, x1, ones = xx + weight * x * x, x1 + weight * x, ones + weight
            best_step = (ones * by_slope - x1 * by_shift) / (xx * ones - x1 * x1)
            step = max(best_step, LEAST_SLOPE - slope)
            slope, shift = slope + step, shift + (by_shift - x1 * step) / ones
        # Rounded, so that no review depends on how a machine adds.
        return cls(round(slope, 2), round(shift, 2))


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - SUREST), SUREST)
    return log(chance / (1 - chance))
