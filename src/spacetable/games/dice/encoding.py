"""The dice as numbers. Each game adds its tokens."""

from collections.abc import Iterable

from spacetable.engine.encoding import Cells, Encoding
from spacetable.games.dice.game import DiceGame
from spacetable.games.dice.rules import (
    FACES,
    NUMBERS,
    POSITIONS,
    THROWS,
    Dice,
    DiceState,
    DiceStateT,
    changed,
)

STEPS_PER_FOUR = 50
"""Several times the throws that one seat needs for four of a given number."""
STEPS_PER_CONTEST = 25
"""For each seat, where the first four of a kind ends everyone's throwing."""


class _HandCells(dict[Dice, list[int]]):
    """The cells that one seat's dice mark. Each hand's are worked out only once."""

    def __init__(self, start: int) -> None:
        self._start = start

    def __missing__(self, dice: Dice) -> list[int]:
        shown = (at * len(NUMBERS) + number - 1 for at, number in enumerate(dice) if number)
        return self.setdefault(dice, [self._start + cell for cell in shown])


class DiceEncoding(Encoding[DiceStateT]):
    def __init__(
        self, game: DiceGame[DiceStateT], max_steps: int, other_chances: Iterable[str] = ()
    ) -> None:
        super().__init__(game, [*THROWS, *game.tempos], [*FACES, *other_chances], max_steps)
        rows = self.grid("dice", game.players, len(POSITIONS), len(NUMBERS))
        self._hands = [_HandCells(first.start) for first in rows[:: len(POSITIONS)]]
        self._falling = self.grid("falling", game.players, len(POSITIONS))
        self._wanted = self.grid("wanted", game.players, len(NUMBERS))
        self._is_racing = self.number("is_racing")

    def write_lasting(self, cells: Cells, state: DiceStateT, seats: list[int]) -> None:
        for place, seat in enumerate(seats):
            before = self._wanted[place].start - 1
            for number in state.wanted(seat):
                cells[before + number] = 1.0

    def write(self, cells: Cells, state: DiceStateT, seats: list[int]) -> None:
        for place, seat in enumerate(seats):
            dice = state.dice[seat]
            if state.falling and seat == state.thrower:
                for position in state.falling:
                    dice = changed(dice, position, 0)
                    cells[self._falling[place][position]] = 1.0
            for cell in self._hands[place][dice]:
                cells[cell] = 1.0
        if state.is_racing:
            cells[self._is_racing] = 1.0


def hand_progress(state: DiceState, seat: int) -> float:
    """Towards the next four of a kind. It stays below 1, so that claiming one is progress too."""
    alike = max(map(state.dice[seat].count, state.wanted(seat)), default=0)
    return alike / (len(POSITIONS) + 1) if state.is_racing else 0.0
