"""A pack's board and die, laid out for quick look-up."""

from collections import Counter
from functools import lru_cache
from math import cos, sin, tau
from typing import Any

from msgspec import Struct

from spacetable.games.sos.pack import SosPack, line_ends
from spacetable.games.sos.pieces import FACES

_MIDDLE_RING = 0.42


class Line(Struct, frozen=True):
    """A dotted line."""

    name: str
    low: int
    high: int
    red: bool
    bit: int
    ends: int
    """The set of its two spaces."""


class Board:
    """A set is an integer. Space `n` is `1 << n` in a set of spaces, and a line is its `bit`."""

    def __init__(self, pack: SosPack) -> None:
        self._pack = pack
        spec = pack.board
        self.spaces = spec.spaces
        self.edge_spaces = range(1, spec.edge_spaces + 1)

        red = {line_ends(name) for name in spec.red_lines}
        joins = sorted(filter(None, map(line_ends, spec.red_lines + spec.yellow_lines)))
        self.lines = tuple(
            Line(f"{low}-{high}", low, high, (low, high) in red, 1 << index, 1 << low | 1 << high)
            for index, (low, high) in enumerate(joins)
        )

        self.borders: dict[int, dict[int, Line]] = {space: {} for space in self.spaces}
        """For each space, its neighbours in rising order and the line to each."""
        for line in self.lines:
            self.borders[line.low][line.high] = line
            self.borders[line.high][line.low] = line

        self.neighbours = toggled([0] * self.spaces.stop, *self.lines)
        self.last_exit = {
            space: {
                0: sum(line.bit for line in borders.values()),
                **{1 << other: line.bit for other, line in borders.items()},
            }
            for space, borders in self.borders.items()
        }
        """For a space with no way out or only one: the lines on which a comet would leave none."""

        self.die = Counter(FACES[name] for name in pack.die.faces)
        """Each face, and how many sides show it."""

    def centre(self, space: int) -> complex:
        """Where a space is drawn, on a round deck of radius 1. Imaginary is down."""
        edge = len(self.edge_spaces)
        middle = len(self.spaces) - edge
        if space <= edge:
            turn, radius = (space - 0.5) / edge, 1.0
        else:
            turn, radius = (space - edge - 0.5) / middle, _MIDDLE_RING if middle > 1 else 0.0
        return complex(radius * sin(turn * tau), -radius * cos(turn * tau))

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker gets the board that it has already, and all that it has worked out for it."""
        return board_of, (self._pack,)


def toggled(ways: list[int], *lines: Line) -> list[int]:
    """Each space's neighbours, with those across `lines` added or taken away."""
    ways = ways.copy()
    for line in lines:
        ways[line.low] ^= 1 << line.high
        ways[line.high] ^= 1 << line.low
    return ways


@lru_cache(maxsize=16)
def board_of(pack: SosPack) -> Board:
    return Board(pack)
