"""What every game must keep to, with every number of seats and every value of every option.

A game's own invariants, such as that pieces are conserved, are `check(game, state)` in
`tests/games/<its package>/invariants.py`.
"""

import itertools
import random
from importlib import import_module
from operator import ne

import msgspec
import pytest
from msgspec import inspect

import spacetable
from examples.lift_off.game import LiftOffGame
from spacetable import IllegalAction, Match, Record
from spacetable.engine.randomness import draw
from spacetable.engine.referee import require_legal
from spacetable.games import game_ids, game_type
from tests.support.toy.game import ToyGame

pytestmark = pytest.mark.usefixtures("toy")

LONGEST_WALK = 500
SLOW_CHECK_STEPS = 80
MOST_COMBINATIONS = 12
LESSON = {
    "children": 7,
    "targets": "sad;;angry,scared",
    "missed": "dropped-cone;stinky-bin",
    "seen": "dropped-cone,stinky-bin,broken-teddy",
    "skips": True,
    "whys": True,
}
"""Options of Mission: Emotions! whose values cannot be told from their types."""


def values_of(field):
    match field.type:
        case inspect.LiteralType(values=values):
            return values
        case inspect.BoolType():
            return (False, True)
        case inspect.IntType(ge=lowest):
            return tuple(dict.fromkeys((lowest, field.default)))
    return (field.default,)


def combinations_of(fields):
    """All of them, unless they are many: then each value alone, and the last of each together."""
    values = [values_of(field) for field in fields]
    every = list(itertools.product(*values))
    if len(every) <= MOST_COMBINATIONS:
        return every
    usual = [field.default for field in fields]
    return [
        one for one in every if sum(map(ne, one, usual)) in (0, 1, sum(len(v) > 1 for v in values))
    ]


def set_ups():
    for kind in (*map(game_type, game_ids()), ToyGame, LiftOffGame):
        fields = inspect.type_info(kind.options_type).fields
        for players in range(kind.box.min_players, kind.box.max_players + 1):
            for values in combinations_of(fields):
                options = {field.name: value for field, value in zip(fields, values, strict=True)}
                name = "-".join(map(str, (kind.id, players, *values)))
                yield pytest.param(kind(players, options), id=name)
    for ships in (2, 4):
        yield pytest.param(game_type("emotions")(ships, LESSON), id=f"emotions-{ships}-lesson")


@pytest.fixture(params=list(set_ups()))
def game(request):
    return request.param


def walk(game, seed=0):
    """Random play. Yields each state, with the seat and action that come next."""
    dice = random.Random(seed)
    state = game.new_state()
    for _ in range(LONGEST_WALK):
        if state.outcome:
            return
        seat = dice.choice(state.actors) if state.actors else None
        action = draw(state.chances(), dice) if seat is None else dice.choice(state.legal(seat))
        yield state, seat, action
        state.apply(action, seat)


def observed(game, state):
    seats = range(game.players)
    views = [msgspec.json.encode(state.view(seat)) for seat in (None, *seats)]
    return views, state.actors, state.chances(), state.outcome, [state.legal(s) for s in seats]


def quick_levels(game):
    return [level for level, kind in game.bots.items() if not kind.thinks_hard]


def play_out(game, seed):
    """A finished match, between the strongest bots that need no solver."""
    match = Match(game, seed)
    order = random.Random(seed)
    player = spacetable.bot(quick_levels(game)[-1], game, seed)
    while not match.state.outcome:
        seat = order.choice(match.state.actors)
        match.play(player.choose(match.state, seat), seat)
    return match


def check_who_is_due(game, state):
    assert [bool(state.actors), bool(state.chances()), bool(state.outcome)].count(True) == 1
    for seat in range(game.players):
        legal = state.legal(seat)
        assert bool(legal) == (seat in state.actors), "actors, and only they, have actions"
        assert len(set(legal)) == len(legal)
    chances = state.chances()
    assert len(dict(chances)) == len(chances)
    assert all(type(weight) is int and weight > 0 for _, weight in chances)


def check_copies(game, state, seat, action):
    before = msgspec.json.encode(observed(game, state))
    twin = state.copy()
    assert msgspec.json.encode(observed(game, twin)) == before, "a copy is equal"
    twin.apply(action, seat)
    (state.chances() if seat is None else state.legal(seat)).clear()
    assert msgspec.json.encode(observed(game, state)) == before, "copies and lists are independent"


def check_view(game, state, seat):
    view = state.view(seat)
    assert msgspec.json.decode(msgspec.json.encode(view), type=game.view_type) == view


def check_offers_and_refusals(game, state, seat, others):
    offers = game.offers(state, seat)
    assert [offer.action for offer in offers] == state.legal(seat)
    assert all(game.catalogue().word(offer.label).message for offer in offers)
    for other in set(others).difference(state.legal(seat)):
        with pytest.raises(IllegalAction) as refusal:
            require_legal(game, state, other, seat)
        assert str(refusal.value).isprintable()


def check_bots(game, state, seat, players):
    before = observed(game, state)
    assert all(player.choose(state, seat) in state.legal(seat) for player in players)
    assert observed(game, state) == before, "bots leave the state alone"


def invariants_of(game):
    package = type(game).__module__.split(".")[-2]
    return import_module(f"tests.games.{package}.invariants").check


def test_every_position_of_a_random_walk_conforms(game):
    check_invariants, dice = invariants_of(game), random.Random(0)
    levels = game.bots if game.options == game.options_type() else quick_levels(game)
    # A ladder's levels share a few classes, and differ only in their numbers.
    one_of_each = {game.bots[level].__name__: level for level in levels}.values()
    players = [spacetable.bot(level, game, seed=1) for level in one_of_each]
    known = ["", " ", "{seat}", "\x1b[2J", "x" * 500]
    told, events = game.new_state(), []
    for step, (state, seat, action) in enumerate(walk(game)):
        check_who_is_due(game, state)
        check_invariants(game, state)
        check_copies(game, state, seat, action)
        check_view(game, state, seat)
        assert observed(game, told) == observed(game, state), "events change nothing"
        told.apply(action, seat, events)
        known += [action, action.rpartition(" ")[0], f"{action} 1"]
        if seat is not None:
            check_offers_and_refusals(game, state, seat, dice.sample(known, 5))
        if step < SLOW_CHECK_STEPS:
            assert game.sketch(state, [])
            if seat is not None:
                check_bots(game, state, seat, players)
    assert events
    assert all(game.catalogue().word(event).message for event in events)


def test_a_finished_match_conforms_replays_and_comes_again_from_its_seed(game):
    match = play_out(game, 2)
    check_who_is_due(game, match.state)
    invariants_of(game)(game, match.state)
    again = spacetable.replay(Record.from_json(match.record().to_json()))
    assert observed(game, again.state) == observed(game, match.state)
    assert again.record() == match.record()
    assert play_out(game, 2).moves == match.moves
