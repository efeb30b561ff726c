"""The pieces of a game of Mars Exploration, and the small changes that its rules are made of."""

from enum import StrEnum, auto
from typing import Self

from msgspec import Struct

from spacetable.engine import Events, Outcome, State, tell
from spacetable.games.mars.decks import Decks, Pile, without
from spacetable.games.mars.effects import Effect
from spacetable.games.mars.gear import HOUR, Gear, empty_handed
from spacetable.games.mars.grid import ANY_SIDE, Cell, Paths, Side
from spacetable.games.mars.terrain import Terrain

FULL_TANK_MINUTES = 570
LEAST_AIR_MINUTES = 30
AIR_AND_WEIGHT_MINUTES = 10 * HOUR


class Phase(StrEnum):
    # Chance is due.
    SUITING_UP = auto()
    LANDING = auto()
    UNEARTHING = auto()
    DRAWING_TILE = auto()
    SCATTERING = auto()
    SPINNING = auto()
    DRAWING_EVENT = auto()
    DRAWING_ITEM = auto()
    # The player is.
    MOVING = auto()
    PLACING = auto()
    TURNING = auto()
    READING = auto()
    SHOVED = auto()
    DISCARDING = auto()
    SETTLING = auto()
    PICKING_UP = auto()

    OVER = auto()


# Bare names, since before Python 3.12 it is slow to get a member from its enum.
SUITING_UP, LANDING, DRAWING_TILE = Phase.SUITING_UP, Phase.LANDING, Phase.DRAWING_TILE
UNEARTHING, SCATTERING, SPINNING = Phase.UNEARTHING, Phase.SCATTERING, Phase.SPINNING
DRAWING_EVENT, DRAWING_ITEM = Phase.DRAWING_EVENT, Phase.DRAWING_ITEM
MOVING, PLACING, TURNING = Phase.MOVING, Phase.PLACING, Phase.TURNING
READING, SHOVED, DISCARDING = Phase.READING, Phase.SHOVED, Phase.DISCARDING
SETTLING, PICKING_UP, OVER = Phase.SETTLING, Phase.PICKING_UP, Phase.OVER


class Stride(Struct, frozen=True):
    """How a step is taken. `gait` is the key of the sentence that tells of it."""

    minutes: int
    gait: str = "walked"


class Placing(Struct, frozen=True):
    """A tile on its way to the map. What is None has yet to be drawn or picked."""

    tile: str | None = None
    cell: Cell | None = None
    joins: Paths = ANY_SIDE
    """The tile must have a path on one of these sides."""
    at_random: bool = False
    stride: Stride | None = None
    """The step on to it, if one follows."""


