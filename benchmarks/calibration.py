"""Whether things that are given a 70% chance happen 70% of the time."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

BINS = 10


def mean_gap(predictions: Sequence[float], results: Sequence[bool]) -> float:
    """Between prediction and result, over equal-sized bins of rising predictions."""
    # Sorted by prediction alone: equal ones sorted by result would make a gap of their own.
    pairs = sorted(zip(predictions, results, strict=True), key=lambda pair: pair[0])
    cuts = [len(pairs) * index // BINS for index in range(BINS + 1)]
    return fmean(
        abs(fmean(prediction - result for prediction, result in pairs[start:end]))
        for start, end in pairwise(cuts)
    )


def brier(predictions: Sequence[float], results: Sequence[bool]) -> float:
    pairs = zip(predictions, results, strict=True)
    return fmean((prediction - result) ** 2 for prediction, result in pairs)


def calibration(predictions: Sequence[float], results: Sequence[bool]) -> str:
    return (
        f"{len(results):,} predictions: "
        f"mean gap {100 * mean_gap(predictions, results):.1f} points, "
        f"Brier score {brier(predictions, results):.3f} "
        f"(always 50%: {brier([0.5] * len(results), results):.3f})"
    )
