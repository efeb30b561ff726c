"""Flip Out, as the engine sees it."""

from types import MappingProxyType

from spacetable.engine.race import Tempo
from spacetable.games.dice.game import DiceGame
from spacetable.games.dice.rules import CALL
from spacetable.games.flip_out.coach import FlipOutCoach
from spacetable.games.flip_out.rules import FLIP, FlipOutState, FlipOutView


class FlipOutGame(DiceGame[FlipOutState]):
    id = "flip-out"
    view_type = FlipOutView
    coach_type = FlipOutCoach
    tempos = MappingProxyType({FLIP: Tempo.INSTANT, CALL: Tempo.CONTEST})

    def new_state(self) -> FlipOutState:
        return FlipOutState(self.players)

    @property
    def numbers_wanted(self) -> list[int]:
        return [1]
