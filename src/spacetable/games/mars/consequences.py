"""What each effect does.

A function here does all that needs no die and no choice, and returns the phase that supplies the
rest, if any. Ruling: an effect is compulsory, and does as much as it can.
"""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from spacetable.engine import Events, tell
from spacetable.games.mars.decks import without
from spacetable.games.mars.effects import Effect, Kind
from spacetable.games.mars.expedition import (
    AIR_AND_WEIGHT_MINUTES,
    DISCARDING,
    DRAWING_ITEM,
    DRAWING_TILE,
    FULL_TANK_MINUTES,
    SHOVED,
    Expedition,
    Phase,
    Placing,
    Stride,
)
from spacetable.games.mars.gear import HOUR, Gear

Consequence: TypeAlias = Callable[[Expedition, Effect, Events], Phase | None]

_FREE_MOVE, _SCATTER = Effect(Kind.MOVE_FREE), Effect(Kind.SCATTER)


def _discard_all(state: Expedition, effect: Effect, events: Events) -> None:
    items = state.gear.items
    if events is not None:
        names = [state.decks.items[item].name for item in items]
        tell(events, "lost_items" if items else "nothing_to_lose", names=names)
    state.carry(())
    state.return_items(items)


def _discard_one(state: Expedition, effect: Effect, events: Events) -> Phase | None:
    if state.gear.items:
        return DISCARDING
    tell(events, "nothing_to_lose")
    return None


def _discard_ability(state: Expedition, effect: Effect, events: Events) -> None:
    """An item that gives the same ability stays."""
    gear = state.gear
    if effect.ability in gear.abilities:
        state.gear = Gear(state.decks, without(gear.abilities, effect.ability), gear.items)
        tell(events, "lost_ability", name=state.decks.abilities[effect.ability].name)


def _draw_item(state: Expedition, effect: Effect, events: Events) -> Phase | None:
    if state.item_deck:
        return DRAWING_ITEM
    tell(events, "no_item_left")
    return None


def _place_tile(state: Expedition, effect: Effect, events: Events) -> Phase | None:
    if not (state.terrain.stack and state.terrain.open_sides(state.here)):
        tell(events, "no_room")
        return None
    moves = effect.kind is Kind.PLACE_AND_MOVE
    state.placing = Placing(stride=Stride(state.gear.step_minutes) if moves else None)
    return DRAWING_TILE


def _fill_sides(state: Expedition, effect: Effect, events: Events) -> Phase | None:
    """Paths need not join. Ruling: the tiles are turned at random."""
    sides = state.terrain.empty_sides(state.here)[: len(state.terrain.stack)]
    if not sides:
        tell(events, "no_room")
        return None
    if sides[1:]:
        state.todo = (effect, *state.todo)
    state.placing = Placing(cell=state.beside(sides[0]), at_random=True)
    return DRAWING_TILE


def _gain_air(state: Expedition, effect: Effect, events: Events) -> None:
    minutes = min(effect.hours * HOUR, FULL_TANK_MINUTES - state.air_minutes)
    state.air_minutes += minutes
    state.limit_minutes = AIR_AND_WEIGHT_MINUTES - state.air_minutes
    state.may_vent = False
    tell(events, "gained_air", minutes=minutes)


def _lose_air(state: Expedition, effect: Effect, events: Events) -> None:
    """The weight limit stays where it is."""
    state.air_minutes -= effect.hours * HOUR
    tell(events, "lost_air", minutes=effect.hours * HOUR)


def _move(state: Expedition, effect: Effect, events: Events) -> Phase | None:
    """On placed tiles only. Ruling: moving one uses a step's air."""
    if not state.terrain.joined_sides(state.here):
        tell(events, "no_way")
        return None
    if effect.kind is Kind.MOVE_TWO:
        state.todo = (_FREE_MOVE, *state.todo)
    state.shove_minutes = state.gear.step_minutes if effect.kind is Kind.MOVE_ONE else 0
    return SHOVED


def _free_turn(state: Expedition, effect: Effect, events: Events) -> None:
    state.free_next = True
    tell(events, "next_turn_free")


def _return_tiles(state: Expedition, effect: Effect, events: Events) -> None:
    state.terrain.put_back(state.lift_all_others())
    tell(events, "tiles_returned")


def _rearrange(state: Expedition, effect: Effect, events: Events) -> Phase | None:
    state.lifted = state.lift_all_others()
    tell(events, "tiles_rearranged")
    return _scatter(state, effect, events)


def _scatter(state: Expedition, effect: Effect, events: Events) -> Phase | None:
    """Any tile fits an open path. Ruling: when none is left, the rest return to the stack."""
    if state.lifted and state.terrain.open_ends():
        state.todo = (_SCATTER, *state.todo)
        state.placing = Placing(at_random=True)
        return DRAWING_TILE
    state.terrain.put_back(state.lifted)
    state.lifted = {}
    return None


def _retreat(state: Expedition, effect: Effect, events: Events) -> None:
    if state.previous is None:
        tell(events, "no_way")
        return
    left = state.here
    state.go_to(state.previous, Stride(state.gear.step_minutes, "retreated"), events)
    state.terrain.put_back(state.lift([left]))


def _skip_move(state: Expedition, effect: Effect, events: Events) -> None:
    state.skips_move = True


CONSEQUENCES: Mapping[Kind, Consequence] = {
    Kind.DISCARD_ALL: _discard_all,
    Kind.DISCARD_ONE: _discard_one,
    Kind.DISCARD_ABILITY: _discard_ability,
    Kind.DRAW_ITEM: _draw_item,
    Kind.PLACE_TILE: _place_tile,
    Kind.PLACE_AND_MOVE: _place_tile,
    Kind.FILL_SIDES: _fill_sides,
    Kind.GAIN_AIR: _gain_air,
    Kind.LOSE_AIR: _lose_air,
    Kind.MOVE_TWO: _move,
    Kind.MOVE_ONE: _move,
    Kind.MOVE_FREE: _move,
    Kind.FREE_TURN: _free_turn,
    Kind.RETURN_TILES: _return_tiles,
    Kind.REARRANGE: _rearrange,
    Kind.SCATTER: _scatter,
    Kind.RETREAT: _retreat,
    Kind.SKIP_MOVE: _skip_move,
}
