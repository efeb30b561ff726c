"""The best dice to keep, and the throws that they take, worked out exactly.

Keeping the largest useful group is not always best: with two numbers wanted, a lone one is better
thrown again with the rest.
"""

from collections.abc import Collection
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import TypeAlias

from msgspec import Struct

from spacetable.games.dice.rules import NUMBERS, POSITIONS, Dice

Kept: TypeAlias = tuple[int, ...]
"""Numbers in rising order."""

PRECISION = 1e-10
_KEEPS = [kept for size in reversed(POSITIONS) for kept in combinations(POSITIONS, size)]


class ThrowOdds(Struct, frozen=True):
    """Mean throws from blank dice, with the best choice of dice to keep."""

    throws: float
    """For the game's own goal."""
    by_wanted: list[float]
    """For four of a kind, when one number would do, or two, and so on up to six."""


def best_keep(dice: Dice, wanted: Collection[int]) -> tuple[int, ...]:
    """The positions to keep, for the fewest throws on average to four of a wanted number."""
    if 0 in dice or not wanted:
        return ()
    return _best_keep(_renamed(dice, wanted), len(wanted))


def throws_needed(dice: Dice, wanted: Collection[int]) -> float:
    """The mean throws to four of a wanted number, with the best choice of dice to keep."""
    kept = tuple(dice[at] for at in best_keep(dice, wanted))
    return 0 if len(kept) == len(POSITIONS) else 1 + throws_after_keeping(kept, wanted)


def throws_after_keeping(kept: Dice, wanted: Collection[int]) -> float:
    """The same, of the throws that follow one in which dice with these numbers are kept."""
    return _throws_after_keeping(len(wanted))[tuple(sorted(_renamed(kept, wanted)))]


def _renamed(dice: Dice, wanted: Collection[int]) -> Dice:
    """The die is fair, so only how many numbers are wanted matters. Those become 1, 2 and so on."""
    renamed = sorted(NUMBERS, key=lambda number: number not in wanted)
    return tuple(renamed.index(number) + 1 for number in dice)


@cache
def _best_keep(dice: Dice, wanted_count: int) -> tuple[int, ...]:
    if len(set(dice)) == 1 and dice[0] <= wanted_count:
        return POSITIONS
    throws = _throws_after_keeping(wanted_count)
    # Rounded, so that of equally good choices the one that keeps most comes first.
    return min(_KEEPS, key=lambda kept: round(throws[tuple(sorted(dice[at] for at in kept))], 7))


@cache
def _throws_after_keeping(wanted_count: int) -> dict[Kept, float]:
    """For each set of kept dice, the mean throws that follow the next one. By value iteration."""
    hands = combinations_with_replacement(NUMBERS, len(POSITIONS))
    choices = {hand: {tuple(hand[at] for at in kept) for kept in _KEEPS} for hand in hands}
    # The dice of one throw are settled one at a time, so larger sets are valued first.
    with_one_more = {
        kept: [tuple(sorted((*kept, number))) for number in NUMBERS]
        for size in reversed(POSITIONS)
        for kept in combinations_with_replacement(NUMBERS, size)
    }
    throws = dict.fromkeys([*choices, *with_one_more], 0.0)
    for number in NUMBERS[:wanted_count]:
        del choices[(number,) * len(POSITIONS)]
    while True:
        before = throws[()]
        for hand, keeps in choices.items():
            throws[hand] = 1 + min(map(throws.__getitem__, keeps))
        for kept, larger in with_one_more.items():
            throws[kept] = sum(map(throws.__getitem__, larger)) / len(NUMBERS)
        if throws[()] - before < PRECISION:
            return throws
