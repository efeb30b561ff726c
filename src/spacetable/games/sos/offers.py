"""Legal actions as things to tap.

An offer's piece is the start of its action ("move A", "hole", "comet 1-2") and its target is the
rest, so a screen can ask about any piece and place without knowing the notation.
"""

from spacetable.engine import Message, Offer
from spacetable.games.sos.notation import MoveComet, MoveHole, ParsedAction, Step
from spacetable.games.sos.pieces import ALIENS
from spacetable.games.sos.rules import SosState


def offers_for(state: SosState, seat: int) -> list[Offer]:
    return [_offer(action, state.notation.parsed[action]) for action in state.legal(seat)]


def _offer(action: str, move: ParsedAction) -> Offer:
    match move:
        case Step(alien, space):
            label = Message("offer.step", {"alien": ALIENS[alien], "space": space})
        case MoveHole(space):
            label = Message("offer.hole", {"space": space})
        case MoveComet(source, target):
            label = Message("offer.comet", {"source": source.name, "target": target.name})
        case _:
            return Offer(action, Message("offer.roll"), piece=action)
    piece, _, place = action.rpartition(" ")
    return Offer(action, label, piece, place)
