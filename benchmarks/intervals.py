"""Rates with their uncertainty."""

from collections.abc import Sequence
from math import sqrt
from statistics import mean, stdev

Z_95 = 1.96


def rate(wins: int, games: int) -> str:
    """A win rate with its 95% Wilson interval."""
    share, spread = wins / games, Z_95**2 / games
    middle = (share + spread / 2) / (1 + spread)
    margin = Z_95 * sqrt(share * (1 - share) / games + spread / (4 * games)) / (1 + spread)
    return f"{share:.1%} ({middle - margin:.1%} to {middle + margin:.1%})"


def paired_gain(differences: Sequence[int]) -> str:
    """The mean of paired differences in wins, in points, with its 95% interval."""
    gain = 100 * mean(differences)
    margin = 100 * Z_95 * stdev(differences) / sqrt(len(differences))
    return f"{gain:+.1f} ({gain - margin:+.1f} to {gain + margin:+.1f})"
