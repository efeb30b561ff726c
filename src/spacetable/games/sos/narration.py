"""The events that tell the story of a game."""

from collections.abc import Iterator

from spacetable.engine import Message
from spacetable.games.sos.notation import Draw, Land, MoveComet, MoveHole, ParsedAction, Step
from spacetable.games.sos.pieces import ALIENS, Card
from spacetable.games.sos.position import SosPosition


def of_action(state: SosPosition, move: ParsedAction) -> Iterator[Message]:
    """What there is to tell of `move`, which `state` is about to carry out."""
    match move:
        case Draw(card):
            yield _by_active(state, "drew", **pair_of(card))
        case Land(face):
            yield _by_active(state, "rolled", face=face.name)
        case Step(alien, space):
            yield _by_active(state, "stepped", alien=ALIENS[alien], space=space)
        case MoveHole(space):
            yield _by_active(state, "moved_hole", space=space)
        case MoveComet(source, target):
            yield _by_active(
                state, "moved_comet", source=source.name, low=target.low, high=target.high
            )


def turn_begins(state: SosPosition) -> Message:
    return _by_active(state, "turn")


def of_score(state: SosPosition, card: Card) -> Iterator[Message]:
    key = "scored" if state.rolled else "scored_for_free"
    yield _by_active(state, key, score=len(state.scored[state.active]), **pair_of(card))
    if state.outcome is not None:
        yield _by_active(state, "won")


def of_lapse(state: SosPosition) -> Iterator[Message]:
    if state.steps_left:
        yield _by_active(state, "steps_lapsed")
    if state.hazard_left:
        yield _by_active(state, "hazard_lapsed", hazard=state.hazard_left.value)


def _by_active(state: SosPosition, key: str, **params: object) -> Message:
    return Message(key, {"seat": state.active, **params})


def pair_of(card: Card) -> dict[str, object]:
    return {"first": ALIENS[card.first], "second": ALIENS[card.second]}
