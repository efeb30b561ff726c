"""Hints and chances of winning, from the expert's own search."""

from spacetable.bots.lookahead import Lookahead
from spacetable.engine import Coach, Message
from spacetable.games.mars.judge import MarsJudge
from spacetable.games.mars.reasons import reasons_for
from spacetable.games.mars.rules import MarsState


class MarsCoach(Coach[MarsState]):
    def win_chances(self, state: MarsState) -> list[float]:
        return [Lookahead(MarsJudge()).value(state)]

    def reasons(self, state: MarsState, seat: int, action: str) -> list[Message]:
        return reasons_for(state, action)
