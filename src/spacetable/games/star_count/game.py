"""Star Count, as the engine sees it."""

from types import MappingProxyType

from spacetable.engine.game import Box
from spacetable.engine.race import Tempo
from spacetable.games.dice.game import DiceGame
from spacetable.games.dice.rules import CALL, NUMBERS, START
from spacetable.games.star_count.coach import StarCountCoach
from spacetable.games.star_count.first_game import FIRST_GAME
from spacetable.games.star_count.rules import DONE, StarCountOptions, StarCountState, StarCountView
from spacetable.games.star_count.stickers import STICKERS


class StarCountGame(DiceGame[StarCountState], has_screen=True):
    id = "star-count"
    box = Box(min_players=2, max_players=4, min_age=6, minutes=3)
    options_type = StarCountOptions
    options: StarCountOptions
    view_type = StarCountView
    first_game = FIRST_GAME
    stickers = STICKERS
    coach_type = StarCountCoach
    tempos = MappingProxyType({START: Tempo.COUNTDOWN, CALL: Tempo.CLAIM, DONE: Tempo.CONTEST})

    def new_state(self) -> StarCountState:
        return StarCountState(self.players, self.options)

    @property
    def numbers_wanted(self) -> list[int]:
        return [left if self.options.order == "any" else 1 for left in reversed(NUMBERS)]
