"""Rocket Roll as numbers."""

from spacetable.engine.encoding import Cells
from spacetable.games.dice.encoding import STEPS_PER_FOUR, DiceEncoding
from spacetable.games.dice.rules import NUMBERS
from spacetable.games.rocket_roll.game import RocketRollGame
from spacetable.games.rocket_roll.rules import RocketRollState


class RocketRollEncoding(DiceEncoding[RocketRollState]):
    def __init__(self, game: RocketRollGame) -> None:
        self._tokens = len(NUMBERS) * game.players
        super().__init__(game, self._tokens * STEPS_PER_FOUR)
        self._middle = self.row("middle", len(NUMBERS))
        self._taken = self.row("taken", game.players)

    def write(self, cells: Cells, state: RocketRollState, seats: list[int]) -> None:
        super().write(cells, state, seats)
        for cell, left in zip(self._middle, state.middle, strict=True):
            cells[cell] = left / len(seats)
        for cell, seat in zip(self._taken, seats, strict=True):
            cells[cell] = len(state.taken[seat]) / self._tokens


ENCODING = RocketRollEncoding
