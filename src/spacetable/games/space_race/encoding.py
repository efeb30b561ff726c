"""Space Race as numbers."""

from spacetable.engine.encoding import Cells
from spacetable.games.dice.encoding import STEPS_PER_CONTEST, DiceEncoding, hand_progress
from spacetable.games.space_race.game import SpaceRaceGame
from spacetable.games.space_race.rules import WORD, SpaceRaceState


class SpaceRaceEncoding(DiceEncoding[SpaceRaceState]):
    def __init__(self, game: SpaceRaceGame) -> None:
        self._strides = game.options.strides if game.options.variant == "dash" else 0
        most_rounds = len(WORD) * game.players - 1
        super().__init__(game, most_rounds * game.players * (STEPS_PER_CONTEST + self._strides))
        self._letters = self.row("letters", game.players)
        self._has_token = self.row("has_token", game.players)
        self._strides_left = self.row("strides_left", game.players)
        self._is_called = self.number("is_called")

    def lasting(self, state: SpaceRaceState) -> object:
        return state.letters, state.holders, state.strides_left, state.caller

    def write_lasting(self, cells: Cells, state: SpaceRaceState, seats: list[int]) -> None:
        super().write_lasting(cells, state, seats)
        for place, seat in enumerate(seats):
            cells[self._letters[place]] = state.letters[seat] / len(WORD)
            cells[self._has_token[place]] = seat in state.holders
            cells[self._strides_left[place]] = state.strides_left[seat] / (self._strides or 1)
        cells[self._is_called] = state.caller is not None

    def progress(self, state: SpaceRaceState, seat: int) -> float:
        """The letters that the others have, and part of one for being ahead in this round."""
        given = sum(state.letters) - state.letters[seat]
        ahead = 1 if seat in state.holders else hand_progress(state, seat)
        return (given + ahead) / (len(WORD) * (len(state.seats) - 1))


ENCODING = SpaceRaceEncoding
