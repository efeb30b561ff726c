"""A pack's board and die, laid out for quick look-up."""

from collections import Counter
from functools import lru_cache
from typing import Any, NamedTuple

from spacetable.games.sos.pack import SosPack, line_ends
from spacetable.games.sos.pieces import FACES


class Line(NamedTuple):
    """A dotted line. Sets of lines are integers, in which this one is `bit`."""

    name: str
    low: int
    high: int
    red: bool
    bit: int


class Board:
    def __init__(self, pack: SosPack) -> None:
        self._pack = pack
        spec = pack.board
        self.spaces = spec.spaces
        self.edge_spaces = range(1, spec.edge_spaces + 1)

        red = {line_ends(name) for name in spec.red_lines}
        joins = sorted(filter(None, map(line_ends, spec.red_lines + spec.yellow_lines)))
        self.lines = tuple(
            Line(f"{low}-{high}", low, high, (low, high) in red, 1 << index)
            for index, (low, high) in enumerate(joins)
        )

        self.borders: dict[int, dict[int, Line]] = {space: {} for space in self.spaces}
        """For each space, its neighbours in rising order and the line to each."""
        for line in self.lines:
            self.borders[line.low][line.high] = line
            self.borders[line.high][line.low] = line

        self.die = Counter(FACES[name] for name in pack.die.faces)
        """Each face, and how many sides show it."""

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker gets the board that it has already, and all that it has worked out for it."""
        return board_of, (self._pack,)


@lru_cache(maxsize=16)
def board_of(pack: SosPack) -> Board:
    return Board(pack)
