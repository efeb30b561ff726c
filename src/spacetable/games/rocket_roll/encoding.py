"""Rocket Roll as numbers."""

from spacetable.engine.encoding import Cells
from spacetable.games.dice.encoding import STEPS_PER_FOUR, DiceEncoding, hand_progress
from spacetable.games.dice.rules import NUMBERS
from spacetable.games.rocket_roll.game import RocketRollGame
from spacetable.games.rocket_roll.rules import RocketRollState


class RocketRollEncoding(DiceEncoding[RocketRollState]):
    def __init__(self, game: RocketRollGame) -> None:
        self._tokens = len(NUMBERS) * game.players
        super().__init__(game, self._tokens * STEPS_PER_FOUR)
        self._middle = self.row("middle", len(NUMBERS))
        self._taken = self.row("taken", game.players)

    def lasting(self, state: RocketRollState) -> object:
        return state.middle, state.taken

    def write_lasting(self, cells: Cells, state: RocketRollState, seats: list[int]) -> None:
        super().write_lasting(cells, state, seats)
        for cell, left in enumerate(state.middle, self._middle.start):
            cells[cell] = left / len(seats)
        for cell, seat in enumerate(seats, self._taken.start):
            cells[cell] = len(state.taken[seat]) / self._tokens

    def progress(self, state: RocketRollState, seat: int) -> float:
        return (len(state.taken[seat]) + hand_progress(state, seat)) / self._tokens


ENCODING = RocketRollEncoding
