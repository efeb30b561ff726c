"""Win chances for Space Race, where anyone may lose a scramble."""

from collections.abc import Sequence
from functools import cache

from spacetable.games.dice.coach import DiceCoach, Tally, blend, one_more
from spacetable.games.space_race.rules import WORD, SpaceRaceState


class SpaceRaceCoach(DiceCoach[SpaceRaceState]):
    dice_decide = False

    def win_chances(self, state: SpaceRaceState) -> list[float]:
        return list(_last_left(state.letters))


@cache
def _last_left(letters: Tally) -> Sequence[float]:
    is_in = [float(count < len(WORD)) for count in letters]
    if sum(is_in) == 1:
        return is_in
    return blend(is_in, lambda loser: _last_left(one_more(letters, loser)))
