"""From a set that is an integer to its members' actions, by look-up and not by a loop."""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import Generic, TypeVar

MOST_REMEMBERED = 4096
PART_BITS = 7
_PART = (1 << PART_BITS) - 1

T = TypeVar("T")


class StepSets:
    """Each alien's steps to a set of spaces. The sets are small, and come up again and again."""

    def __init__(self, steps: Sequence[Mapping[int, str]]) -> None:
        self._steps = steps
        self._known: list[dict[int, list[str]]] = [{} for _ in steps]

    def of(self, aliens: list[int], ways: list[int], may_enter: int) -> list[str]:
        known = self._known
        steps: list[str] = []
        for alien, space in enumerate(aliens):
            try:
                steps += known[alien][ways[space] & may_enter]
            except KeyError:
                steps += self._work_out(alien, ways[space] & may_enter)
        return steps

    def _work_out(self, alien: int, spaces: int) -> list[str]:
        steps = [step for to, step in self._steps[alien].items() if spaces >> to & 1]
        if len(self._known[alien]) < MOST_REMEMBERED:
            self._known[alien][spaces] = steps
        return steps


class Subsets(Generic[T]):
    """For large sets. There are too many to remember, so each is looked up in parts."""

    def __init__(self, values: Mapping[int, T]) -> None:
        self._parts: list[list[list[T]]] = []
        for start in range(0, max(values) + 1, PART_BITS):
            part: list[list[T]] = [[]]
            for place in range(start, start + PART_BITS):
                value = [values[place]] if place in values else []
                part = [others + value for others in part] + part
            self._parts.append(part)

    def all_but(self, left_out: int) -> list[T]:
        """The values of those that are not in the set, in order."""
        values: list[T] = []
        for part in self._parts:
            values += part[left_out & _PART]
            left_out >>= PART_BITS
        return values


def picker(places: list[int]) -> Callable[[Sequence[str]], Sequence[str]]:
    """Picks the actions at `places` from a row."""
    # With one place, `itemgetter` would give its action, and not a tuple that holds it.
    return itemgetter(*places) if len(places) > 1 else lambda row: [row[one] for one in places]
