"""The uncertainty of a measured rate."""

from math import sqrt

Z_95 = 1.96


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate. With shared wins it errs on the wide side."""
    share, spread = wins / games, Z_95**2 / games
    middle = (share + spread / 2) / (1 + spread)
    margin = Z_95 * sqrt(share * (1 - share) / games + spread / (4 * games)) / (1 + spread)
    return max(0.0, middle - margin), min(1.0, middle + margin)
