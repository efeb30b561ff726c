"""The checks on one position."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import msgspec

from spacetable.engine import Bot, IllegalAction, Message, Outcome, State
from spacetable.engine.encoding import AnyEncoding
from spacetable.engine.game import AnyGame
from spacetable.engine.offers import LONGEST_ACTION, SeatOffer
from spacetable.engine.referee import require_legal
from spacetable.testing.failures import Broken, Trail, require

Invariants: TypeAlias = Callable[[Any, Any], object]


def observed(game: AnyGame, state: State) -> bytes:
    """All that can be seen of a state from outside."""
    seats = range(game.players)
    views = [state.view(seat) for seat in (None, *seats)]
    legal = [state.legal(seat) for seat in seats]
    seen = views, state.actors, state.chances(), state.outcome, legal
    return msgspec.json.encode(seen, order="deterministic")


def check_position(
    trail: Trail, game: AnyGame, state: State, invariants: Invariants | None = None
) -> None:
    with trail.rule("due"):
        due = state.actors, state.chances(), state.outcome
        require(sum(map(bool, due)) == 1, "They are {}, {} and {}.", *due)
        require(_are_seats(game, state.actors), "The actors {} are no tuple of seats.", due[0])
    with trail.rule("legal"):
        for seat in range(game.players):
            _check_legal(state, seat)
    with trail.rule("chances"):
        _check_chances(state)
    with trail.rule("outcome"):
        if (outcome := state.outcome) is not None:
            is_sound = isinstance(outcome, Outcome) and _are_seats(game, outcome.winners)
            require(is_sound, "It is {}. The winners must be a tuple.", outcome)
    with trail.rule("view"):
        for viewer in (None, *range(game.players)):
            view = state.view(viewer)
            again = msgspec.json.decode(msgspec.json.encode(view), type=game.view_type)
            require(again == view, "view({}) is {}, and comes back as {}.", viewer, view, again)
    if invariants:
        with trail.rule("invariants"):
            require(invariants(game, state) is not False, "They returned False.")


def check_offers(game: AnyGame, state: State, seat: int) -> None:
    offers, legal = game.offers(state, seat), state.legal(seat)
    offered = [offer.action for offer in offers]
    require(offered == legal, "Seat {} is offered {}, and may do {}.", seat, offered, legal)
    for offer in offers:
        check_words(game, filter(None, (offer.label, offer.warning)))
    msgspec.json.encode(SeatOffer.of(offers[0], seat, game.catalogue(), ()))


def check_words(game: AnyGame, messages: Iterable[Message]) -> None:
    catalogue = game.catalogue()
    for message in messages:
        require(message.key in catalogue.templates, "messages/en.json lacks {}.", message.key)
        try:
            sentence = catalogue.word(message)
        except KeyError as error:
            raise Broken(f"{message} lacks the parameter or the entry {error}.") from None
        require(sentence.message, "{} has no words.", message)
        msgspec.json.encode(sentence)


def check_refusals(game: AnyGame, state: State, seat: int, actions: Iterable[str]) -> None:
    legal = state.legal(seat)
    for action in (action for action in actions if action not in legal):
        try:
            require_legal(game, state, action, seat)
        except IllegalAction as refusal:
            require(str(refusal).isprintable(), "The refusal {} is not printable.", str(refusal))
        except Exception as error:
            raise Broken(f"Refusing {action!r} to seat {seat} raises {error!r}.") from error
        else:
            raise Broken(f"{action!r} is not refused to seat {seat}.")


def check_sketches(game: AnyGame, state: State) -> None:
    names = game.seat_names()
    sketch = game.sketch(state, names)
    require(isinstance(sketch, str) and sketch, "The sketch is {}.", sketch)
    own = [game.sketch_for(state, seat, names) for seat in (None, *range(game.players))]
    require(all(isinstance(one, str | None) for one in own), "sketch_for gives {}.", own)


def check_bot(state: State, seat: int, level: str, player: Bot[Any]) -> None:
    action = player.choose(state, seat)
    require(action in state.legal(seat), "{} picks {} for seat {}.", level, action, seat)


def check_encoding(encoding: AnyEncoding, state: State) -> None:
    for action, _ in state.chances():
        require(action in encoding.chance_actions, "chance_actions lacks {}.", action)
    for seat in state.actors:
        for action in state.legal(seat):
            require(action in encoding.numbers, "actions lacks {}.", action)
        cells = encoding.observe(state, seat, seat)
        least, most = min(cells), max(cells)
        require(0 <= least <= most <= 1, "Its numbers run from {} to {}.", least, most)


def _are_seats(game: AnyGame, seats: object) -> bool:
    if not isinstance(seats, tuple):
        return False
    return len(set(seats)) == len(seats) and all(seat in range(game.players) for seat in seats)


def _check_legal(state: State, seat: int) -> None:
    given = state.legal(seat)
    require(isinstance(given, list), "legal({}) is {}, which is no list.", seat, given)
    legal, actors = given.copy(), state.actors
    require(
        bool(legal) == (seat in actors), "legal({}) is {}, with actors {}.", seat, legal, actors
    )
    are_texts = all(isinstance(one, str) and 0 < len(one) <= LONGEST_ACTION for one in legal)
    require(are_texts and len(set(legal)) == len(legal), "legal({}) is {}.", seat, legal)
    require(_is_fresh(given, lambda: state.legal(seat)), "legal({}) gives out a kept list.", seat)


def _check_chances(state: State) -> None:
    chances = state.chances()
    require(isinstance(chances, list), "They are {}, which is no list.", chances)
    are_sound = all(isinstance(one, str) and type(n) is int and n > 0 for one, n in chances)
    require(are_sound and len(dict(chances)) == len(chances), "They are {}.", chances)
    require(_is_fresh(chances, state.chances), "chances() gives out a kept list.")


def _is_fresh(given: list[Any], ask: Callable[[], list[Any]]) -> bool:
    """Whether a caller may change the list. It is put back, since it may be a module's constant."""
    before = given.copy()
    given.clear()
    is_unchanged = ask() == before
    given.extend(before)
    return is_unchanged
