"""The events that tell the story of an expedition."""

from collections.abc import Iterator

from spacetable.engine import Message, Outcome
from spacetable.games.mars.cards import Card
from spacetable.games.mars.expedition import Expedition, Phase

_ITEM_KEYS = {
    "item": "found_item",
    "use": "used",
    "discard": "discarded",
    "drop": "dropped",
    "take": "took",
}


def of_action(state: Expedition, verb: str, noun: str) -> Iterator[Message]:
    """What there is to tell of an action that `state` is about to carry out."""
    decks = state.decks
    match verb:
        case "ability":
            yield _about("suited", decks.abilities[noun])
        case "tile" if state.phase is Phase.LANDING:
            yield _about("landed", decks.tiles[noun], need=state.artifacts_needed)
        case "tile" if not state.lifted:
            yield _about("found_ship" if noun == decks.ship else "found_tile", decks.tiles[noun])
        case "item" if state.phase is Phase.UNEARTHING:
            yield _about("unearthed", decks.items[noun])
        case "event":
            yield _about("event", decks.events[noun], text=decks.events[noun].text)
        case "resolve":
            event = decks.events[state.event or ""]
            ability = decks.abilities[noun].name if noun else ""
            key = "resolved_by" if noun else "resolved"
            yield _about(key, event, text=event.branch(noun).text, ability=ability)
        case "vent":
            yield Message("vented", {"minutes": state.excess_minutes})
        case _ if verb in _ITEM_KEYS:
            yield _about(_ITEM_KEYS[verb], decks.items[noun])


def of_ending(state: Expedition, ending: Outcome) -> Message:
    items = [state.decks.items[item] for item in state.gear.items]
    is_at_the_hatch = state.is_at_ship and ending.reason == "out_of_air"
    return Message(
        "ending.at_the_hatch" if is_at_the_hatch else f"ending.{ending.reason}",
        {
            "turn": state.turn,
            "place": state.place_name(state.here),
            "minutes": max(0, state.air_minutes),
            "artifacts": [item.name for item in items if item.artifact],
            "score": state.worth if ending.winners else 0,
        },
    )


def _about(key: str, card: Card, **params: object) -> Message:
    return Message(key, {"id": card.id, "name": card.name, "picture": card.shows, **params})
