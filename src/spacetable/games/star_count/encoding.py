"""Star Count as numbers."""

from spacetable.engine.encoding import Cells
from spacetable.games.dice.encoding import STEPS_PER_FOUR, DiceEncoding, hand_progress
from spacetable.games.dice.rules import NUMBERS
from spacetable.games.star_count.game import StarCountGame
from spacetable.games.star_count.rules import StarCountState


class StarCountEncoding(DiceEncoding[StarCountState]):
    def __init__(self, game: StarCountGame) -> None:
        most_rounds = (game.options.wins - 1) * game.players + 1
        super().__init__(game, most_rounds * game.players * len(NUMBERS) * STEPS_PER_FOUR)
        self._face_up = self.grid("face_up", game.players, len(NUMBERS))
        self._wins = self.row("wins", game.players)

    def lasting(self, state: StarCountState) -> object:
        return state.face_up, state.wins

    def write_lasting(self, cells: Cells, state: StarCountState, seats: list[int]) -> None:
        super().write_lasting(cells, state, seats)
        for place, seat in enumerate(seats):
            for number in state.face_up[seat]:
                cells[self._face_up[place][number - 1]] = 1
            cells[self._wins[place]] = state.wins[seat] / state.options.wins

    def progress(self, state: StarCountState, seat: int) -> float:
        """A round is its six tokens, and then saying so."""
        turned = len(NUMBERS) - len(state.face_up[seat]) if state.is_racing else 0
        of_round = (turned + hand_progress(state, seat)) / (len(NUMBERS) + 1)
        return (state.wins[seat] + of_round) / state.options.wins


ENCODING = StarCountEncoding
