"""Mars Exploration as numbers.

The map has no edge, so it is written twice: in full, as a row for each tile that says where it
lies, and as a small window round the explorer, which is easier to learn from.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeVar

from spacetable.engine.encoding import Cells, Encoding
from spacetable.games.mars.decks import DRIVE, LAY, LEAVE, MOVE, PLACE, STOP, VENT, Decks
from spacetable.games.mars.effects import Kind
from spacetable.games.mars.expedition import (
    AIR_AND_WEIGHT_MINUTES,
    FULL_TANK_MINUTES,
    Phase,
    Placing,
)
from spacetable.games.mars.game import MarsGame
from spacetable.games.mars.gear import BUGGY_TRIPS, STEP_MINUTES
from spacetable.games.mars.grid import SIDES, Cell, Paths, coordinates
from spacetable.games.mars.rules import LAST_TURN, STEPS_PER_TURN, MarsState

Key = TypeVar("Key")

STEPS_PER_LONG_TURN = 10
MOST_EFFECTS = 6
MOST_HOURS = 9
REACH = 3
"""How many cells the window shows on each side of the explorer."""
WINDOW = 2 * REACH + 1

# The columns of a tile's or an item's row. A tile is held while the map is being shuffled.
IN_DECK, HELD, ON_MAP, EAST, SOUTH, MARKED = range(6)
"""`MARKED` is the tile that the explorer came from, or an item that was used in this turn."""
# The columns of the window. There and in a tile's row, one for each side follows.
HAS_TILE, HAS_SHIP, HAS_ITEM, HAS_ARTIFACT = range(4)


class MarsEncoding(Encoding[MarsState]):
    def __init__(self, game: MarsGame) -> None:
        decks = game.new_state().decks
        max_steps = LAST_TURN * STEPS_PER_LONG_TURN
        super().__init__(game, _actions(decks), _chance_actions(decks), max_steps)

        self._phase = self._cell_each("phase", list(Phase))
        self._stage = self._cell_each("stage", [Phase.MOVING, Phase.PICKING_UP, None])
        self._supplies = self.row("supplies", 5)
        self._turn = self.row("turn", 8)

        self._abilities = self._cell_each("abilities", decks.abilities)
        self._items = self._row_each("items", decks.items, MARKED + 1)
        self._event = self._cell_each("event", decks.events)
        self._event_deck = self._cell_each("event_deck", decks.events)
        self._todo = self.grid("todo", MOST_EFFECTS, len(Kind) + 1)
        self._kinds = {kind: column for column, kind in enumerate(Kind)}
        self._ability_shares = {
            ability: number / len(decks.abilities)
            for number, ability in enumerate(decks.abilities, start=1)
        }

        self._tiles = self._row_each("tiles", decks.tiles, MARKED + 1 + len(SIDES))
        self._window = self.grid("window", WINDOW, WINDOW, HAS_ARTIFACT + 1 + len(SIDES))
        self._in_hand = self._cell_each("in_hand", decks.tiles)
        self._placing = self.row("placing", 7 + len(SIDES))

    def write(self, cells: Cells, state: MarsState, seats: list[int]) -> None:
        self._write_explorer(cells, state)
        self._write_cards(cells, state)
        self._write_map(cells, state)
        if state.placing is not None:
            self._write_placing(cells, state.placing, state.here)

    def _write_explorer(self, cells: Cells, state: MarsState) -> None:
        cells[self._phase[state.phase]] = cells[self._stage[state.stage]] = 1
        supplies = (
            max(0, state.air_minutes) / FULL_TANK_MINUTES,
            state.limit_minutes / AIR_AND_WEIGHT_MINUTES,
            min(1, state.gear.load_minutes / AIR_AND_WEIGHT_MINUTES),
            min(1, state.gear.artifacts / state.artifacts_needed),
            state.buggy_trips / BUGGY_TRIPS,
        )
        turn = (
            state.turn / LAST_TURN,
            state.steps / STEPS_PER_TURN,
            state.move_minutes / STEP_MINUTES,
            state.has_driven,
            state.free_now,
            state.free_next,
            state.skips_move,
            state.may_vent,
        )
        _fill(cells, self._supplies, supplies)
        _fill(cells, self._turn, turn)

    def _write_cards(self, cells: Cells, state: MarsState) -> None:
        for ability in state.gear.abilities:
            cells[self._abilities[ability]] = 1
        _mark(cells, self._items, IN_DECK, state.item_deck)
        _mark(cells, self._items, HELD, state.gear.items)
        _mark(cells, self._items, MARKED, state.used)
        for event in state.event_deck:
            cells[self._event_deck[event]] = 1
        if state.event is not None and state.chosen is None:
            cells[self._event[state.event]] = 1
        for row, effect in zip(self._todo, state.todo, strict=False):
            cells[row[self._kinds[effect.kind]]] = 1
            cells[row[-1]] = self._ability_shares.get(effect.ability, effect.hours / MOST_HOURS)

    def _write_map(self, cells: Cells, state: MarsState) -> None:
        _mark(cells, self._tiles, IN_DECK, state.terrain.stack)
        _mark(cells, self._tiles, HELD, state.lifted)
        for cell, ground in state.terrain.cells.items():
            east, south = coordinates(cell - state.here)
            tile = self._tiles[ground.tile]
            for row in (tile, *(self._items[item] for item in ground.items)):
                cells[row[ON_MAP]] = 1
                cells[row[EAST]], cells[row[SOUTH]] = _squeezed(east), _squeezed(south)
            cells[tile[MARKED]] = cell == state.previous
            _write_paths(cells, tile, ground.paths)
            if abs(east) <= REACH and abs(south) <= REACH:
                pane = self._window[(south + REACH) * WINDOW + east + REACH]
                cells[pane[HAS_TILE]] = 1
                cells[pane[HAS_SHIP]] = ground.tile == state.decks.ship
                for item in ground.items:
                    cells[pane[HAS_ITEM]] = 1
                    if state.decks.items[item].artifact:
                        cells[pane[HAS_ARTIFACT]] = 1
                _write_paths(cells, pane, ground.paths)

    def _write_placing(self, cells: Cells, placing: Placing, here: Cell) -> None:
        if placing.tile is not None:
            cells[self._in_hand[placing.tile]] = 1
        east, south = coordinates(0j if placing.cell is None else placing.cell - here)
        stride = placing.stride
        values = (
            placing.cell is not None,
            _squeezed(east),
            _squeezed(south),
            placing.at_random,
            stride is not None,
            stride.minutes / STEP_MINUTES if stride else 0,
            stride is not None and stride.gait == "drove",
        )
        _fill(cells, self._placing[: -len(SIDES)], values)
        _write_paths(cells, self._placing, placing.joins)

    def _cell_each(self, name: str, keys: Collection[Key]) -> dict[Key, int]:
        return dict(zip(keys, self.row(name, len(keys)), strict=True))

    def _row_each(self, name: str, cards: Collection[str], width: int) -> dict[str, range]:
        return dict(zip(cards, self.grid(name, len(cards), width), strict=True))


def _actions(decks: Decks) -> Iterator[str]:
    yield from (STOP, VENT, LEAVE)
    by_card = (decks.resolve, decks.use, decks.take, decks.drop, decks.discard)
    for actions in (MOVE, DRIVE, PLACE, LAY, *by_card):
        yield from actions.values()


def _chance_actions(decks: Decks) -> Iterator[str]:
    for draws in (decks.draw_ability, decks.draw_tile, decks.draw_event, decks.draw_item):
        yield from (action for action, _ in draws.values())
    yield from LAY.values()
    # A shuffled map grows from the explorer's tile, so it reaches no further than all in a line.
    reach = len(decks.tiles) - 1
    for east in range(-reach, reach + 1):
        rest = reach - abs(east)
        yield from (f"spot {east} {south}" for south in range(-rest, rest + 1))


def _squeezed(offset: int) -> float:
    """Any distance as a number between 0 and 1, with 0.5 for none."""
    return 0.5 + 0.5 * offset / (abs(offset) + REACH)


def _fill(cells: Cells, row: range, values: Iterable[float]) -> None:
    for cell, value in zip(row, values, strict=True):
        cells[cell] = value


def _mark(cells: Cells, rows: dict[str, range], column: int, cards: Iterable[str]) -> None:
    for card in cards:
        cells[rows[card][column]] = 1


def _write_paths(cells: Cells, row: range, paths: Paths) -> None:
    for column, side in enumerate(SIDES, start=-len(SIDES)):
        if paths & side.bit:
            cells[row[column]] = 1


ENCODING = MarsEncoding
