"""Why an action makes sense, in words for a child.

Each function yields what is true of the position, the weightiest first, and at least one thing.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import TypeAlias

from spacetable.engine import Message
from spacetable.games.mars.decks import without
from spacetable.games.mars.effects import Kind
from spacetable.games.mars.expedition import LEAST_AIR_MINUTES, Phase
from spacetable.games.mars.forecast import forecast
from spacetable.games.mars.gear import Gear
from spacetable.games.mars.grid import PATHS, SIDE, Cell, Paths
from spacetable.games.mars.heuristic import wants_artifacts
from spacetable.games.mars.offers import air_change, played_out
from spacetable.games.mars.rules import STEPS_PER_TURN, MarsState
from spacetable.games.mars.terrain import Ground, Terrain

Reasons: TypeAlias = Iterator[Message]

MOST_REASONS = 2
_ITEM_LOSSES = (Kind.DISCARD_ONE, Kind.DISCARD_ALL)


def reasons_for(state: MarsState, action: str) -> list[Message]:
    verb, _, noun = action.partition(" ")
    outcome = state.after(action, 0).outcome
    if outcome and outcome.winners:
        return [_hint("wins")]
    if _is_fatal(state, action):
        others = (other for other in state.legal(0) if not other.startswith("drop"))
        is_doomed = all(_is_fatal(state, other) for other in others)
        return [_hint("no_air_for_any" if is_doomed else "last_air")]
    return list(islice(_REASONS[verb](state, noun), MOST_REASONS))


def _is_fatal(state: MarsState, action: str) -> bool:
    if action.startswith("move"):
        return _step_is_fatal(state)
    return state.after(action, 0).air_minutes < LEAST_AIR_MINUTES


def _hint(key: str, **params: object) -> Message:
    return Message(f"hint.{key}", params)


# Moving


def _move(state: MarsState, letter: str) -> Reasons:
    yield from islice(_heading(state, state.beside(SIDE[letter])), 1)
    if not state.move_minutes:
        yield _hint("free_step")
    elif state.phase is Phase.SHOVED:
        yield _hint("shoved")


def _drive(state: MarsState, letter: str) -> Reasons:
    yield from islice(_heading(state, state.beside(SIDE[letter])), 1)
    yield _hint("free_step")


def _heading(state: MarsState, cell: Cell) -> Reasons:
    if cell in state.terrain.cells:
        yield from _along_known_paths(state, cell)
    else:
        yield from _into_the_unknown(state, cell)
    if state.phase is Phase.MOVING and not state.steps:
        yield _hint("must_step")
    yield _hint("new_place" if cell in state.terrain.cells else "new_tile")


def _along_known_paths(state: MarsState, cell: Cell) -> Reasons:
    terrain = state.terrain
    before, after = terrain.steps_from(state.here), terrain.steps_from(cell)
    is_wanting = wants_artifacts(state)
    for spot in after if is_wanting else ():
        if after[spot] < before[spot] and (name := _artifact_at(state, spot)):
            yield _hint("toward_artifact", name=name)
    ship = terrain.find(state.decks.ship)
    if ship in after:
        if 0 < after[ship] < before[ship]:
            yield _hint("way_home", count=after[ship])
        if is_wanting and after[ship] <= STEPS_PER_TURN:
            yield _hint("stay_near" if after[ship] else "wait_at_ship")
    ends = [spot for spot in after if terrain.stack and terrain.open_sides(spot)]
    if cell in ends:
        yield _hint("opens_there")
    elif ends and after[ends[0]] < min(before[spot] for spot in ends):
        yield _hint("toward_opening")


def _into_the_unknown(state: MarsState, cell: Cell) -> Reasons:
    terrain = state.terrain
    ship = terrain.find(state.decks.ship)
    if ship is None:
        yield _hint("ship_may_be_there", count=len(terrain.stack))
    elif _is_toward_a_cut_off_ship(state, cell):
        yield _hint("toward_ship")


def _is_toward_a_cut_off_ship(state: MarsState, cell: Cell) -> bool:
    ship = state.terrain.find(state.decks.ship)
    if ship is None or ship in state.terrain.steps_from(state.here):
        return False
    return abs(ship - cell) < abs(ship - state.here)


def _stop(state: MarsState, _: str) -> Reasons:
    may_walk = state.steps < STEPS_PER_TURN and bool(state.ways())
    if not state.ways():
        yield _hint("no_way_on")
    if may_walk and _step_is_fatal(state):
        yield _hint("step_would_choke")
    if wants_artifacts(state):
        if name := _artifact_at(state, state.here):
            yield _hint("stop_by_artifact", name=name)
        gains = forecast(state.decks, frozenset(state.gear.held), tuple(state.event_deck))[0]
        if gains.items_found and _artifact_is_in_the_deck(state):
            yield _hint("events_bring_artifacts")
    if may_walk and state.move_minutes and not _step_is_fatal(state):
        yield _hint("saves_air", minutes=state.move_minutes)
    elif state.can_drive:
        yield _hint("saves_a_trip", name=state.decks.items[state.decks.buggy or ""].name)
    else:
        yield _hint("event_here")


def _step_is_fatal(state: MarsState) -> bool:
    return state.air_minutes - state.move_minutes < LEAST_AIR_MINUTES


def _artifact_at(state: MarsState, cell: Cell) -> str | None:
    cards = (state.decks.items[item] for item in state.terrain.cells[cell].items)
    return next((card.name for card in cards if card.artifact), None)


def _artifact_is_in_the_deck(state: MarsState) -> bool:
    return any(state.decks.items[item].artifact for item in state.item_deck)


# Tiles


def _place(state: MarsState, letter: str) -> Reasons:
    terrain, cell = state.terrain, state.beside(SIDE[letter])
    if state.placing and state.placing.tile == state.decks.ship:
        yield _hint("ship_next_door")
        return
    if _is_toward_a_cut_off_ship(state, cell):
        yield _hint("toward_ship")
    rooms = [
        len(terrain.empty_sides(state.beside(side))) for side in terrain.open_sides(state.here)
    ]
    if min(rooms) < len(terrain.empty_sides(cell)) == max(rooms):
        yield _hint("most_room")
    else:
        yield _hint("joins_your_tile")


def _lay(state: MarsState, letters: str) -> Reasons:
    placing = state.placing
    assert placing is not None
    tile, cell = placing.tile or "", placing.cell or 0j

    def laid(paths: Paths) -> Terrain:
        terrain = state.terrain.copy()
        terrain.cells[cell] = Ground(tile, paths)
        return terrain

    terrain = laid(PATHS[letters])
    ship, steps = terrain.find(state.decks.ship), terrain.steps_from(cell)
    others = (laid(paths).steps_from(cell) for paths in state.turnings(placing))
    opens = [cell + side.step for side in terrain.open_sides(cell) if terrain.stack]
    if ship in steps:
        if any(ship not in other or other[ship] > steps[ship] for other in others):
            yield _hint("lays_way_home")
    elif ship is not None and any(abs(ship - there) < abs(ship - cell) for there in opens):
        yield _hint("points_to_ship")
    if opens:
        yield _hint("leaves_paths", count=len(opens))
    else:
        yield _hint("joins_your_tile")


# Cards


def _resolve(state: MarsState, ability: str) -> Reasons:
    event, outcomes = state.decks.events[state.event or ""], state.open_outcomes()
    name = state.decks.abilities[ability].name if ability else ""
    if outcomes == [""]:
        yield _hint("no_ability" if event.outcomes else "one_outcome")
    elif any(branch.star and branch.ability == ability for branch in event.outcomes):
        yield _hint("starred", name=name)
    yield from islice(_prices_avoided(state, ability), 1)
    yield from _gains(state, state.decks.resolve[ability])
    if ability:
        yield _hint("has_outcome", name=name)
    elif outcomes[1:]:
        yield _hint("may_decline")


def _prices_avoided(state: MarsState, ability: str) -> Reasons:
    """What another outcome would take, and this one does not."""
    decks, gear = state.decks, state.gear
    air = {one: air_change(state, decks.resolve[one]) for one in state.open_outcomes()}
    if min(air.values()) < min(0, air[ability]):
        yield _hint("other_costs_air")
    losses = {one: decks.effects[state.event or "", one] for one in air}
    takes_items = [
        one for one, effects in losses.items() if any(e.kind in _ITEM_LOSSES for e in effects)
    ]
    if gear.items and takes_items and ability not in takes_items:
        yield _hint("other_costs_item")
    lost = {effect.ability for effects in losses.values() for effect in effects}
    lost -= {effect.ability for effect in losses[ability]}
    for kept in (one for one in gear.abilities if one in lost):
        yield _hint("keeps_ability", name=decks.abilities[kept].name)


def _gains(state: MarsState, action: str) -> Reasons:
    """The card is tried out, since an effect may find no room, or nothing left to draw."""
    story: list[Message] = []
    after = played_out(state, action, story)
    if after.outcome:
        return
    told = {event.key for event in story}
    if after.air_minutes > state.air_minutes:
        yield _hint("more_air")
    if "found_item" in told:
        is_hopeful = wants_artifacts(state) and _artifact_is_in_the_deck(state)
        yield _hint("may_find_artifact" if is_hopeful else "finds_item")
    if told & {"found_tile", "found_ship"}:
        yield _hint("may_show_ship" if state.decks.ship in state.terrain.stack else "new_tile")
    if "next_turn_free" in told:
        yield _hint("free_turn")


# Items


def _use(state: MarsState, item: str) -> Reasons:
    action = state.decks.use[item]
    if state.ways() and _step_is_fatal(state):
        after = played_out(state, action)
        if not after.outcome and not _step_is_fatal(after):
            yield _hint("would_choke")
    gains = list(_gains(state, action))
    yield from gains or [_hint("lighter" if _lightens(state, item) else "one_item_less")]


def _drop(state: MarsState, item: str) -> Reasons:
    if state.phase is not Phase.SETTLING:
        yield _hint("lighter" if _lightens(state, item) else "one_item_less")
    elif _gear_without(state, item).load_minutes <= state.limit_minutes:
        yield _hint("rest_fits")
    else:
        yield _hint("too_heavy")
    yield from _can_be_spared(state, item)
    yield _hint("stays_here")


def _discard(state: MarsState, item: str) -> Reasons:
    yield _hint("must_give_up" if state.gear.items[1:] else "only_item")
    yield from _can_be_spared(state, item)


def _can_be_spared(state: MarsState, item: str) -> Reasons:
    if not state.decks.items[item].artifact:
        yield _hint("not_an_artifact")
    elif state.gear.artifacts > state.artifacts_needed:
        yield _hint("enough_without")


def _vent(state: MarsState, _: str) -> Reasons:
    yield _hint("keeps_everything")
    if 0 < state.gear.artifacts <= state.artifacts_needed:
        yield _hint("no_artifact_to_spare")


def _take(state: MarsState, item: str) -> Reasons:
    card = state.decks.items[item]
    if card.artifact and wants_artifacts(state):
        yield _hint("needed_artifact", count=state.artifacts_needed - state.gear.artifacts)
    elif card.artifact:
        yield _hint("spare_artifact")
    if card.buggy:
        yield _hint("drives")
    if card.ability and card.ability not in state.gear.held:
        yield _hint("gives_ability", name=state.decks.abilities[card.ability].name)
    if card.use:
        yield _hint("use_later")
    yield _hint("fits" if _fits(state, item) else "must_make_room")


def _leave(state: MarsState, _: str) -> Reasons:
    if not any(_fits(state, item) for item in state.items_here):
        yield _hint("nothing_fits")
    if not _artifact_at(state, state.here):
        yield _hint("no_artifact_here")
    elif not wants_artifacts(state):
        yield _hint("enough_artifacts")
    else:
        yield _hint("load_stays")


def _gear_without(state: MarsState, item: str) -> Gear:
    return Gear(state.decks, state.gear.abilities, without(state.gear.items, item))


def _lightens(state: MarsState, item: str) -> bool:
    return _gear_without(state, item).load_minutes < state.gear.load_minutes


def _fits(state: MarsState, item: str) -> bool:
    gear = Gear(state.decks, state.gear.abilities, (*state.gear.items, item))
    return gear.load_minutes <= state.limit_minutes


_REASONS: Mapping[str, Callable[[MarsState, str], Reasons]] = {
    "move": _move,
    "drive": _drive,
    "stop": _stop,
    "place": _place,
    "lay": _lay,
    "resolve": _resolve,
    "use": _use,
    "drop": _drop,
    "discard": _discard,
    "vent": _vent,
    "take": _take,
    "leave": _leave,
}
