"""Rates with their uncertainty, and times with their spread."""

from collections.abc import Sequence
from math import sqrt
from statistics import mean, quantiles, stdev

from spacetable.engine.intervals import Z_95, wilson


def rate(wins: int, games: int) -> str:
    """A win rate with its 95% interval."""
    low, high = wilson(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"


def paired_gain(differences: Sequence[int], scale: int = 100) -> str:
    """The mean of paired differences, by default of wins in points, with its 95% interval."""
    gain = scale * mean(differences)
    margin = scale * Z_95 * stdev(differences) / sqrt(len(differences))
    return f"{gain:+.1f} ({gain - margin:+.1f} to {gain + margin:+.1f})"


def paired_rate(wins: Sequence[bool]) -> str:
    """A win rate with its 95% interval, over games that come in pairs with the same dice."""
    pairs = [(first + second) / 2 for first, second in zip(wins[::2], wins[1::2], strict=True)]
    share, margin = mean(pairs), Z_95 * stdev(pairs) / sqrt(len(pairs))
    low, high = max(0, share - margin), min(1, share + margin)
    # Near a clean sweep the spread says too little, so the pairs count as single games.
    if min(share, 1 - share) * len(pairs) < 5:
        low, high = wilson(round(share * len(pairs)), len(pairs))
    return f"{share:.1%} ({low:.1%} to {high:.1%})"


def thinking_time(seconds: Sequence[float]) -> str:
    """The median, the 99th percentile and the longest of some decisions' times."""
    cuts = quantiles(seconds, n=100, method="inclusive")
    return (
        f"{len(seconds):,} decisions: median {cuts[49]:.3f} s, "
        f"99th percentile {cuts[98]:.3f} s, longest {max(seconds):.3f} s"
    )
