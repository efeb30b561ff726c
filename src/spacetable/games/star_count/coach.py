"""Win chances for Star Count."""

from collections.abc import Sequence
from functools import cache

from spacetable.games.dice.coach import DiceCoach, Tally, blend, one_more
from spacetable.games.dice.odds import throws_needed
from spacetable.games.dice.rules import BLANK, NUMBERS
from spacetable.games.star_count.rules import StarCountState

STAGES = 2
"""The wait for a token is about as spread out as two waits for something wholly random."""


class StarCountCoach(DiceCoach[StarCountState]):
    def win_chances(self, state: StarCountState) -> list[float]:
        rounds_left = tuple(state.options.wins - wins for wins in state.wins)
        if not state.is_racing:
            return list(_match(rounds_left))
        stages_left = tuple(STAGES * len(tokens) for tokens in state.face_up)
        this_round = _round(stages_left, state.options.order == "any")
        return blend(this_round, lambda winner: _match(one_more(rounds_left, winner, -1)))


@cache
def _match(rounds_left: Tally) -> Sequence[float]:
    if 0 in rounds_left:
        return [float(left == 0) for left in rounds_left]
    return blend([1] * len(rounds_left), lambda seat: _match(one_more(rounds_left, seat, -1)))


@cache
def _round(stages_left: Tally, in_any_order: bool) -> Sequence[float]:
    if 0 in stages_left:
        return [(left == 0) / stages_left.count(0) for left in stages_left]
    tokens = (-(-left // STAGES) if in_any_order else 1 for left in stages_left)
    paces = [1 / throws_needed(BLANK, NUMBERS[:count]) for count in tokens]
    return blend(paces, lambda seat: _round(one_more(stages_left, seat, -1), in_any_order))
