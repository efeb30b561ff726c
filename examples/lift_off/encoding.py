"""Lift-Off as numbers, which only the adapters need."""

from spacetable.engine.encoding import Cells, Encoding

from .game import LiftOffGame
from .rules import LiftOffState


class LiftOffEncoding(Encoding[LiftOffState]):
    def __init__(self, game: LiftOffGame) -> None:
        dice = [f"die {face}" for face in range(1, 7)]
        super().__init__(game, actions=["pump", "stow"], chance_actions=dice, max_steps=2000)
        self._fuel = self.row("tanks_and_pumped", game.players + 1)

    def write(self, cells: Cells, state: LiftOffState, seats: list[int]) -> None:
        amounts = [*(state.tanks[seat] for seat in seats), state.pumped]
        for cell, fuel in zip(self._fuel, amounts, strict=True):
            cells[cell] = min(1, fuel / state.full_tank)


ENCODING = LiftOffEncoding
