"""Rates with their uncertainty."""

from math import sqrt

Z_95 = 1.96


def rate(wins: int, games: int) -> str:
    """A win rate with its 95% Wilson interval."""
    share, spread = wins / games, Z_95**2 / games
    middle = (share + spread / 2) / (1 + spread)
    margin = Z_95 * sqrt(share * (1 - share) / games + spread / (4 * games)) / (1 + spread)
    return f"{share:.1%} ({middle - margin:.1%} to {middle + margin:.1%})"
