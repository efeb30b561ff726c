"""The map: the tiles that lie on the table, the items on them, and the stack."""

from typing import NamedTuple, Self

from spacetable.games.mars.grid import SIDES, Cell, Paths, Side


class Ground(NamedTuple):
    """A placed tile."""

    tile: str
    paths: Paths
    items: tuple[str, ...] = ()


class Terrain:
    __slots__ = ("cells", "stack")

    def __init__(self, stack: tuple[str, ...]) -> None:
        self.cells: dict[Cell, Ground] = {}
        self.stack = stack

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.cells = self.cells.copy()
        twin.stack = self.stack
        return twin

    def joined_sides(self, cell: Cell) -> list[Side]:
        """The sides that lead to a placed tile: both edges need a path."""
        return self.ways(cell, exploring=False)

    def ways(self, cell: Cell, *, exploring: bool) -> list[Side]:
        """The joined sides, and when `exploring` the open ones too."""
        cells, paths = self.cells, self.cells[cell].paths
        return [
            side
            for side in SIDES
            if paths & side.bit
            and (there.paths & side.facing if (there := cells.get(cell + side.step)) else exploring)
        ]

    def open_sides(self, cell: Cell) -> list[Side]:
        """The sides whose path leads into an empty cell."""
        cells, paths = self.cells, self.cells[cell].paths
        return [side for side in SIDES if paths & side.bit and cell + side.step not in cells]

    def empty_sides(self, cell: Cell) -> list[Side]:
        return [side for side in SIDES if cell + side.step not in self.cells]

    def open_ends(self) -> dict[Cell, Paths]:
        """Each empty cell that a path leads into, with the sides on which it would join."""
        ends: dict[Cell, Paths] = {}
        for cell in self.cells:
            for side in self.open_sides(cell):
                ends[cell + side.step] = ends.get(cell + side.step, 0) | side.facing
        return ends

    def steps_from(self, start: Cell) -> dict[Cell, int]:
        """The fewest steps to each tile that can be walked to, nearest first."""
        cells, steps = self.cells, {start: 0}
        queue = [start]
        # A search spends much of its time here, so no list of sides is made.
        for cell in queue:
            paths = cells[cell].paths
            for _, step, bit, facing in SIDES:
                is_new = paths & bit and (there := cell + step) in cells and there not in steps
                if is_new and cells[there].paths & facing:
                    steps[there] = steps[cell] + 1
                    queue.append(there)
        return steps

    def leads_on(self, start: Cell, ship: str) -> bool:
        """Whether a step can be taken, on paths that reach the ship or a tile yet to be drawn."""
        if self.stack and self.open_sides(start):
            return True
        reached = self.steps_from(start)
        return len(reached) > 1 and any(
            self.cells[cell].tile == ship or (self.stack and self.open_sides(cell))
            for cell in reached
        )

    def find(self, tile: str) -> Cell | None:
        return next((cell for cell, ground in self.cells.items() if ground.tile == tile), None)

    def set_items(self, cell: Cell, items: tuple[str, ...]) -> None:
        self.cells[cell] = self.cells[cell]._replace(items=items)
