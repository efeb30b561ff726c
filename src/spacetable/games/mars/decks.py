"""A pack's cards by id, with the action strings that name them."""

from collections.abc import Iterable
from itertools import combinations
from typing import TypeAlias, get_args

from spacetable.engine import Chance
from spacetable.games.mars.cards import Event, Power
from spacetable.games.mars.effects import read_effects
from spacetable.games.mars.grid import LETTERS, SIDES, SIDES_OF, turnings_by_join
from spacetable.games.mars.pack import MarsPack

STOP, VENT, LEAVE = "stop", "vent", "leave"
MOVE, DRIVE, PLACE = (
    {side: f"{verb} {side.letter}" for side in SIDES} for verb in ("move", "drive", "place")
)
MOVES, DRIVES = ([[verb[side] for side in sides] for sides in SIDES_OF] for verb in (MOVE, DRIVE))
"""By the paths that can be taken."""
LAY = {paths: f"lay {letters}" for paths, letters in LETTERS.items()}


Pile: TypeAlias = dict[str, Chance]
"""Cards in order, each with its draw. It is replaced and never changed, so states can share it."""


class Decks:
    """Made once for a pack, and shared by all its states."""

    def __init__(self, pack: MarsPack) -> None:
        self.tiles = {tile.id: tile for tile in pack.tiles}
        self.abilities = {ability.id: ability for ability in pack.abilities}
        self.items = {item.id: item for item in pack.items}
        self.events = {event.id: event for event in pack.events}
        self.turnings = {tile.id: turnings_by_join(tile.shape) for tile in pack.tiles}
        self.weights = {item.id: item.weight for item in pack.items}
        self.artifacts = tuple(item.id for item in pack.items if item.artifact)
        self.ship = next(tile.id for tile in pack.tiles if tile.ship)
        self.buggy = next((item.id for item in pack.items if item.buggy), None)
        self.with_power = {
            power: {ability.id for ability in pack.abilities if ability.power == power}
            for power in get_args(Power)
        }
        self.effects = {
            (event.id, ability): read_effects(event.branch(ability).effects)
            for event in pack.events
            for ability in ("", *(branch.ability for branch in event.outcomes))
        }
        """Of each event's outcomes, by their ability. The plain one has an empty text."""

        self.all_tiles = _pile("tile", self.tiles)
        self.all_abilities = _pile("ability", self.abilities)
        self.all_items = _pile("item", self.items)
        self.all_events = _pile("event", self.events)
        self.drop, self.discard, self.take = (
            _actions(verb, self.items) for verb in ("drop", "discard", "take")
        )
        self.use = _actions("use", (item.id for item in pack.items if item.use))
        self.resolve = {"": "resolve", **_actions("resolve", self.abilities)}
        self.readings = {event.id: self._readings(event) for event in pack.events}
        """For each event: the abilities that it names, and the actions by those that are held."""

    def _readings(self, event: Event) -> tuple[frozenset[str], dict[frozenset[str], list[str]]]:
        named = frozenset(branch.ability for branch in event.outcomes)
        return named, {
            frozenset(held): [self.resolve[one] for one in event.outcomes_open_to(held)]
            for count in range(len(named) + 1)
            for held in combinations(named, count)
        }


def drawn_from(pile: Pile, card: str) -> Pile:
    """What is left of `pile`."""
    rest = pile.copy()
    del rest[card]
    return rest


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    rest = [*cards]
    rest.remove(card)
    return tuple(rest)


def _pile(verb: str, cards: Iterable[str]) -> Pile:
    return {card: (f"{verb} {card}", 1) for card in cards}


def _actions(verb: str, cards: Iterable[str]) -> dict[str, str]:
    return {card: f"{verb} {card}" for card in cards}
