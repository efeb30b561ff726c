"""Flip Out, as the engine sees it."""

from types import MappingProxyType

from spacetable.engine.game import Box
from spacetable.engine.race import Tempo
from spacetable.games.dice.game import DiceGame
from spacetable.games.dice.rules import CALL
from spacetable.games.flip_out.coach import FlipOutCoach
from spacetable.games.flip_out.first_game import FIRST_GAME
from spacetable.games.flip_out.rules import FLIP, FlipOutState, FlipOutView
from spacetable.games.flip_out.stickers import STICKERS


class FlipOutGame(DiceGame[FlipOutState], has_screen=True):
    id = "flip-out"
    box = Box(min_players=2, max_players=4, min_age=6, minutes=13)
    view_type = FlipOutView
    first_game = FIRST_GAME
    stickers = STICKERS
    coach_type = FlipOutCoach
    tempos = MappingProxyType({FLIP: Tempo.INSTANT, CALL: Tempo.CONTEST})

    def new_state(self) -> FlipOutState:
        return FlipOutState(self.players)

    @property
    def numbers_wanted(self) -> list[int]:
        return [1]
