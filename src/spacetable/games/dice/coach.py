"""Hints and win chances for the dice games.

The win chances suppose that everyone is equally quick, and go by the score alone.
"""

from collections.abc import Callable, Sequence
from functools import cache

from spacetable.engine import Message
from spacetable.engine.race import RaceCoach
from spacetable.games.dice.odds import throws_after_keeping, throws_needed
from spacetable.games.dice.rules import POSITIONS, THROWS, DiceState, DiceStateT, changed

Tally = tuple[int, ...]
"""A count for each seat."""


class DiceCoach(RaceCoach[DiceStateT]):
    def throws_needed(self, state: DiceStateT, seat: int) -> float:
        return throws_needed(state.dice[seat], state.wanted(seat))

    def throws_needed_by(self, state: DiceStateT, seat: int, action: str) -> float:
        return 1 + throws_after_keeping(_kept(state, seat, action), state.wanted(seat))

    def keep_of(self, state: DiceStateT, seat: int, action: str) -> Message:
        kept = list(_kept(state, seat, action))
        params = {"seat": seat, "dice": list(state.dice[seat]), "kept": kept}
        return Message("kept" if kept else "kept_none", params)

    def reasons(self, state: DiceStateT, seat: int, action: str) -> list[Message]:
        if action not in THROWS:
            number = state.four_of(seat)
            return [
                Message("hint.four", {"number": number}) if number else Message("hint.scramble")
            ]
        kept = _kept(state, seat, action)
        mean = Message("hint.mean", {"throws": round(self.throws_needed_by(state, seat, action))})
        if not kept:
            return [Message("hint.keep_none"), mean]
        return [Message("hint.keep", {"count": len(kept), "number": kept[0]}), mean]


def _kept(state: DiceState, seat: int, action: str) -> tuple[int, ...]:
    return tuple(state.dice[seat][at] for at in POSITIONS if at not in THROWS[action])


def blend(weights: Sequence[float], chances_if: Callable[[int], Sequence[float]]) -> list[float]:
    """The chances, when one seat is about to be picked by `weights`."""
    parts = [
        [weight * chance for chance in chances_if(seat)]
        for seat, weight in enumerate(weights)
        if weight
    ]
    return [sum(column) / sum(weights) for column in zip(*parts, strict=True)]


def one_more(tally: Tally, seat: int, step: int = 1) -> Tally:
    return changed(tally, seat, tally[seat] + step)


def most_tokens(taken: Sequence[Sequence[int]], left: int) -> list[float]:
    """Each seat's share of the win, when each of the tokens that are `left` may go to anyone."""
    return list(_most_tokens(tuple(map(len, taken)), left))


@cache
def _most_tokens(counts: Tally, left: int) -> Sequence[float]:
    if not left:
        return [(count == max(counts)) / counts.count(max(counts)) for count in counts]
    return blend([1] * len(counts), lambda seat: _most_tokens(one_more(counts, seat), left - 1))
