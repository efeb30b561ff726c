"""A position as the numbers that its chance of winning is estimated from.

None names a card, so they mean the same in any pack. Each is scaled to lie near 0 to 1 and has a
ceiling, so that an outlandish pack looks like the nearest ordinary one.
"""

from bisect import bisect
from functools import lru_cache
from math import tanh
from typing import NamedTuple

from spacetable.games.mars.decks import Decks
from spacetable.games.mars.expedition import (
    AIR_AND_WEIGHT_MINUTES,
    DRAWING_EVENT,
    LEAST_AIR_MINUTES,
    MOVING,
)
from spacetable.games.mars.forecast import Gains, Losses, forecast, tally
from spacetable.games.mars.gear import BUGGY_TRIPS, HOUR, STEP_MINUTES, Gear, needed_load_minutes
from spacetable.games.mars.grid import SIDES, Cell
from spacetable.games.mars.rules import STEPS_PER_TURN, MarsState
from spacetable.games.mars.terrain import Terrain

FAR_STEPS = 8
"""All that is further off counts as this far."""
_FORECAST_SCALE = 5
_TILES_A_FILL = 2.5


class Turn(NamedTuple):
    event_is_due: float
    step_is_owed: float
    may_walk_on: float
    free_steps_now: float
    free_next_turn: float
    buggy_trips: float
    may_drive: float
    may_retreat: float


class Air(NamedTuple):
    hours: float
    breaths: float
    """The steps that the air would last for, with what is carried and what is free."""
    breathlessness: float
    turns_left: float
    cannot_step: float
    has_filters: float
    fatal_events: float
    fatal_events_next: float
    room: float
    room_after_gain: float
    overweight_without_buggy: float
    lost_for_good: float
    """What events have taken from the sum of air and weight."""


class Kit(NamedTuple):
    lacks_one: float
    lacks_two: float
    lacks_three: float
    spare_artifacts: float
    has_item_to_spare: float
    carried_hours: float
    carried_tiles: float
    carried_free_turns: float
    free_places: float
    needed_load: float
    abilities: float


class Finds(NamedTuple):
    artifact_share: float
    finds_an_artifact: float
    finds_a_light_artifact: float
    finds_enough_in_time: float
    finds_a_bearable_artifact: float
    """One that would fit with two steps' air left."""
    risks_an_artifact: float


class Search(NamedTuple):
    """All are 0 once the ship is on the map."""

    ship_is_hidden: float
    ship_is_next: float
    stack_in_reach: float
    stack_seen_in_time: float
    stack_seen_for_free: float
    open_here: float
    two_open_here: float
    steps_to_the_unknown: float


class Surroundings(NamedTuple):
    open_sides: float
    empty_sides: float
    can_be_shoved: float
    open_next_door: float
    elbow_room: float
    is_walled_in: float


class WayHome(NamedTuple):
    """All are 0 until the ship is on the map."""

    way_is_known: float = 0
    way_is_unexplored: float = 0
    steps_home: float = 0
    at_the_ship: float = 0
    one_step_home: float = 0
    home_in_a_move: float = 0
    home_in_reach: float = 0
    breaths_to_spare: float = 0
    ready_to_board: float = 0


class NearestArtifact(NamedTuple):
    """The handiest artifact on the ground. All are 0 without one."""

    artifact_lies_about: float = 0
    artifact_lies_here: float = 0
    steps_to_artifact: float = 0
    artifact_overweight: float = 0
    errand_breaths_to_spare: float = 0


class _Supplies(NamedTuple):
    """What the items that can be spared would bring, if they were all used."""

    minutes: int
    tiles: float
    free_turns: float


class _Range(NamedTuple):
    """How far the explorer can still get."""

    breaths: float
    turns: float
    """At one step a turn, with average events."""
    free_tiles: float
    """New tiles to be seen for no air, besides those of one step a turn."""


NAMES = tuple(
    name
    for group in (
        Turn,
        Air,
        Kit,
        Finds,
        Search,
        Surroundings,
        WayHome,
        NearestArtifact,
        Gains,
        Losses,
    )
    for name in group._fields
)


