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
MOST_COMBINATIONS = 12


def values_of(field):
    match field.type:
        case inspect.LiteralType(values=values):
            return values
        case inspect.BoolType():
            return (False, True)
        case inspect.IntType(ge=lowest):
            return (lowest, field.default)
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


def test_exactly_one_of_actors_chances_and_outcome_is_there(game):
    states = itertools.chain((state for state, _, _ in walk(game)), [play_out(game, 1).state])
    for state in states:
        assert [bool(state.actors), bool(state.chances()), bool(state.outcome)].count(True) == 1


def test_actors_and_only_actors_have_actions_and_none_twice(game):
    for state, _, _ in walk(game):
        for seat in range(game.players):
            legal = state.legal(seat)
            assert bool(legal) == (seat in state.actors)
            assert len(set(legal)) == len(legal)


def test_chances_are_distinct_with_whole_weights(game):
    for state, _, _ in walk(game):
        chances = state.chances()
        assert len(dict(chances)) == len(chances)
        assert all(type(weight) is int and weight > 0 for _, weight in chances)


def test_a_copy_is_equal_and_independent(game):
    for state, seat, action in walk(game):
        before = observed(game, state)
        twin = state.copy()
        assert observed(game, twin) == before
        twin.apply(action, seat)
        assert observed(game, state) == before


def test_changing_a_list_that_was_returned_does_not_change_the_state(game):
    for state, seat, _ in walk(game):
        before = msgspec.json.encode(observed(game, state))
        (state.chances() if seat is None else state.legal(seat)).clear()
        assert msgspec.json.encode(observed(game, state)) == before


def test_events_change_nothing_and_all_have_words(game):
    told, events = game.new_state(), []
    for state, seat, action in walk(game):
        assert observed(game, told) == observed(game, state)
        told.apply(action, seat, events)
    assert events
    assert all(game.catalogue().word(event).message for event in events)


def test_pieces_are_conserved(game):
    package = type(game).__module__.split(".")[-2]
    check = import_module(f"tests.games.{package}.invariants").check
    for seed in range(3):
        for state, _, _ in walk(game, seed):
            check(game, state)
        check(game, play_out(game, seed).state)


def test_views_come_back_whole_from_json(game):
    for state, seat, _ in walk(game):
        view = state.view(seat)
        assert msgspec.json.decode(msgspec.json.encode(view), type=game.view_type) == view


def test_offers_are_the_legal_actions_with_words(game):
    for state, seat, _ in walk(game):
        if seat is not None:
            offers = game.offers(state, seat)
            assert [offer.action for offer in offers] == state.legal(seat)
            assert all(game.catalogue().word(offer.label).message for offer in offers)


def test_every_other_action_is_refused_with_words(game):
    dice = random.Random(0)
    known = ["", " ", "{seat}", "\x1b[2J", "x" * 500]
    for state, seat, action in walk(game):
        known += [action, action.rpartition(" ")[0], f"{action} 1"]
        for other in dice.sample(known, 5):
            if seat is not None and other not in state.legal(seat):
                with pytest.raises(IllegalAction) as refusal:
                    require_legal(game, state, other, seat)
                assert str(refusal.value).isprintable()


def test_a_record_replays_to_the_same_state(game):
    match = play_out(game, 2)
    again = spacetable.replay(Record.from_json(match.record().to_json()))
    assert observed(game, again.state) == observed(game, match.state)
    assert again.record() == match.record()


def test_the_same_seed_gives_the_same_game(game):
    assert play_out(game, 3).moves == play_out(game, 3).moves


def test_bots_choose_legal_actions_and_leave_the_state_alone(game):
    levels = game.bots if game.options == game.options_type() else quick_levels(game)
    players = [spacetable.bot(level, game, seed=1) for level in levels]
    for state, seat, _ in itertools.islice(walk(game), 80):
        if seat is not None:
            before = observed(game, state)
            assert all(player.choose(state, seat) in state.legal(seat) for player in players)
            assert observed(game, state) == before


def test_every_position_can_be_sketched(game):
    assert all(game.sketch(state, []) for state, _, _ in itertools.islice(walk(game), 80))
