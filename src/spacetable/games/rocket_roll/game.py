"""Rocket Roll, as the engine sees it."""

from types import MappingProxyType

from spacetable.engine.game import Box
from spacetable.engine.race import Tempo
from spacetable.games.dice.game import DiceGame
from spacetable.games.dice.rules import CALL, START
from spacetable.games.rocket_roll.coach import RocketRollCoach
from spacetable.games.rocket_roll.first_game import FIRST_GAME
from spacetable.games.rocket_roll.rules import RocketRollState, RocketRollView
from spacetable.games.rocket_roll.stickers import STICKERS


class RocketRollGame(DiceGame[RocketRollState], has_screen=True):
    id = "rocket-roll"
    box = Box(min_players=2, max_players=4, min_age=6, minutes=4)
    view_type = RocketRollView
    first_game = FIRST_GAME
    stickers = STICKERS
    coach_type = RocketRollCoach
    tempos = MappingProxyType({START: Tempo.COUNTDOWN, CALL: Tempo.CONTEST})

    def new_state(self) -> RocketRollState:
        return RocketRollState(self.players)