def features(state: MarsState) -> tuple[float, ...]:
    """In the order of `NAMES`."""
    gear, terrain = state.gear, state.terrain
    kit, abilities, supplies = _kit(state.decks, gear, state.artifacts_needed)
    gains, losses, outlook = _events(state.decks, abilities, tuple(state.event_deck))
    turn = _turn(state)
    reach = _range(state, turn, supplies, gains, losses)
    steps = terrain.steps_from(state.here)
    ship = None if state.decks.ship in terrain.stack else terrain.find(state.decks.ship)
    opens = _nearest_opens(terrain, steps)
    breaths = reach.breaths + turn.buggy_trips * BUGGY_TRIPS
    return (
        *turn,
        *_air(state, reach, losses),
        *kit,
        *_finds(state, reach, gains, losses),
        *_search(state, reach, gains, opens, is_over=ship is not None),
        *_surroundings(state, steps, opens),
        *_way_home(state, breaths, steps, ship),
        *_nearest_artifact(state, breaths, steps, ship),
        *outlook,
    )


def _range(
    state: MarsState, turn: Turn, supplies: _Supplies, gains: Gains, losses: Losses
) -> _Range:
    step = state.gear.step_minutes
    free_turns = turn.free_next_turn + supplies.free_turns
    paid_steps = (state.air_minutes + supplies.minutes - LEAST_AIR_MINUTES) // step
    breaths = paid_steps + free_turns + (turn.free_steps_now == 1)
    steps_a_turn = 1 + losses.shoves + losses.retreats - gains.free_turns - gains.missed_moves
    hours_lost = losses.loses_an_hour + losses.loses_two_hours - gains.hours_gained
    # Kind events are used up, so the air never lasts for ever.
    drain = max(0.4, steps_a_turn + hours_lost * HOUR / step)
    free_steps = free_turns + (turn.free_steps_now > 0) + turn.buggy_trips * BUGGY_TRIPS
    return _Range(breaths, breaths / drain, free_steps + supplies.tiles)


def _scaled(amount: float, most: float) -> float:
    return amount / most if amount < most else 1.0


@lru_cache(maxsize=512)
def _events(
    decks: Decks, abilities: frozenset[str], deck: tuple[str, ...]
) -> tuple[Gains, Losses, tuple[float, ...]]:
    gains, losses = forecast(decks, abilities, deck)
    return gains, losses, tuple(_FORECAST_SCALE * min(mean, 0.6) for mean in (*gains, *losses))


def _turn(state: MarsState) -> Turn:
    is_moving = state.phase is not DRAWING_EVENT
    has_buggy = state.gear.has_buggy
    steps_left = (STEPS_PER_TURN - state.steps) * is_moving
    return Turn(
        event_is_due=not is_moving,
        step_is_owed=is_moving and not state.steps,
        may_walk_on=steps_left > 0,
        free_steps_now=state.free_now * steps_left / STEPS_PER_TURN,
        free_next_turn=state.free_next,
        buggy_trips=has_buggy * (1 - state.buggy_trips / BUGGY_TRIPS),
        may_drive=is_moving and has_buggy and not state.has_driven,
        may_retreat=state.previous is not None,
    )


def _air(state: MarsState, reach: _Range, losses: Losses) -> Air:
    air, gear, breaths = state.air_minutes, state.gear, reach.breaths
    on_foot = _load_on_foot(state.decks, gear) if gear.has_buggy else 0
    return Air(
        hours=air / (5 * HOUR),
        breaths=2 * _scaled(breaths, 24),
        breathlessness=2 / (2 + breaths),
        turns_left=3 * _scaled(reach.turns, 30),
        cannot_step=breaths == 0,
        has_filters=gear.step_minutes < STEP_MINUTES,
        fatal_events=_fatal_share(air, losses),
        fatal_events_next=_fatal_share(air - gear.step_minutes, losses),
        room=max(0, state.limit_minutes - gear.load_minutes) / (8 * HOUR),
        room_after_gain=_scaled(max(0, AIR_AND_WEIGHT_MINUTES - air - gear.load_minutes), 3 * HOUR),
        overweight_without_buggy=_scaled(max(0, on_foot - state.limit_minutes), 2 * HOUR)
        * (state.buggy_trips == BUGGY_TRIPS - 1),
        lost_for_good=_scaled(AIR_AND_WEIGHT_MINUTES - air - state.limit_minutes, 3 * HOUR),
    )


@lru_cache(maxsize=256)
def _load_on_foot(decks: Decks, gear: Gear) -> int:
    artifacts = tuple(item for item in gear.items if decks.items[item].artifact)
    return Gear(decks, gear.abilities, artifacts).load_minutes


