"""How measurements are summed up."""

from collections.abc import Sequence
from math import ceil
from statistics import median


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def spread(values: Sequence[float], form: str) -> str:
    """The median, with the least and the most."""
    return f"{median(values):{form}} ({min(values):{form}} to {max(values):{form}})"


def ratios(over: Sequence[float], under: Sequence[float]) -> str:
    """Each round's figure is divided by that of the same round, so that drift cancels."""
    by_round = [top / bottom for top, bottom in zip(over, under, strict=True)]
    return f"{spread(by_round, '.2f')}; by round {' '.join(f'{one:.2f}' for one in by_round)}"
