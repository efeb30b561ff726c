"""Student's t, for the interval of a mean."""

from bisect import bisect_left
from functools import cache
from math import atan, cos, pi, sin, sqrt

from spacetable.engine.intervals import Z_95

MANY = 200
"""From so many values on, t is within 1% of the normal's."""
LARGEST_T = 13
STEPS = 10**8


@cache
def t_95(count: int) -> float:
    """How many standard errors the 95% interval of a mean of `count` values spans each way."""
    if count >= MANY:
        return Z_95
    steps = range(LARGEST_T * STEPS)
    return bisect_left(steps, 0.95, key=lambda step: _within(step / STEPS, count - 1)) / STEPS


def _within(t: float, freedom: int) -> float:
    """The chance of a value between -t and t, which is a finite series in the angle's cosine."""
    angle, is_odd = atan(t / sqrt(freedom)), freedom % 2
    series, term = 0.0, cos(angle) if is_odd else 1.0
    for power in range(is_odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * series) * 2 / pi if is_odd else sin(angle) * series