def _fatal_share(air_minutes: int, losses: Losses) -> float:
    spare_minutes = air_minutes - LEAST_AIR_MINUTES
    if spare_minutes >= 2 * HOUR:
        return 0
    return 2 * _scaled(
        losses.loses_an_hour if spare_minutes < HOUR else losses.loses_two_hours, 0.4
    )


@lru_cache(maxsize=256)
def _kit(decks: Decks, gear: Gear, needed: int) -> tuple[Kit, frozenset[str], _Supplies]:
    """With the abilities held."""
    lacking = needed - gear.artifacts
    cards = [decks.items[item] for item in gear.items]
    uses = [
        tally(card.use)[0] for card in cards if card.use and not (card.artifact and lacking >= 0)
    ]
    hours = sum(use.hours_gained for use in uses)
    tiles = sum(use.tiles_placed + _TILES_A_FILL * use.fills for use in uses)
    free_turns = sum(use.free_turns for use in uses)
    kit = Kit(
        lacks_one=lacking >= 1,
        lacks_two=lacking >= 2,
        lacks_three=lacking >= 3,
        spare_artifacts=min(2, max(0, -lacking)),
        has_item_to_spare=len(cards) > min(needed, gear.artifacts),
        carried_hours=2 * _scaled(hours, 4),
        carried_tiles=2 * _scaled(tiles, 5),
        carried_free_turns=free_turns > 0,
        free_places=gear.free_places / 2,
        needed_load=2 * _scaled(needed_load_minutes(decks, gear, needed), 8 * HOUR),
        abilities=2 * _scaled(len(gear.held), 5),
    )
    return kit, frozenset(gear.held), _Supplies(int(hours * HOUR), tiles, free_turns)


def _finds(state: MarsState, reach: _Range, gains: Gains, losses: Losses) -> Finds:
    gear, deck = state.gear, max(1, len(state.item_deck))
    weights = _artifact_minutes(state.decks, tuple(state.item_deck))
    room = state.limit_minutes - gear.load_minutes
    light = len(weights) if gear.free_places else bisect(weights, room)
    most = state.limit_minutes + state.air_minutes - LEAST_AIR_MINUTES - 2 * gear.step_minutes
    bearable = len(weights) if gear.free_places else bisect(weights, most)
    lacking = max(0, state.artifacts_needed - gear.artifacts)
    rate = gains.items_found / deck if lacking else 0
    is_exposed = len(gear.items) <= min(gear.artifacts, state.artifacts_needed)
    risk = losses.loses_all_items + losses.loses_an_item * is_exposed if gear.artifacts else 0
    return Finds(
        artifact_share=len(weights) / deck,
        finds_an_artifact=2 * _scaled(rate * len(weights), 0.4),
        finds_a_light_artifact=2 * _scaled(rate * light, 0.4),
        finds_enough_in_time=2 * tanh(rate * len(weights) * (1 + reach.turns) / max(1, lacking)),
        finds_a_bearable_artifact=2 * _scaled(rate * bearable, 0.4),
        risks_an_artifact=2 * _scaled(risk, 0.25),
    )


@lru_cache(maxsize=256)
def _artifact_minutes(decks: Decks, deck: tuple[str, ...]) -> tuple[int, ...]:
    """The weights of the artifacts in `deck`, lightest first."""
    cards = (decks.items[item] for item in deck)
    return tuple(sorted(card.weight * HOUR for card in cards if card.artifact))


def _nearest_opens(terrain: Terrain, steps: dict[Cell, int]) -> list[tuple[int, Cell]]:
    """The empty cells that paths lead into, each with the steps to the tile before it.

    It has those of this tile and the next ones, or else the nearest.
    """
    opens: list[tuple[int, Cell]] = []
    for cell, far in steps.items() if terrain.stack else ():
        if far > 1 and opens:
            break
        opens += [(far, cell + side.step) for side in terrain.open_sides(cell)]
    return opens


