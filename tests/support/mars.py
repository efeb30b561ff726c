"""Mars positions. The tiles, abilities and items are the built-in ones; a test brings its events.

Crossings: hellas (the start), utopia, meridiani, inca-city and ship. Straight: ares, cerberus.
Bend: gusev. Fork: gale. Dead ends: korolev, arsia, boreale.
Items have the weights below, so that tuning the deck changes no test of a rule.
"""

import tomllib

import spacetable
from tests.support import positions

SUIT = ("jets", "radar", "drone")
CALM_CARDS = 12
WEIGHTS = {
    "glass-seed": 1,
    "beetle": 2,
    "shell": 2,
    "star-tablet": 3,
    "lantern": 3,
    "mask": 4,
    "singing-stone": 5,
    "guardian": 7,
    "buggy": 0,
    "spare-tank": 3,
    "candle": 1,
    "flare": 2,
    "balloon": 1,
    "sand-sail": 2,
    "rope": 2,
    "pickaxe": 3,
}


def pack(*events, **decks):
    """An event is its effects, with commas between them, or all its fields."""
    fields = _fields()
    scripted = [*events, *[""] * CALM_CARDS, "draw an item"]
    cards = [card(f"card-{number}", event) for number, event in enumerate(scripted)]
    return {**fields, "events": cards, **decks}


def card(name, event):
    fields = event if isinstance(event, dict) else {"plain": outcome(event)}
    return {"id": name, "name": name, "text": "", "plain": outcome(""), **fields}


def outcome(effects, **fields):
    return {"text": "", "effects": effects.split(", ") if effects else [], **fields}


def only(deck, *ids):
    return [card for card in _fields()[deck] if card["id"] in ids]


def _fields():
    fields = tomllib.loads(spacetable.load("mars").default_pack())
    return {**fields, "items": [{**one, "weight": WEIGHTS[one["id"]]} for one in fields["items"]]}


def position(*events, suit=SUIT, start="hellas", difficulty="standard", **decks):
    game = spacetable.load("mars", content=pack(*events, **decks), difficulty=difficulty)
    return Position(game).play(*(f"ability {ability}" for ability in suit), f"tile {start}")


def ruins(*artifacts, suit=SUIT, **options):
    """On hellas, before the first step, with these three lying there."""
    game = spacetable.load("mars", content=pack(), start="ruins", **options)
    start = Position(game).play(*(f"ability {ability}" for ability in suit), "tile hellas")
    return start.play(*(f"item {artifact}" for artifact in artifacts))


def carrying(*items, then=(), **set_up):
    """On utopia, east of the start, with 270 minutes of air and `items` just drawn."""
    start = position(", ".join(["draw an item"] * len(items)), *then, **set_up)
    return start.play("move e", "tile utopia").event(*(f"item {item}" for item in items))


class Position(positions.Position):
    def draw(self):
        """End the move if it goes on, and draw the next event that the test listed."""
        if "stop" in self.choices:
            self.play("stop")
        return self.play(self.choices[0])

    def event(self, *then):
        return self.draw().play("resolve", *then)

    def pace(self, turns):
        """Walk west and east again, through calm events."""
        for _ in range(turns):
            self.play("move w", "move e").event()
        return self

    @property
    def air(self):
        return self.view.air.minutes

    @property
    def limit(self):
        return self.view.weight.limit_minutes

    @property
    def load(self):
        return self.view.weight.load_minutes

    @property
    def items(self):
        return [item.id for item in self.view.items]

    @property
    def map(self):
        return {(tile.x, tile.y): tile.id for tile in self.view.tiles}

    @property
    def place(self):
        return self.map[self.view.x, self.view.y]

    def tile(self, name):
        return next(tile for tile in self.view.tiles if tile.id == name)

    @property
    def ending(self):
        return self.state.outcome and (self.state.outcome.winners, self.state.outcome.reason)
