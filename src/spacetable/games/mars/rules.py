"""The rules of Mars Exploration.

An explorer is lost on Mars with a few hours of air. A turn is a move of one or two tiles on a map
that grows, then an event card, then perhaps an item picked up. The less air there is, the more can
be carried. To win, stand on the ship's tile, alive, with an alien artifact.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import ClassVar, TypeAlias

from msgspec.structs import replace

from spacetable.engine import Chance, Events, Outcome, tell
from spacetable.games.mars import narration
from spacetable.games.mars.consequences import CONSEQUENCES
from spacetable.games.mars.decks import (
    DRIVES,
    LAY,
    LEAVE,
    MOVE,
    MOVES,
    PLACE,
    STOP,
    VENT,
    drawn_from,
    without,
)
from spacetable.games.mars.effects import read_effects
from spacetable.games.mars.expedition import (
    DISCARDING,
    DRAWING_EVENT,
    DRAWING_ITEM,
    DRAWING_TILE,
    LANDING,
    LEAST_AIR_MINUTES,
    MOVING,
    OVER,
    PICKING_UP,
    PLACING,
    READING,
    SCATTERING,
    SETTLING,
    SHOVED,
    SPINNING,
    SUITING_UP,
    TURNING,
    UNEARTHING,
    Expedition,
    Phase,
    Placing,
    Stride,
)
from spacetable.games.mars.gear import BUGGY_TRIPS, empty_handed
from spacetable.games.mars.grid import PATHS, SIDE, TURNINGS, Cell, Paths, Side, coordinates
from spacetable.games.mars.pack import STARTING_ABILITIES
from spacetable.games.mars.terrain import Ground
from spacetable.games.mars.view import MarsView, view_of

STEPS_PER_TURN = 2
LAST_TURN = 200

HOME = Outcome((0,), "reached_ship")
OUT_OF_AIR = Outcome((), "out_of_air")
OUT_OF_TIME = Outcome((), "out_of_time")

_DRIVING = Stride(0, "drove")

_CHOICES = frozenset({MOVING, PLACING, TURNING, READING, SHOVED, DISCARDING, SETTLING, PICKING_UP})

Deed: TypeAlias = Callable[["MarsState", str, Events], Phase | None]


class MarsState(Expedition):
    __slots__ = ()

    def view(self, seat: int | None) -> MarsView:
        return view_of(self)

    # What may happen

    def chances(self) -> list[Chance]:
        decks, phase = self.decks, self.phase
        if phase is DRAWING_TILE:
            return [*(self.lifted or self.terrain.stack).values()]
        if phase is DRAWING_EVENT:
            return [*self.event_deck.values()]
        if phase is SUITING_UP:
            cards = decks.all_abilities.copy()
            for ability in self.gear.abilities:
                del cards[ability]
            return [*cards.values()]
        if phase is DRAWING_ITEM:
            return [*self.item_deck.values()]
        if phase is LANDING:
            return [*drawn_from(decks.all_tiles, decks.ship).values()]
        if phase is UNEARTHING:
            return [self.item_deck[one] for one in decks.artifacts if one in self.item_deck]
        if phase is SPINNING:
            return [(action, 1) for action in _lays(self.turnings(self._in_hand))]
        if phase is SCATTERING:
            return [_spot_chance(cell - self.here) for cell in self.terrain.open_ends()]
        return []

    def legal(self, seat: int) -> list[str]:
        decks, phase = self.decks, self.phase if seat == 0 else None
        if phase is MOVING:
            return self._moves()
        if phase is READING:
            named, actions = decks.readings[self.event or ""]
            return actions[named & self.gear.held].copy()
        if phase is TURNING:
            return [*_lays(self.turnings(self._in_hand))]
        if phase is PICKING_UP:
            return [*map(decks.take.__getitem__, self.items_to_take), LEAVE]
        if phase is PLACING:
            return [PLACE[side] for side in self.terrain.open_sides(self.here)]
        if phase is SETTLING:
            drops = [decks.drop[item] for item in self.gear.items]
            return [*drops, VENT] if self.can_vent else drops
        if phase is SHOVED:
            return [MOVE[side] for side in self.terrain.joined_sides(self.here)]
        if phase is DISCARDING:
            return [decks.discard[item] for item in self.gear.items]
        return []

    def _moves(self) -> list[str]:
        """Ruling: at least one step if any is legal, and items are handled before the first."""
        terrain, items = self.terrain, self.gear.items
        ways = terrain.exits(self.here, exploring=bool(terrain.stack))
        actions = MOVES[ways].copy() if self.steps < STEPS_PER_TURN else []
        if items and self.can_drive:
            actions += DRIVES[ways]
        if self.steps or not ways:
            actions.append(STOP)
        if items and not self.steps:
            uses = self.decks.use
            for item in items:
                if item in uses and item not in self.used:
                    actions.append(uses[item])
            for item in items:
                actions.append(self.decks.drop[item])
        return actions

    def ways(self) -> Sequence[Side]:
        """With no tile left to draw, empty cells are closed."""
        return self.terrain.ways(self.here, exploring=bool(self.terrain.stack))

    def open_outcomes(self) -> list[str]:
        return self.decks.events[self.event or ""].outcomes_open_to(self.gear.held)

    @property
    def can_drive(self) -> bool:
        """Ruling: the buggy's step comes after at least one ordinary step."""
        return self.gear.has_buggy and self.steps > 0 and not self.has_driven

    @property
    def can_vent(self) -> bool:
        """Ruling: not after a gain, and never if it would kill."""
        return self.may_vent and self.air_minutes - self.excess_minutes >= LEAST_AIR_MINUTES

    @property
    def move_minutes(self) -> int:
        """The air that a `move` would use now."""
        if self.phase is SHOVED:
            return self.shove_minutes
        return 0 if self.free_now else self.gear.step_minutes

    # The order of things

    def apply(self, action: str, seat: int | None = None, events: Events = None) -> None:
        deed, verb, noun = _parse(action)
        if events is not None:
            events.extend(narration.of_action(self, verb, noun))
        self.phase = phase = deed(self, noun, events) or self._next_phase(events)
        self.actors = (0,) if phase in _CHOICES else ()

    def _next_phase(self, events: Events) -> Phase:
        """Ruling: after every step, effect and pick-up comes death, then weight, then the ship."""
        while True:
            if self.air_minutes < LEAST_AIR_MINUTES:
                return self._end(OUT_OF_AIR, events)
            if self.gear.load_minutes > self.limit_minutes:
                return SETTLING
            self.may_vent = True
            if self.gear.artifacts >= self.artifacts_needed and self.is_at_ship:
                return self._end(HOME, events)
            if not self.todo:
                return self._next_stage(events)
            effect, self.todo = self.todo[0], self.todo[1:]
            if phase := CONSEQUENCES[effect.kind](self, effect, events):
                return phase

    def _next_stage(self, events: Events) -> Phase:
        if self.stage is MOVING:
            has_more = self.steps < STEPS_PER_TURN or self.can_drive
            return MOVING if has_more else DRAWING_EVENT
        if self.stage is PICKING_UP and self.items_to_take:
            return PICKING_UP
        return self._begin_turn(events)

    def _begin_turn(self, events: Events) -> Phase:
        if self.turn == LAST_TURN:
            return self._end(OUT_OF_TIME, events)
        self.turn += 1
        self.steps, self.has_driven, self.used, self.free_now = 0, False, (), False
        if events is not None:
            tell(events, "turn", seat=0, turn=self.turn)
        if self.skips_move:
            # Ruling: a free turn that is owed outlasts this one.
            self.skips_move = False
            tell(events, "stuck")
            return DRAWING_EVENT
        self.free_now, self.free_next = self.free_next, False
        if not self.terrain.leads_on(self.here, self.decks.ship):
            self.terrain.put_back(self.lift_all_others())
            tell(events, "storm", turn=self.turn)
        self.stage = MOVING
        return MOVING

    def _end(self, ending: Outcome, events: Events) -> Phase:
        self.outcome = ending
        if events is not None:
            events.append(narration.of_ending(self, ending))
        return OVER

    # Moving. Each deed returns the phase that must follow it, or None if it is complete.

    def _move(self, letter: str, events: Events) -> Phase | None:
        stride = Stride(self.move_minutes)
        self.steps += self.phase is MOVING
        return self._step(SIDE[letter], stride, events)

    def _drive(self, letter: str, events: Events) -> Phase | None:
        self.has_driven = True
        return self._step(SIDE[letter], _DRIVING, events)

    def _step(self, side: Side, stride: Stride, events: Events) -> Phase | None:
        cell = self.here + side.step
        if cell not in self.terrain.cells:
            self.placing = Placing(None, cell, side.facing, False, stride)
            return DRAWING_TILE
        self._arrive(cell, stride, events)
        return None

    def _arrive(self, cell: Cell, stride: Stride, events: Events) -> None:
        self.go_to(cell, stride, events)
        if stride.gait == _DRIVING.gait and self.decks.buggy:
            self.buggy_trips += 1
            if self.buggy_trips == BUGGY_TRIPS:
                self.discard(self.decks.buggy)
                tell(events, "buggy_spent", name=self.decks.items[self.decks.buggy].name)

    def _stop(self, _: str, events: Events) -> Phase:
        return DRAWING_EVENT

    # Tiles

    def _draw_tile(self, tile: str, events: Events) -> Phase | None:
        if self.lifted:
            self.lifted = drawn_from(self.lifted, tile)
        else:
            self.terrain.stack = drawn_from(self.terrain.stack, tile)
        placing = self.placing
        if placing is None:
            self.terrain.cells[self.here] = Ground(tile, TURNINGS[self.decks.tiles[tile].shape][0])
            return UNEARTHING if self.unearthed else None
        self.placing = placing = replace(placing, tile=tile)
        if placing.cell is not None:
            return self._turn_tile(placing, events)
        if placing.at_random:
            return SCATTERING
        sides = self.terrain.open_sides(self.here)
        return PLACING if sides[1:] else self._place(sides[0].letter, events)

    def _place(self, letter: str, events: Events) -> Phase | None:
        side = SIDE[letter]
        placing = replace(self._in_hand, cell=self.beside(side), joins=side.facing)
        return self._turn_tile(placing, events)

    def _spot(self, offset: str, events: Events) -> Phase | None:
        cell = self.here + complex(*map(int, offset.split()))
        placing = replace(self._in_hand, cell=cell, joins=self.terrain.open_ends()[cell])
        return self._turn_tile(placing, events)

    def _turn_tile(self, placing: Placing, events: Events) -> Phase | None:
        """Nobody is asked about a tile that can lie in only one way, or on which they will die."""
        self.placing = placing
        turnings = self.turnings(placing)
        air_after = self.air_minutes - (placing.stride.minutes if placing.stride else 0)
        if len(turnings) > 1 and air_after >= LEAST_AIR_MINUTES:
            return SPINNING if placing.at_random else TURNING
        self._put_down(placing, turnings[0], events)
        return None

    def _lay(self, letters: str, events: Events) -> None:
        self._put_down(self._in_hand, PATHS[letters], events)

    def _put_down(self, placing: Placing, paths: Paths, events: Events) -> None:
        tile, cell, stride = placing.tile, placing.cell, placing.stride
        assert tile is not None
        assert cell is not None
        self.terrain.cells[cell] = Ground(tile, paths)
        self.placing = None
        if stride is not None:
            self._arrive(cell, stride, events)

    @property
    def _in_hand(self) -> Placing:
        assert self.placing is not None
        return self.placing

    # Cards

    def _draw_ability(self, ability: str, events: Events) -> Phase:
        self.gear = empty_handed(self.decks, (*self.gear.abilities, ability))
        is_suited = len(self.gear.abilities) == STARTING_ABILITIES
        return LANDING if is_suited else SUITING_UP

    def _draw_event(self, event: str, events: Events) -> Phase:
        """Ruling: the used events are reshuffled when the deck runs out."""
        self.event_deck = drawn_from(self.event_deck, event) or self.decks.all_events
        self.event, self.chosen = event, None
        self.stage = PICKING_UP
        return READING

    def _resolve(self, ability: str, events: Events) -> None:
        self.chosen = ability
        self.todo = self.decks.effects[self.event or "", ability]

    def _draw_item(self, item: str, events: Events) -> Phase | None:
        self.item_deck = drawn_from(self.item_deck, item)
        if self.phase is UNEARTHING:
            return self._unearth(item)
        self.carry((*self.gear.items, item))
        return None

    def _unearth(self, artifact: str) -> Phase | None:
        """Our addition: in the ruins, artifacts lie on the first tile, and any may be taken."""
        self.terrain.set_items(self.here, (*self.items_here, artifact))
        self.stage = PICKING_UP
        return UNEARTHING if len(self.items_here) < self.unearthed else None

    # Items

    def _use(self, item: str, events: Events) -> None:
        self.used += (item,)
        self.discard(item)
        self.todo = read_effects(self.decks.items[item].use)

    def _discard(self, item: str, events: Events) -> None:
        self.discard(item)

    def _drop(self, item: str, events: Events) -> None:
        self.carry(without(self.gear.items, item))
        self.terrain.set_items(self.here, (*self.items_here, item))

    def _vent(self, _: str, events: Events) -> None:
        self.use_air(self.excess_minutes)

    def _take(self, item: str, events: Events) -> None:
        self.terrain.set_items(self.here, without(self.items_here, item))
        self.carry((*self.gear.items, item))
        if self.turn:
            self.stage = None
        else:
            self.used += (item,)

    def _leave(self, _: str, events: Events) -> None:
        self.stage = None

    DEEDS: ClassVar[Mapping[str, Deed]] = {
        "ability": _draw_ability,
        "tile": _draw_tile,
        "spot": _spot,
        "event": _draw_event,
        "item": _draw_item,
        "move": _move,
        "drive": _drive,
        "stop": _stop,
        "place": _place,
        "lay": _lay,
        "resolve": _resolve,
        "use": _use,
        "discard": _discard,
        "drop": _drop,
        "vent": _vent,
        "take": _take,
        "leave": _leave,
    }


@lru_cache(maxsize=4096)
def _parse(action: str) -> tuple[Deed, str, str]:
    verb, _, noun = action.partition(" ")
    return MarsState.DEEDS[verb], verb, noun


@cache
def _lays(turnings: tuple[Paths, ...]) -> tuple[str, ...]:
    return tuple(LAY[paths] for paths in turnings)


@lru_cache(maxsize=4096)
def _spot_chance(offset: Cell) -> Chance:
    east, south = coordinates(offset)
    return f"spot {east} {south}", 1
