"""The parameters of each message, as JSON Schema.

A game's are read from what it emits in a few seeded matches, so they cannot drift from the code.
For a message that those matches never bring, its catalogue entry names the fields.
"""

from collections.abc import Iterator
from random import Random
from typing import Any

from spacetable import Match, bot
from spacetable.engine import Catalogue, Message
from spacetable.engine.game import AnyGame
from spacetable.engine.message_format import placeholders

MATCHES = 8
MOST_MOVES = 400
_JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "string", list: "array"}
_OTHER_OPTIONS: dict[str, dict[str, object]] = {"between-us": {"overshoot": "stop"}}


def emitted(kind: type[AnyGame]) -> Iterator[Message]:
    """Events and offers, with repeats."""
    for seed in range(MATCHES):
        game = kind(options=_OTHER_OPTIONS.get(kind.id) if seed % 2 else None)
        events: list[Message] = []
        match, order = Match(game, seed, events=events), Random(seed)
        quick = [level for level, player in game.bots.items() if not player.thinks_hard]
        player = bot(quick[-1 if seed < MATCHES / 2 else 0], game, seed)
        while not match.state.outcome and len(match.moves) < MOST_MOVES:
            seat = order.choice(match.state.actors)
            yield from (offer.label for offer in game.offers(match.state, seat))
            match.play(player.choose(match.state, seat), seat, events)
        yield from events


def fields_by_key(catalogue: Catalogue, messages: Iterator[Message]) -> dict[str, dict[str, Any]]:
    fields: dict[str, dict[str, Any]] = {
        key: {node["name"]: {} for node in placeholders(template) if node.get("type") != "tag"}
        for key, template in catalogue.templates.items()
    }
    for message in {message.key: message for message in messages}.values():
        fields[message.key] = {name: _schema(value) for name, value in message.params.items()}
    return fields


def _schema(value: object) -> dict[str, str]:
    return next(
        ({"type": name} for kind, name in _JSON_TYPES.items() if isinstance(value, kind)), {}
    )