class Expedition(State):
    """All that a position holds. `MarsState` adds the turn, and `consequences` the effects."""

    __slots__ = (
        "actors",
        "air_minutes",
        "artifacts_needed",
        "buggy_trips",
        "chosen",
        "decks",
        "event",
        "event_deck",
        "free_next",
        "free_now",
        "gear",
        "has_driven",
        "here",
        "item_deck",
        "lifted",
        "limit_minutes",
        "may_vent",
        "outcome",
        "phase",
        "placing",
        "previous",
        "shove_minutes",
        "skips_move",
        "stage",
        "steps",
        "terrain",
        "todo",
        "turn",
        "unearthed",
        "used",
    )

    actors: tuple[int, ...]
    outcome: Outcome | None

    def __init__(
        self, decks: Decks, air_minutes: int, artifacts_needed: int, unearthed: int = 0
    ) -> None:
        self.decks = decks
        self.artifacts_needed = artifacts_needed
        self.unearthed = unearthed
        """How many artifacts lie on the first tile at the start."""
        self.phase = SUITING_UP
        self.actors = ()
        self.outcome = None

        self.air_minutes = air_minutes
        self.limit_minutes = AIR_AND_WEIGHT_MINUTES - air_minutes
        self.may_vent = True
        self.gear = empty_handed(decks, ())
        self.buggy_trips = 0
        self.item_deck = decks.all_items

        self.terrain = Terrain(decks.all_tiles)
        self.here: Cell = 0j
        self.previous: Cell | None = None
        self.placing: Placing | None = None
        self.lifted: Pile = {}
        """The tiles that are being rearranged."""

        self.event_deck = decks.all_events
        self.event: str | None = None
        self.chosen: str | None = None
        """The ability whose outcome applied to the latest event, or "" for the plain one."""
        self.todo: tuple[Effect, ...] = ()
        self.shove_minutes = 0

        self.turn = 0
        self.stage: Phase | None = None
        """The part of the turn that follows when `todo` is done, or None for a new turn."""
        self.steps = 0
        self.has_driven = False
        self.used: tuple[str, ...] = ()
        """The items that were used in this turn, or before the first those that were taken."""
        self.free_now = self.free_next = self.skips_move = False

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.decks = self.decks
        twin.artifacts_needed = self.artifacts_needed
        twin.unearthed = self.unearthed
        twin.phase = self.phase
        twin.actors = self.actors
        twin.outcome = self.outcome
        twin.air_minutes = self.air_minutes
        twin.limit_minutes = self.limit_minutes
        twin.may_vent = self.may_vent
        twin.gear = self.gear
        twin.buggy_trips = self.buggy_trips
        twin.item_deck = self.item_deck
        twin.terrain = self.terrain.copy()
        twin.here = self.here
        twin.previous = self.previous
        twin.placing = self.placing
        twin.lifted = self.lifted
        twin.event_deck = self.event_deck
        twin.event = self.event
        twin.chosen = self.chosen
        twin.todo = self.todo
        twin.shove_minutes = self.shove_minutes
        twin.turn = self.turn
        twin.stage = self.stage
        twin.steps = self.steps
        twin.has_driven = self.has_driven
        twin.used = self.used
        twin.free_now = self.free_now
        twin.free_next = self.free_next
        twin.skips_move = self.skips_move
        return twin

    def trial(self) -> Self:
        """A copy for trying effects out, in which no win cuts them short."""
        twin = self.copy()
        twin.artifacts_needed = len(self.decks.items) + 1
        return twin

    def apply_first(self, events: Events = None) -> None:
        """Do the first of what may happen, where a trial needs only some way to go on."""
        if self.actors:
            self.apply(self.legal(0)[0], 0, events)
        else:
            self.apply(self.chances()[0][0], None, events)

    # Air and weight

    @property
    def excess_minutes(self) -> int:
        return max(0, self.gear.load_minutes - self.limit_minutes)

    def use_air(self, minutes: int) -> None:
        """Air that is breathed or vented makes room for as much weight."""
        self.air_minutes -= minutes
        self.limit_minutes += minutes

    # Items

    @property
    def worth(self) -> int:
        """Our addition: what the artifacts that are carried would score."""
        return sum(self.decks.items[item].worth for item in self.gear.items)

    @property
    def items_to_take(self) -> tuple[str, ...]:
        """Ruling: in the ruins each is taken at most once, so that packing comes to an end."""
        items = self.terrain.cells[self.here].items
        return items if self.turn else tuple(item for item in items if item not in self.used)

    def carry(self, items: tuple[str, ...]) -> None:
        decks, abilities = self.decks, self.gear.abilities
        self.gear = Gear(decks, abilities, items) if items else empty_handed(decks, abilities)

    def discard(self, item: str) -> None:
        self.carry(without(self.gear.items, item))
        self.return_items((item,))

    def return_items(self, items: tuple[str, ...]) -> None:
        self.item_deck = self.item_deck.copy()
        for item in items:
            self.item_deck[item] = self.decks.all_items[item]
        # Ruling: the buggy's uses reset in the deck, and not when it is dropped.
        if self.decks.buggy in items:
            self.buggy_trips = 0

    # The map

    @property
    def items_here(self) -> tuple[str, ...]:
        return self.terrain.cells[self.here].items

    @property
    def is_at_ship(self) -> bool:
        return self.terrain.cells[self.here].tile == self.decks.ship

    def turnings(self, placing: Placing) -> tuple[Paths, ...]:
        """The ways in which a drawn tile may lie."""
        return self.decks.turnings[placing.tile or ""][placing.joins]

    def place_name(self, cell: Cell) -> str:
        return self.decks.tiles[self.terrain.cells[cell].tile].name

    def go_to(self, cell: Cell, stride: Stride, events: Events) -> None:
        self.use_air(stride.minutes)
        self.previous, self.here = self.here, cell
        if events is not None:
            tell(events, stride.gait, place=self.place_name(cell))

    def lift(self, cells: list[Cell]) -> Pile:
        """Take tiles off the map, and return them. The items on them go back to their deck."""
        tiles: Pile = {}
        for cell in cells:
            ground = self.terrain.cells.pop(cell)
            tiles[ground.tile] = self.decks.all_tiles[ground.tile]
            if ground.items:
                self.return_items(ground.items)
        self.previous = None
        return tiles

    def lift_all_others(self) -> Pile:
        return self.lift([cell for cell in self.terrain.cells if cell != self.here])

    def beside(self, side: Side) -> Cell:
        return self.here + side.step
