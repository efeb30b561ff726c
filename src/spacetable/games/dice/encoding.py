"""The dice as numbers. Each game adds its tokens."""

from collections.abc import Iterable

from spacetable.engine.encoding import Cells, Encoding
from spacetable.games.dice.game import DiceGame
from spacetable.games.dice.rules import FACES, NUMBERS, POSITIONS, THROWS, DiceStateT

STEPS_PER_FOUR = 50
"""Several times the throws that one seat needs for four of a given number."""
STEPS_PER_CONTEST = 25
"""For each seat, where the first four of a kind ends everyone's throwing."""


class DiceEncoding(Encoding[DiceStateT]):
    def __init__(
        self, game: DiceGame[DiceStateT], max_steps: int, other_chances: Iterable[str] = ()
    ) -> None:
        super().__init__(game, [*THROWS, *game.tempos], [*FACES, *other_chances], max_steps)
        self._dice = self.grid("dice", game.players, len(POSITIONS), len(NUMBERS))
        self._falling = self.grid("falling", game.players, len(POSITIONS))
        self._wanted = self.grid("wanted", game.players, len(NUMBERS))
        self._is_racing = self.number("is_racing")

    def write(self, cells: Cells, state: DiceStateT, seats: list[int]) -> None:
        for place, seat in enumerate(seats):
            falling = state.falling if seat == state.thrower else ()
            for position, number in enumerate(state.dice[seat]):
                if position in falling:
                    cells[self._falling[place][position]] = 1
                elif number:
                    cells[self._dice[place * len(POSITIONS) + position][number - 1]] = 1
            for number in state.wanted(seat):
                cells[self._wanted[place][number - 1]] = 1
        cells[self._is_racing] = state.is_racing
