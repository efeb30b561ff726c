"""Mars Exploration as numbers.

The map has no edge, so it is written twice: in full, as a row for each tile that says where it
lies, and as a small window round the explorer, which is easier to learn from.
"""

from array import array
from collections.abc import Collection, Iterator
from functools import lru_cache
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
from spacetable.games.mars.grid import ANY_SIDE, SIDES, Cell, Paths, coordinates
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


class DeckCells:
    """Marks the cards of a deck, whose cells are evenly spaced. A deck seldom changes."""

    def __init__(self, cells: dict[str, int]) -> None:
        self._places = {card: place for place, card in enumerate(cells)}
        first, *others = cells.values() or [0]
        step = others[0] - first if others else 1
        self._cells = slice(first, first + step * len(cells), step)
        self._blank = array("f", [0]) * len(cells)
        self._last: tuple[tuple[str, ...], array[float]] = (), self._blank

    def write(self, cells: Cells, deck: tuple[str, ...]) -> None:
        known, marks = self._last
        if deck is not known:
            places, marks = self._places, self._blank[:]
            for card in deck:
                marks[places[card]] = 1.0
            self._last = deck, marks
        cells[self._cells] = marks


class MarsEncoding(Encoding[MarsState]):
    def __init__(self, game: MarsGame) -> None:
        decks = game.new_state().decks
        max_steps = LAST_TURN * STEPS_PER_LONG_TURN
        super().__init__(game, _actions(decks), _chance_actions(decks), max_steps)

        self._phase = self._cell_each("phase", list(Phase))
        self._stage = self._cell_each("stage", [Phase.MOVING, Phase.PICKING_UP, None])
        self._supplies_and_turn = slice(self.row("supplies", 5).start, self.row("turn", 8).stop)

        self._abilities = self._cell_each("abilities", decks.abilities)
        self._items = self._row_each("items", decks.items, MARKED + 1)
        self._event = self._cell_each("event", decks.events)
        self._event_deck = DeckCells(self._cell_each("event_deck", decks.events))
        self._todo = self.grid("todo", MOST_EFFECTS, len(Kind) + 1)
        self._kinds = {kind: column for column, kind in enumerate(Kind)}
        self._ability_shares = {
            ability: number / len(decks.abilities)
            for number, ability in enumerate(decks.abilities, start=1)
        }

        self._tiles = self._row_each("tiles", decks.tiles, MARKED + 1 + len(SIDES))
        panes = self.grid("window", WINDOW, WINDOW, HAS_ARTIFACT + 1 + len(SIDES))
        offsets = range(-REACH, REACH + 1)
        around = [complex(east, south) for south in offsets for east in offsets]
        self._window = {cell: pane.start for cell, pane in zip(around, panes, strict=True)}
        self._in_hand = self._cell_each("in_hand", decks.tiles)
        self._placing = self.row("placing", 7 + len(SIDES))

        self._item_deck = DeckCells({item: row[IN_DECK] for item, row in self._items.items()})
        self._tile_deck = DeckCells({tile: row[IN_DECK] for tile, row in self._tiles.items()})

    def lasting(self, state: MarsState) -> object:
        return state.gear.abilities

    def write_lasting(self, cells: Cells, state: MarsState, seats: list[int]) -> None:
        for ability in state.gear.abilities:
            cells[self._abilities[ability]] = 1.0

    def write(self, cells: Cells, state: MarsState, seats: list[int]) -> None:
        self._write_explorer(cells, state)
        self._write_cards(cells, state)
        self._write_map(cells, state)
        if state.placing is not None:
            self._write_placing(cells, state.placing, state.here)

    def _write_explorer(self, cells: Cells, state: MarsState) -> None:
        cells[self._phase[state.phase]] = cells[self._stage[state.stage]] = 1.0
        values = [
            max(0, state.air_minutes) / FULL_TANK_MINUTES,
            state.limit_minutes / AIR_AND_WEIGHT_MINUTES,
            min(1, state.gear.load_minutes / AIR_AND_WEIGHT_MINUTES),
            min(1, state.gear.artifacts / state.artifacts_needed),
            state.buggy_trips / BUGGY_TRIPS,
            # The turn
            state.turn / LAST_TURN,
            state.steps / STEPS_PER_TURN,
            state.move_minutes / STEP_MINUTES,
            state.has_driven,
            state.free_now,
            state.free_next,
            state.skips_move,
            state.may_vent,
        ]
        cells[self._supplies_and_turn] = array("f", values)

    def _write_cards(self, cells: Cells, state: MarsState) -> None:
        self._item_deck.write(cells, tuple(state.item_deck))
        for item in state.gear.items:
            cells[self._items[item][HELD]] = 1.0
        for item in state.used:
            cells[self._items[item][MARKED]] = 1.0
        self._event_deck.write(cells, tuple(state.event_deck))
        if state.event is not None and state.chosen is None:
            cells[self._event[state.event]] = 1.0
        if state.todo:
            for row, effect in zip(self._todo, state.todo, strict=False):
                cells[row[self._kinds[effect.kind]]] = 1.0
                share = self._ability_shares.get(effect.ability, effect.hours / MOST_HOURS)
                cells[row.stop - 1 : row.stop] = array("f", [share])

    def _write_map(self, cells: Cells, state: MarsState) -> None:
        self._tile_deck.write(cells, tuple(state.terrain.stack))
        for lifted in state.lifted:
            cells[self._tiles[lifted][HELD]] = 1.0
        here, previous, decks = state.here, state.previous, state.decks
        for cell, ground in state.terrain.cells.items():
            offset, row = cell - here, self._tiles[ground.tile]
            placed = _placed_cells(offset, ground.paths, cell == previous)
            cells[row.start + ON_MAP : row.stop] = placed
            if (pane := self._window.get(offset)) is not None:
                shown = _PANES[ground.paths]
                cells[pane : pane + len(shown)] = shown
                if ground.tile == decks.ship:
                    cells[pane + HAS_SHIP] = 1.0
            for item in ground.items:
                start = self._items[item].start
                cells[start + ON_MAP : start + MARKED] = placed[: MARKED - ON_MAP]
                if pane is not None:
                    cells[pane + HAS_ITEM] = 1.0
                    if decks.items[item].artifact:
                        cells[pane + HAS_ARTIFACT] = 1.0

    def _write_placing(self, cells: Cells, placing: Placing, here: Cell) -> None:
        if placing.tile is not None:
            cells[self._in_hand[placing.tile]] = 1
        east, south = coordinates(0j if placing.cell is None else placing.cell - here)
        stride = placing.stride
        values = [
            placing.cell is not None,
            _squeezed(east),
            _squeezed(south),
            placing.at_random,
            stride is not None,
            stride.minutes / STEP_MINUTES if stride else 0,
            stride is not None and stride.gait == "drove",
            *_path_cells(placing.joins),
        ]
        cells[self._placing.start : self._placing.stop] = array("f", values)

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
    for draws in (decks.all_abilities, decks.all_tiles, decks.all_events, decks.all_items):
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


def _path_cells(paths: Paths) -> list[bool]:
    return [bool(paths & side.bit) for side in SIDES]


@lru_cache(maxsize=8192)
def _placed_cells(offset: Cell, paths: Paths, is_marked: bool) -> "array[float]":
    """A tile's row, from `ON_MAP` on."""
    east, south = coordinates(offset)
    return array("f", [1, _squeezed(east), _squeezed(south), is_marked, *_path_cells(paths)])


_PANES = [array("f", [1, 0, 0, 0, *_path_cells(paths)]) for paths in range(ANY_SIDE + 1)]
"""A cell of the window that has a tile and nothing else, by the tile's paths."""

ENCODING = MarsEncoding
