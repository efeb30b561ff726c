"""Ratings on Elo's scale from a table of wins, by the Bradley-Terry model.

A lead of 400 points means odds of ten to one. The ratings are those under which the wins are
likeliest, and an interval holds every lead that is not much less likely: its profile likelihood.
That stays sound where a normal approximation does not, as when one side has won every game.
"""

from collections.abc import Sequence
from math import log
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from spacetable.engine.intervals import Z_95
from spacetable.lab.summary import Points

Floats: TypeAlias = NDArray[np.float64]

POINTS_PER_LOG_ODDS = 400 / log(10)
USUAL_DROP = Z_95**2 / 2
"""How far the log-likelihood has fallen at each end of a 95% interval."""
DROP_AFTER_A_SWEEP = -log(0.025)
"""The usual drop is too bold when one side has no win. For two bots, this one is exact."""
TRACE = 1e-7
"""Of a win, given to everybody over everybody, so that each search has a finite answer."""
PRECISION = 1e-4
LONGEST_STEP = 4.0
MOST_STEPS = 500


class Ratings:
    def __init__(self, wins: Sequence[Sequence[float]]) -> None:
        """`wins[a][b]` is how often `a` has beaten `b`. A tie is half a win for each."""
        table = np.array(wins, dtype=float)
        self._wins = table + TRACE * (1 - np.eye(len(table)))
        # Whether a has beaten b, or someone who has beaten b, and so on.
        self._has_chain = (table > 0) | np.eye(len(table), dtype=bool)
        for via in range(len(table)):
            self._has_chain |= np.outer(self._has_chain[:, via], self._has_chain[via])
        self._best = self._fitted(np.zeros(len(table)), held=[0])

    def ranking(self) -> list[int]:
        """The strongest first."""
        points = [_points(strength) for strength in self._best.tolist()]
        return sorted(range(len(points)), key=lambda one: -points[one])

    def lead(self, one: int, other: int) -> Points:
        """By how much `one` is the stronger. What the games put no limit on is None."""
        if one == other:
            return Points(0.0, 0.0, 0.0)
        has_low, has_high = self._has_chain[one, other], self._has_chain[other, one]
        drop = USUAL_DROP if has_low and has_high else DROP_AFTER_A_SWEEP
        return Points(
            _points(self._best[one] - self._best[other]) if has_low and has_high else None,
            _points(self._end(one, other, -1, drop)) if has_low else None,
            _points(self._end(one, other, +1, drop)) if has_high else None,
        )

    def _end(self, one: int, other: int, direction: int, drop: float) -> float:
        """The furthest lead in `direction` at which the log-likelihood has fallen by `drop`."""
        floor = self._log_likelihood(self._best) - drop
        inside, stride, has_overshot = self._best, 1.0, False
        while stride > PRECISION:
            trial = inside.copy()
            trial[one] += direction * stride
            trial = self._fitted(trial, held=[one, other])
            if self._log_likelihood(trial) >= floor:
                inside = trial
            else:
                has_overshot = True
            if has_overshot:
                stride /= 2
        return float(inside[one] - inside[other])

    def _fitted(self, strengths: Floats, held: list[int]) -> Floats:
        """The likeliest strengths, but for those that are `held`, by Newton's method."""
        free = [one for one in range(len(strengths)) if one not in held]
        games = self._wins + self._wins.T
        for _ in range(MOST_STEPS if free else 0):
            chances = np.exp(_log_chances(strengths))
            slope = (self._wins * chances.T - self._wins.T * chances).sum(axis=1)
            weights = games * chances * chances.T
            curvature = np.diag(weights.sum(axis=1) + TRACE**1.5) - weights
            step = np.zeros_like(strengths)
            step[free] = np.linalg.solve(curvature[np.ix_(free, free)], slope[free])
            step /= max(1, np.abs(step).max() / LONGEST_STEP)
            before = self._log_likelihood(strengths)
            while (
                np.abs(step).max() > PRECISION and self._log_likelihood(strengths + step) < before
            ):
                step /= 2
            strengths = strengths + step
            if np.abs(step).max() <= PRECISION:
                break
        return strengths

    def _log_likelihood(self, strengths: Floats) -> float:
        return float((self._wins * _log_chances(strengths)).sum())


def _log_chances(strengths: Floats) -> Floats:
    """Of each beating each other."""
    return -np.logaddexp(0, strengths[None, :] - strengths[:, None])


def _points(log_odds: float) -> float:
    # Rounded, since the last digits depend on the machine's linear algebra.
    return round(float(log_odds) * POINTS_PER_LOG_ODDS, 1) + 0.0
