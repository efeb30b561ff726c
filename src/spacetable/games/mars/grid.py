"""The square grid, and the paths on a tile."""

from typing import TypeAlias

from msgspec import Struct

Cell: TypeAlias = complex
"""East is real and south imaginary, so a step is an addition and the grid has no edge."""

Paths: TypeAlias = int
"""The sides of a tile that have a path, as a sum of `Side.bit`."""


class Side(Struct, frozen=True, cache_hash=True):
    letter: str
    step: complex
    bit: Paths
    facing: Paths
    """The bit of the neighbour's side that touches this one."""


SIDES = (
    Side("n", -1j, 1, 4),
    Side("e", 1 + 0j, 2, 8),
    Side("s", 1j, 4, 1),
    Side("w", -1 + 0j, 8, 2),
)
SIDE = {side.letter: side for side in SIDES}
ANY_SIDE: Paths = 15

SIDES_OF = [tuple(side for side in SIDES if paths & side.bit) for paths in range(ANY_SIDE + 1)]

LETTERS = {
    paths: "".join(side.letter for side in SIDES_OF[paths]) for paths in range(1, ANY_SIDE + 1)
}
PATHS = {letters: paths for paths, letters in LETTERS.items()}

TURNINGS: dict[str, tuple[Paths, ...]] = {
    "dead end": (PATHS["n"], PATHS["e"], PATHS["s"], PATHS["w"]),
    "bend": (PATHS["ne"], PATHS["es"], PATHS["sw"], PATHS["nw"]),
    "straight": (PATHS["ns"], PATHS["ew"]),
    "fork": (PATHS["nes"], PATHS["esw"], PATHS["nsw"], PATHS["new"]),
    "crossing": (ANY_SIDE,),
}
"""The different ways in which a tile of each shape can lie, clockwise."""


def turnings_by_join(shape: str) -> list[tuple[Paths, ...]]:
    """For each set of sides, the turnings that have a path on one of them."""
    turnings = TURNINGS[shape]
    return [tuple(paths for paths in turnings if paths & joins) for joins in range(ANY_SIDE + 1)]


def coordinates(cell: Cell) -> tuple[int, int]:
    return int(cell.real), int(cell.imag)