def _search(
    state: MarsState, reach: _Range, gains: Gains, opens: list[tuple[int, Cell]], *, is_over: bool
) -> Search:
    if is_over:
        return Search(0, 0, 0, 0, 0, 0, 0, 0)
    stack = max(1, len(state.terrain.stack))
    nearest = opens[0][0] if opens else 0
    head_start = reach.free_tiles - nearest
    a_turn = 0.9 + gains.tiles_placed + _TILES_A_FILL * gains.fills
    return Search(
        ship_is_hidden=1,
        ship_is_next=2 * _scaled(1 / stack, 0.2),
        stack_in_reach=3 * tanh(max(0, head_start + reach.breaths) / stack),
        stack_seen_in_time=3 * tanh(max(0, head_start + reach.turns * a_turn) / stack),
        stack_seen_for_free=3 * _scaled(reach.free_tiles, stack),
        open_here=bool(opens) and not nearest,
        two_open_here=len(opens) > 1 and not opens[1][0],
        steps_to_the_unknown=2 * _scaled(nearest, 4),
    )


def _surroundings(
    state: MarsState, steps: dict[Cell, int], opens: list[tuple[int, Cell]]
) -> Surroundings:
    terrain = state.terrain
    here = [cell for far, cell in opens if not far]
    return Surroundings(
        open_sides=len(here) / 3,
        empty_sides=len(terrain.empty_sides(state.here)) / 3,
        can_be_shoved=len(steps) > 1,
        open_next_door=_scaled(sum(far == 1 for far, _ in opens), 3),
        elbow_room=max((len(terrain.empty_sides(cell)) for cell in here), default=0) / 3,
        is_walled_in=not opens,
    )


def _way_home(
    state: MarsState, breaths: float, steps: dict[Cell, int], ship: Cell | None
) -> WayHome:
    if ship is None:
        return WayHome()
    is_known = ship in steps
    far = steps[ship] if is_known else _steps_through_the_unknown(state.terrain, state.here, ship)
    is_in_reach = is_known and far <= breaths
    is_near = is_in_reach and far <= STEPS_PER_TURN
    is_ready = state.gear.artifacts >= state.artifacts_needed
    steps_left = STEPS_PER_TURN - state.steps if state.phase is MOVING else 0
    return WayHome(
        way_is_known=is_known,
        way_is_unexplored=not is_known and far < FAR_STEPS,
        steps_home=2 * _scaled(far, FAR_STEPS),
        at_the_ship=far == 0,
        one_step_home=far == 1,
        home_in_a_move=is_near,
        home_in_reach=is_in_reach,
        breaths_to_spare=_spare(breaths - far),
        ready_to_board=is_ready and is_in_reach and far <= steps_left,
    )


def _spare(breaths: float) -> float:
    return max(-3, min(breaths, 6)) / 3


def _steps_through_the_unknown(terrain: Terrain, start: Cell, goal: Cell) -> int:
    """The fewest steps, if every tile that is drawn on the way has the paths for it."""
    cells = terrain.cells
    seen, edge = {start}, [start]
    for far in range(1, FAR_STEPS):
        reached = []
        for cell in edge:
            for side in SIDES:
                there = cell + side.step
                gap = goal - there
                if there in seen or far + abs(gap.real) + abs(gap.imag) >= FAR_STEPS:
                    continue
                leaves = cell not in cells or cells[cell].paths & side.bit
                enters = cells[there].paths & side.facing if there in cells else terrain.stack
                if leaves and enters:
                    seen.add(there)
                    reached.append(there)
        if goal in seen:
            return far
        edge = reached
    return FAR_STEPS


def _nearest_artifact(
    state: MarsState, breaths: float, steps: dict[Cell, int], ship: Cell | None
) -> NearestArtifact:
    cells, items, gear = state.terrain.cells, state.decks.items, state.gear
    lying = [(cell, item) for cell in steps for item in cells[cell].items if items[item].artifact]
    if not lying:
        return NearestArtifact()
    home = state.terrain.steps_from(ship) if ship is not None and ship in steps else {}
    cell, item = min(lying, key=lambda spot: steps[spot[0]] + home.get(spot[0], 0))
    kept = [held for held in gear.items if items[held].artifact]
    excess = Gear(state.decks, gear.abilities, (*kept, item)).load_minutes - state.limit_minutes
    fetching = max(steps[cell], excess / gear.step_minutes)
    return NearestArtifact(
        artifact_lies_about=1,
        artifact_lies_here=cell == state.here,
        steps_to_artifact=2 * _scaled(steps[cell], 5),
        artifact_overweight=2 * _scaled(max(0, excess), 4 * HOUR),
        errand_breaths_to_spare=_spare(breaths - fetching - home.get(cell, 3)),
    )
