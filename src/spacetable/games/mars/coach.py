"""Hints and chances of winning, from the expert's own search."""

from math import exp

from spacetable.bots.lookahead import Lookahead
from spacetable.engine import Coach, Message
from spacetable.games.mars.judge import MarsJudge
from spacetable.games.mars.reasons import reasons_for
from spacetable.games.mars.rules import MarsState

# A search picks whatever the network overrates, so it is too hopeful. `mars_fit` prints these.
SLOPE, SHIFT = 0.93, -0.24


class MarsCoach(Coach[MarsState]):
    def win_chances(self, state: MarsState) -> list[float]:
        searched = min(1.0, Lookahead(MarsJudge()).value(state))
        winning, losing = exp(SHIFT) * searched**SLOPE, (1 - searched) ** SLOPE
        return [winning / (winning + losing)]

    def reasons(self, state: MarsState, seat: int, action: str) -> list[Message]:
        return reasons_for(state, action)
