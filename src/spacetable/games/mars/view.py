"""What a screen is shown. Nothing in this game is secret."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from spacetable.games.mars.cards import AbilityBranch, Branch, Power
from spacetable.games.mars.effects import Effect, Kind, read_effects
from spacetable.games.mars.expedition import (
    AIR_AND_WEIGHT_MINUTES,
    FULL_TANK_MINUTES,
    LEAST_AIR_MINUTES,
    Expedition,
    Phase,
    Placing,
)
from spacetable.games.mars.gear import BUGGY_TRIPS
from spacetable.games.mars.grid import LETTERS, SIDES, TURNINGS, Cell, Paths, coordinates
from spacetable.games.mars.terms import MarsTerm, terms_of
from spacetable.games.mars.terrain import Ground

PathEnd: TypeAlias = Literal["joined", "open", "blocked"]
Verdict: TypeAlias = Literal["applies", "overruled", "lacking"]


class MarsCard(Struct, frozen=True):
    id: str
    name: str
    picture: str


class MarsAbility(MarsCard, frozen=True):
    text: str
    power: Power | None


class MarsEffect(Struct, frozen=True):
    kind: Kind
    hours: int
    ability: str
    """The name of the ability that is discarded."""


class MarsItem(MarsCard, frozen=True):
    text: str
    weight: int
    weightless: bool
    artifact: bool
    worth: int
    ability: MarsAbility | None
    use: list[MarsEffect]
    trips_left: int | None


class MarsTile(MarsCard, frozen=True):
    x: int
    y: int
    shape: str
    ship: bool
    paths: dict[str, PathEnd]
    """Where the path on each of its sides leads."""
    items: list[MarsItem]


class MarsOutcome(Struct, frozen=True):
    ability: MarsAbility | None
    star: bool
    offer: bool
    text: str
    effects: list[MarsEffect]
    verdict: Verdict
    source: str | None
    """The name of the item that gives the ability, if the suit does not."""
    terms: list[MarsTerm]
    """What it would give and take here, while it can be chosen."""


class MarsEvent(MarsCard, frozen=True):
    text: str
    outcomes: list[MarsOutcome]
    """The plain one is last."""


class MarsAir(Struct, frozen=True):
    minutes: int
    least_minutes: int
    full_minutes: int
    step_minutes: int


class MarsWeight(Struct, frozen=True):
    """In minutes of air, of which 60 are one weight."""

    load_minutes: int
    limit_minutes: int
    scale_minutes: int
    free_places: int


class MarsView(Struct, frozen=True):
    phase: Phase
    turn: int
    steps: int
    free_now: bool
    free_next: bool
    air: MarsAir
    weight: MarsWeight
    artifacts: int
    artifacts_needed: int
    worth: int
    """Of the artifacts that are carried, which is the score if the game is won."""
    is_scored: bool
    """Whether any artifact of the pack has a worth."""
    starts_in_ruins: bool
    abilities: list[MarsAbility]
    items: list[MarsItem]
    x: int
    y: int
    tiles: list[MarsTile]
    tiles_left: int
    in_hand: dict[str, MarsTile]
    """The drawn tile in each way that it may lie, by the letters of its paths."""
    event: MarsEvent | None
    """The latest, which stays until the next is drawn."""


def view_of(state: Expedition) -> MarsView:
    gear = state.gear
    x, y = coordinates(state.here)
    return MarsView(
        phase=state.phase,
        turn=state.turn,
        steps=state.steps,
        free_now=state.free_now,
        free_next=state.free_next,
        air=MarsAir(
            max(0, state.air_minutes), LEAST_AIR_MINUTES, FULL_TANK_MINUTES, gear.step_minutes
        ),
        weight=MarsWeight(
            gear.load_minutes, state.limit_minutes, AIR_AND_WEIGHT_MINUTES, gear.free_places
        ),
        artifacts=gear.artifacts,
        artifacts_needed=state.artifacts_needed,
        worth=state.worth,
        is_scored=any(item.worth for item in state.decks.items.values()),
        starts_in_ruins=state.unearthed > 0,
        abilities=[_ability(state, ability) for ability in gear.abilities],
        items=[_item(state, item) for item in gear.items],
        x=x,
        y=y,
        tiles=[_tile(state, cell, ground) for cell, ground in state.terrain.cells.items()],
        tiles_left=len(state.terrain.stack),
        in_hand=_in_hand(state, state.placing) if state.placing else {},
        event=_event(state, state.event) if state.event else None,
    )


def _ability(state: Expedition, ability: str) -> MarsAbility:
    card = state.decks.abilities[ability]
    return MarsAbility(card.id, card.name, card.shows, card.text, card.power)


def _effect(state: Expedition, effect: Effect) -> MarsEffect:
    ability = state.decks.abilities[effect.ability].name if effect.ability else ""
    return MarsEffect(effect.kind, effect.hours, ability)


def _item(state: Expedition, item: str) -> MarsItem:
    card = state.decks.items[item]
    return MarsItem(
        *(card.id, card.name, card.shows, card.text, card.weight),
        weightless=item in state.gear.weightless,
        artifact=card.artifact,
        worth=card.worth,
        ability=_ability(state, card.ability) if card.ability else None,
        use=[_effect(state, effect) for effect in read_effects(card.use)],
        trips_left=BUGGY_TRIPS - state.buggy_trips if card.buggy else None,
    )


def _tile(state: Expedition, cell: Cell, ground: Ground) -> MarsTile:
    card = state.decks.tiles[ground.tile]
    x, y = coordinates(cell)
    paths = _path_ends(state, cell, ground.paths)
    items = [_item(state, item) for item in ground.items]
    return MarsTile(card.id, card.name, card.shows, x, y, card.shape, card.ship, paths, items)


def _path_ends(state: Expedition, cell: Cell, paths: Paths) -> dict[str, PathEnd]:
    ends: dict[str, PathEnd] = {}
    for side in (side for side in SIDES if paths & side.bit):
        if there := state.terrain.cells.get(cell + side.step):
            ends[side.letter] = "joined" if there.paths & side.facing else "blocked"
        else:
            ends[side.letter] = "open" if state.terrain.stack or state.placing else "blocked"
    return ends


def _in_hand(state: Expedition, placing: Placing) -> dict[str, MarsTile]:
    """A tile that has no cell yet is shown as it is printed."""
    if placing.tile is None:
        return {}
    if placing.cell is None:
        paths = TURNINGS[state.decks.tiles[placing.tile].shape][0]
        tile = _tile(state, state.here, Ground(placing.tile, paths))
        return {LETTERS[paths]: replace(tile, paths=dict.fromkeys(LETTERS[paths], "open"))}
    return {
        LETTERS[paths]: _tile(state, placing.cell, Ground(placing.tile, paths))
        for paths in state.turnings(placing)
    }


def _event(state: Expedition, event: str) -> MarsEvent:
    card = state.decks.events[event]
    applying = card.outcomes_open_to(state.gear.held) if state.chosen is None else [state.chosen]
    outcomes = [_outcome(state, branch, applying) for branch in (*card.outcomes, card.plain)]
    return MarsEvent(card.id, card.name, card.shows, card.text, outcomes)


def _outcome(state: Expedition, branch: Branch, applying: list[str]) -> MarsOutcome:
    gear, items = state.gear, state.decks.items
    ability = branch.ability if isinstance(branch, AbilityBranch) else ""
    givers = [items[item].name for item in gear.items if items[item].ability == ability]
    verdict: Verdict = "overruled" if not ability or ability in gear.held else "lacking"
    is_open = state.phase is Phase.READING and ability in applying
    return MarsOutcome(
        ability=_ability(state, ability) if ability else None,
        star=isinstance(branch, AbilityBranch) and branch.star,
        offer=isinstance(branch, AbilityBranch) and branch.offer,
        text=branch.text,
        effects=[_effect(state, effect) for effect in read_effects(branch.effects)],
        verdict="applies" if ability in applying else verdict,
        source=givers[0] if givers and ability not in gear.abilities else None,
        terms=terms_of(state, ability) if is_open else [],
    )
