"""Star Count as numbers."""

from spacetable.engine.encoding import Cells
from spacetable.games.dice.encoding import STEPS_PER_FOUR, DiceEncoding
from spacetable.games.dice.rules import NUMBERS
from spacetable.games.star_count.game import StarCountGame
from spacetable.games.star_count.rules import StarCountState


class StarCountEncoding(DiceEncoding[StarCountState]):
    def __init__(self, game: StarCountGame) -> None:
        most_rounds = (game.options.wins - 1) * game.players + 1
        super().__init__(game, most_rounds * game.players * len(NUMBERS) * STEPS_PER_FOUR)
        self._face_up = self.grid("face_up", game.players, len(NUMBERS))
        self._wins = self.row("wins", game.players)

    def write(self, cells: Cells, state: StarCountState, seats: list[int]) -> None:
        super().write(cells, state, seats)
        for place, seat in enumerate(seats):
            for number in state.face_up[seat]:
                cells[self._face_up[place][number - 1]] = 1
            cells[self._wins[place]] = state.wins[seat] / state.options.wins


ENCODING = StarCountEncoding
