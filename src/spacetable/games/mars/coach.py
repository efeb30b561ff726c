"""Hints and chances of winning, from the expert's own search."""

from functools import cached_property

from msgspec.structs import asdict

from spacetable.bots.calibration import Curve
from spacetable.bots.lookahead import Lookahead
from spacetable.engine import Coach, Message
from spacetable.games.mars.calibration import BUILT_IN_CURVES, fit_curve_by_play
from spacetable.games.mars.reasons import reasons_for
from spacetable.games.mars.rules import MarsState
from spacetable.games.mars.search_evaluator import MarsEvaluator


class MarsCoach(Coach[MarsState]):
    @property
    def method(self) -> Message:
        return Message("coach.method" if self.game.has_built_in_pack else "coach.method.own_pack")

    @cached_property
    def curve(self) -> Curve:
        start = self.game.new_state()
        if self.game.has_built_in_pack:
            return BUILT_IN_CURVES[asdict(self.game.options)["difficulty"]]
        return fit_curve_by_play(start.decks, start.air_minutes, start.artifacts_needed)

    def win_chances(self, state: MarsState) -> list[float]:
        return [self.curve(Lookahead(MarsEvaluator()).value(state))]

    def reasons(self, state: MarsState, seat: int, action: str) -> list[Message]:
        return reasons_for(state, action)
