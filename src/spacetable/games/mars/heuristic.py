"""How good a position looks, in minutes of air. The figures are rules of thumb."""

from spacetable.games.mars.effects import Effect, Kind, read_effects
from spacetable.games.mars.expedition import (
    AIR_AND_WEIGHT_MINUTES,
    LEAST_AIR_MINUTES,
    Phase,
    Stride,
)
from spacetable.games.mars.gear import HOUR, needed_load_minutes
from spacetable.games.mars.grid import Cell
from spacetable.games.mars.rules import MarsState

DECIDED = 10_000
NEEDED_ARTIFACT = 200
SPARE_ARTIFACT = 15
SHIP_IN_REACH = 250
TILE_SEEN = 18
ABILITY = 30
POWER = 90
SPARE_ITEM = 20
BUGGY = 70
WALLED_IN_STEPS = 6


def merit(state: MarsState, action: str) -> float:
    """How `action` compares with the other legal ones. Higher is better."""
    verb, _, noun = action.partition(" ")
    if verb == "resolve":
        return effects_worth(state, state.decks.effects[state.event or "", noun])
    after = state.after(action, 0)
    if after.phase in (Phase.SETTLING, Phase.TURNING):
        return max(merit(after, choice) for choice in after.legal(0))
    if after.phase is Phase.DRAWING_TILE and after.placing:
        return _before_the_draw(after, after.placing.stride)
    return prospects(after)


def _before_the_draw(state: MarsState, stride: Stride | None) -> float:
    minutes = stride.minutes if stride else 0
    if state.air_minutes - minutes < LEAST_AIR_MINUTES:
        return -DECIDED
    terrain = state.terrain
    if terrain.find(state.decks.ship) not in terrain.steps_from(state.here):
        return prospects(state) - minutes + TILE_SEEN
    # The way home is known, so a step into the unknown must be walked back.
    return prospects(state) - minutes - state.gear.step_minutes * bool(stride)


def prospects(state: MarsState) -> float:
    """Higher is better. Effects that are still to come count at their usual worth."""
    if state.outcome is not None:
        return DECIDED if state.outcome.winners else -DECIDED
    return (
        state.air_minutes
        + state.gear.step_minutes * state.free_next * 1.5
        + gear_worth(state)
        + _map_worth(state)
        + effects_worth(state, state.todo)
    )


def gear_worth(state: MarsState) -> float:
    gear = state.gear
    needed = min(gear.artifacts, state.artifacts_needed)
    # A use counts for less than its effects, so that the time comes to use it.
    uses = (effect for item in gear.items for effect in read_effects(state.decks.items[item].use))
    return (
        NEEDED_ARTIFACT * needed
        + SPARE_ARTIFACT * (gear.artifacts - needed)
        + ABILITY * len(gear.held)
        + BUGGY * gear.has_buggy
        + sum(effect.hours * HOUR or TILE_SEEN for effect in uses) * 0.7
        - gear.load_minutes / HOUR
    )


def effects_worth(state: MarsState, effects: tuple[Effect, ...]) -> float:
    if state.air_minutes - sum(_air_used(state, one) for one in effects) < LEAST_AIR_MINUTES:
        return -DECIDED
    return sum(_effect_worth(state, one) - _air_used(state, one) for one in effects)


def _air_used(state: MarsState, effect: Effect) -> int:
    """Negative for a gain, which counts only as far as it leaves room for the needed artifacts."""
    match effect.kind:
        case Kind.LOSE_AIR:
            return effect.hours * HOUR
        case Kind.MOVE_ONE | Kind.PLACE_AND_MOVE | Kind.RETREAT:
            return state.gear.step_minutes
        case Kind.GAIN_AIR:
            load = needed_load_minutes(state.decks, state.gear, state.artifacts_needed)
            return -min(effect.hours * HOUR, AIR_AND_WEIGHT_MINUTES - state.air_minutes - load)
        case _:
            return 0


def _effect_worth(state: MarsState, effect: Effect) -> float:
    """Apart from its air."""
    terrain, gear = state.terrain, state.gear
    is_ship_hidden = state.decks.ship in terrain.stack
    tile = TILE_SEEN * is_ship_hidden
    match effect.kind:
        case Kind.DRAW_ITEM:
            return NEEDED_ARTIFACT / 3 if wants_artifacts(state) else SPARE_ITEM
        case Kind.PLACE_TILE | Kind.PLACE_AND_MOVE:
            return tile * bool(terrain.open_sides(state.here))
        case Kind.FILL_SIDES:
            return tile * len(terrain.empty_sides(state.here)) * 0.8
        case Kind.FREE_TURN:
            return gear.step_minutes * 1.5
        case Kind.MOVE_TWO | Kind.SKIP_MOVE:
            return TILE_SEEN
        case Kind.DISCARD_ONE if len(gear.items) > min(gear.artifacts, state.artifacts_needed):
            return -SPARE_ITEM
        case Kind.DISCARD_ALL | Kind.DISCARD_ONE:
            return -NEEDED_ARTIFACT * bool(gear.artifacts) - SPARE_ITEM * len(gear.items)
        case Kind.DISCARD_ABILITY if effect.ability in gear.abilities:
            return -POWER if state.decks.abilities[effect.ability].power else -ABILITY
        case Kind.RETURN_TILES | Kind.REARRANGE:
            return -TILE_SEEN * (len(terrain.cells) - 1) - SHIP_IN_REACH * (not is_ship_hidden)
        case _:
            return 0


def wants_artifacts(state: MarsState) -> bool:
    return state.gear.artifacts < state.artifacts_needed


def _map_worth(state: MarsState) -> float:
    """Tiles seen, less the walk to the ship or else to the nearest unexplored path."""
    terrain, step = state.terrain, state.gear.step_minutes
    steps = terrain.steps_from(state.here)
    ship = terrain.find(state.decks.ship)
    if ship in steps:
        # Events bring artifacts, so they are welcome until there are enough.
        haste = 0.9 if wants_artifacts(state) else 1.1
        walk = step * haste * _nearest_artifact(state, steps, ship)
        return SHIP_IN_REACH + TILE_SEEN * len(state.decks.tiles) - walk
    ends = [steps[cell] for cell in steps for _ in terrain.open_sides(cell)] or [WALLED_IN_STEPS]
    worth = TILE_SEEN * len(terrain.cells) - step * min(ends) + sum(4 / (1 + far) for far in ends)
    if ship is not None:
        # It is in sight, and the paths to it have yet to be found.
        gap = ship - state.here
        worth -= step * (abs(gap.real) + abs(gap.imag)) / 2
    return worth


def _nearest_artifact(state: MarsState, steps: dict[Cell, int], ship: Cell) -> float:
    """The steps to the ship, by way of an artifact on the ground if one is wanted."""
    if not wants_artifacts(state):
        return steps[ship]
    home = state.terrain.steps_from(ship)
    items = state.decks.items
    detours = [
        steps[cell] + home[cell]
        for cell, ground in state.terrain.cells.items()
        if cell in steps and any(items[item].artifact for item in ground.items)
    ]
    return min(detours, default=steps[ship])
