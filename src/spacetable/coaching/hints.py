"""The expert's move, and why."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from spacetable.engine import Coach, IllegalAction, Message, Sentence, SetupError, State, say
from spacetable.engine.game import AnyGame
from spacetable.engine.numpy_values import without_numpy
from spacetable.engine.offers import SeatOffer
from spacetable.engine.referee import why_seat_cannot_act


class Hint(Struct, frozen=True):
    offer: SeatOffer
    reasons: list[Sentence]
    message: str
    """The reasons, as one text."""


def hint(game: AnyGame, state: State, seat: int, names: Sequence[str] = ()) -> Hint:
    """What `seat` should do. The same position always gets the same hint.

    Raises `SetupError` for a game without a real choice, and `IllegalAction` if `seat` is not due.
    """
    coach, seat = coach_of(game), without_numpy(seat)
    if reason := why_seat_cannot_act(game, state, seat):
        raise IllegalAction(game.catalogue().word(reason, names))
    return explained(game, state, seat, coach.advise(state, seat), names)


def coach_of(game: AnyGame) -> Coach[Any]:
    if game.coach_type is None:
        raise SetupError(
            say("no_coach" if game.has_screen else "no_coach_given", title=game.title())
        )
    return game.coach_type(game)


def explained(game: AnyGame, state: State, seat: int, action: str, names: Sequence[str]) -> Hint:
    if len(state.legal(seat)) == 1:
        reasons = [Message("only_move")]
    else:
        reasons = coach_of(game).reasons(state, seat, action)
    sentences = [game.catalogue().word(reason, names) for reason in reasons]
    message = " ".join(sentence.message for sentence in sentences)
    return Hint(offer_of(game, state, seat, action, names), sentences, message)


def offer_of(
    game: AnyGame, state: State, seat: int, action: str, names: Sequence[str]
) -> SeatOffer:
    offer = next(offer for offer in game.offers(state, seat) if offer.action == action)
    return SeatOffer.of(offer, seat, game.catalogue(), names)
