"""The map: the tiles that lie on the table, the items on them, and the stack."""

from typing import Self

from msgspec import Struct

from spacetable.games.mars.decks import Pile
from spacetable.games.mars.grid import SIDES, SIDES_OF, Cell, Paths, Side


class Ground(Struct, frozen=True):
    """A placed tile."""

    tile: str
    paths: Paths
    items: tuple[str, ...] = ()


class Terrain:
    __slots__ = ("cells", "stack")

    def __init__(self, stack: Pile) -> None:
        self.cells: dict[Cell, Ground] = {}
        self.stack = stack

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.cells = self.cells.copy()
        twin.stack = self.stack
        return twin

    def put_back(self, tiles: Pile) -> None:
        self.stack = self.stack | tiles

    def joined_sides(self, cell: Cell) -> tuple[Side, ...]:
        """The sides that lead to a placed tile: both edges need a path."""
        return SIDES_OF[self.exits(cell, exploring=False)]

    def ways(self, cell: Cell, *, exploring: bool) -> tuple[Side, ...]:
        """The joined sides, and when `exploring` the open ones too."""
        return SIDES_OF[self.exits(cell, exploring=exploring)]

    def exits(self, cell: Cell, *, exploring: bool) -> Paths:
        """The same, as paths."""
        cells = self.cells
        paths = cells[cell].paths
        for side in SIDES_OF[paths]:
            there = cells.get(cell + side.step)
            if not (exploring if there is None else there.paths & side.facing):
                paths ^= side.bit
        return paths

    def open_sides(self, cell: Cell) -> list[Side]:
        """The sides whose path leads into an empty cell."""
        cells = self.cells
        return [side for side in SIDES_OF[cells[cell].paths] if cell + side.step not in cells]

    def empty_sides(self, cell: Cell) -> list[Side]:
        return [side for side in SIDES if cell + side.step not in self.cells]

    def open_ends(self) -> dict[Cell, Paths]:
        """Each empty cell that a path leads into, with the sides on which it would join."""
        ends: dict[Cell, Paths] = {}
        for cell, ground in self.cells.items():
            for side in SIDES_OF[ground.paths]:
                if (there := cell + side.step) not in self.cells:
                    ends[there] = ends.get(there, 0) | side.facing
        return ends

    def steps_from(self, start: Cell) -> dict[Cell, int]:
        """The fewest steps to each tile that can be walked to, nearest first."""
        cells, steps = self.cells, {start: 0}
        queue = [start]
        for cell in queue:
            for side in SIDES_OF[cells[cell].paths]:
                there = cell + side.step
                if there in cells and there not in steps and cells[there].paths & side.facing:
                    steps[there] = steps[cell] + 1
                    queue.append(there)
        return steps

    def leads_on(self, start: Cell, ship: str) -> bool:
        """Whether a step can be taken, on paths that reach the ship or a tile yet to be drawn."""
        cells, queue = self.cells, [start]
        for cell in queue:
            for side in SIDES_OF[cells[cell].paths]:
                beside = cell + side.step
                there = cells.get(beside)
                if there is None:
                    if self.stack:
                        return True
                elif there.paths & side.facing and beside not in queue:
                    if ship in (there.tile, cells[start].tile):
                        return True
                    queue.append(beside)
        return False

    def find(self, tile: str) -> Cell | None:
        return next((cell for cell, ground in self.cells.items() if ground.tile == tile), None)

    def set_items(self, cell: Cell, items: tuple[str, ...]) -> None:
        ground = self.cells[cell]
        self.cells[cell] = Ground(ground.tile, ground.paths, items)
