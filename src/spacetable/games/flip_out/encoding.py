"""Flip Out as numbers. The token that shows is what every seat wants."""

from spacetable.engine.encoding import Cells
from spacetable.games.dice.encoding import STEPS_PER_CONTEST, DiceEncoding
from spacetable.games.dice.rules import NUMBERS
from spacetable.games.flip_out.game import FlipOutGame
from spacetable.games.flip_out.rules import TOKENS, TOKENS_PER_NUMBER, FlipOutState

ALL_TOKENS = len(NUMBERS) * TOKENS_PER_NUMBER


class FlipOutEncoding(DiceEncoding[FlipOutState]):
    def __init__(self, game: FlipOutGame) -> None:
        super().__init__(game, ALL_TOKENS * game.players * STEPS_PER_CONTEST, TOKENS)
        self._face_down = self.row("face_down", len(NUMBERS))
        self._taken = self.row("taken", game.players)

    def write(self, cells: Cells, state: FlipOutState, seats: list[int]) -> None:
        super().write(cells, state, seats)
        for cell, left in zip(self._face_down, state.face_down, strict=True):
            cells[cell] = left / TOKENS_PER_NUMBER
        for cell, seat in zip(self._taken, seats, strict=True):
            cells[cell] = len(state.taken[seat]) / ALL_TOKENS


ENCODING = FlipOutEncoding
