"""A pack's cards by id, with the action strings that name them."""

from collections.abc import Iterable
from operator import itemgetter
from typing import get_args

from spacetable.engine import Chance
from spacetable.games.mars.cards import Power
from spacetable.games.mars.effects import read_effects
from spacetable.games.mars.grid import LETTERS, SIDES, SIDES_OF
from spacetable.games.mars.pack import MarsPack

STOP, VENT, LEAVE = "stop", "vent", "leave"
MOVE, DRIVE, PLACE = (
    {side: f"{verb} {side.letter}" for side in SIDES} for verb in ("move", "drive", "place")
)
MOVES, DRIVES = ([[verb[side] for side in sides] for sides in SIDES_OF] for verb in (MOVE, DRIVE))
"""By the paths that can be taken."""
LAY = {paths: f"lay {letters}" for paths, letters in LETTERS.items()}


class Draws(dict[str, Chance]):
    """The draw of each card of a deck."""

    def __init__(self, verb: str, cards: Iterable[str]) -> None:
        super().__init__((card, (f"{verb} {card}", 1)) for card in cards)

    def of(self, cards: tuple[str, ...]) -> list[Chance]:
        # With one card, `itemgetter` would give its draw, and not a tuple that holds it.
        return [*itemgetter(*cards)(self)] if len(cards) > 1 else [self[cards[0]]]

    def all_but(self, cards: tuple[str, ...]) -> list[Chance]:
        draws = [*self.values()]
        for card in cards:
            draws.remove(self[card])
        return draws


class Decks:
    """Made once for a pack, and shared by all its states."""

    def __init__(self, pack: MarsPack) -> None:
        self.tiles = {tile.id: tile for tile in pack.tiles}
        self.abilities = {ability.id: ability for ability in pack.abilities}
        self.items = {item.id: item for item in pack.items}
        self.events = {event.id: event for event in pack.events}
        self.all_tiles, self.all_items = tuple(self.tiles), tuple(self.items)
        self.all_events = tuple(self.events)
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

        self.draw_tile = Draws("tile", self.tiles)
        self.draw_ability = Draws("ability", self.abilities)
        self.draw_item = Draws("item", self.items)
        self.draw_event = Draws("event", self.events)
        self.drop, self.discard, self.take = (
            _actions(verb, self.items) for verb in ("drop", "discard", "take")
        )
        self.use = _actions("use", (item.id for item in pack.items if item.use))
        self.resolve = {"": "resolve", **_actions("resolve", self.abilities)}


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    rest = [*cards]
    rest.remove(card)
    return tuple(rest)


def _actions(verb: str, cards: Iterable[str]) -> dict[str, str]:
    return {card: f"{verb} {card}" for card in cards}
