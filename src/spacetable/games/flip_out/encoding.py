"""Flip Out as numbers. The token that shows is what every seat wants."""

from spacetable.engine.encoding import Cells
from spacetable.games.dice.encoding import STEPS_PER_CONTEST, DiceEncoding, hand_progress
from spacetable.games.dice.rules import NUMBERS
from spacetable.games.flip_out.game import FlipOutGame
from spacetable.games.flip_out.rules import TOKENS, TOKENS_PER_NUMBER, FlipOutState

ALL_TOKENS = len(NUMBERS) * TOKENS_PER_NUMBER


class FlipOutEncoding(DiceEncoding[FlipOutState]):
    def __init__(self, game: FlipOutGame) -> None:
        super().__init__(game, ALL_TOKENS * game.players * STEPS_PER_CONTEST, TOKENS)
        self._face_down = self.row("face_down", len(NUMBERS))
        self._taken = self.row("taken", game.players)

    def lasting(self, state: FlipOutState) -> object:
        return state.showing, state.face_down, state.taken

    def write_lasting(self, cells: Cells, state: FlipOutState, seats: list[int]) -> None:
        super().write_lasting(cells, state, seats)
        for cell, left in enumerate(state.face_down, self._face_down.start):
            cells[cell] = left / TOKENS_PER_NUMBER
        for cell, seat in enumerate(seats, self._taken.start):
            cells[cell] = len(state.taken[seat]) / ALL_TOKENS

    def progress(self, state: FlipOutState, seat: int) -> float:
        return (len(state.taken[seat]) + hand_progress(state, seat)) / ALL_TOKENS


ENCODING = FlipOutEncoding
