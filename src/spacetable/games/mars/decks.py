"""A pack's cards by id, with the action strings that name them."""

from collections.abc import Iterable

from spacetable.engine import Chance
from spacetable.games.mars.grid import LETTERS, SIDES
from spacetable.games.mars.pack import MarsPack

STOP, VENT, LEAVE = "stop", "vent", "leave"
MOVE, DRIVE, PLACE = (
    {side: f"{verb} {side.letter}" for side in SIDES} for verb in ("move", "drive", "place")
)
LAY = {paths: f"lay {letters}" for paths, letters in LETTERS.items()}


class Decks:
    """Made once for a pack, and shared by all its states."""

    def __init__(self, pack: MarsPack) -> None:
        self.tiles = {tile.id: tile for tile in pack.tiles}
        self.abilities = {ability.id: ability for ability in pack.abilities}
        self.items = {item.id: item for item in pack.items}
        self.events = {event.id: event for event in pack.events}
        self.ship = next(tile.id for tile in pack.tiles if tile.ship)
        self.buggy = next((item.id for item in pack.items if item.buggy), None)

        self.draw_tile = _draws("tile", self.tiles)
        self.draw_ability = _draws("ability", self.abilities)
        self.draw_item = _draws("item", self.items)
        self.draw_event = _draws("event", self.events)
        self.drop, self.discard, self.take = (
            _actions(verb, self.items) for verb in ("drop", "discard", "take")
        )
        self.use = _actions("use", (item.id for item in pack.items if item.use))
        self.resolve = {"": "resolve", **_actions("resolve", self.abilities)}


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _actions(verb: str, cards: Iterable[str]) -> dict[str, str]:
    return {card: f"{verb} {card}" for card in cards}


def _draws(verb: str, cards: Iterable[str]) -> dict[str, Chance]:
    return {card: (action, 1) for card, action in _actions(verb, cards).items()}
