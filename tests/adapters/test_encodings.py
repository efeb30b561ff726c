import pickle
from array import array
from random import Random

import numpy as np
import pytest

import spacetable
from spacetable.engine.encoding import encoding_of
from spacetable.engine.randomness import draw
from spacetable.games.mars.terrain import Ground
from tests.adapters.set_ups import GAMES, RACES, player, set_ups
from tests.support import mars
from tests.support.dice import Race
from tests.support.positions import Position

POSITIONS = 800


def walk(game):
    """Positions of as many games as it takes, those where chance is due and the last included."""
    random, bot, state = Random(0), player(game), game.new_state()
    for _ in range(POSITIONS):
        yield state
        if state.outcome:
            state = game.new_state()
        elif state.actors:
            seat = random.choice(state.actors)
            state = state.after(bot.choose(state, seat), seat)
        else:
            state = state.after(draw(state.chances(), random))


def seen(game, state, seat=0):
    return encoding_of(game).observe(state, seat, None).tobytes()


@pytest.mark.parametrize(("name", "keywords"), set_ups(GAMES))
def test_every_position_can_be_encoded(name, keywords):
    game = spacetable.load(name, **keywords)
    encoding = encoding_of(game)
    chance_actions = set(encoding.chance_actions)
    assert len(encoding.numbers) == len(encoding.actions)
    assert len(chance_actions) == len(encoding.chance_actions)
    for number, state in enumerate(walk(game)):
        seat = number % game.players
        cells = np.array(encoding.observe(state, seat, None))
        assert (cells.min() >= 0, cells.max() <= 1, len(cells)) == (True, True, encoding.size)
        assert encoding.observe_as_list(state, seat, None) == cells.tolist()
        assert [encoding.actions[one] for one in encoding.legal(state, seat)] == state.legal(seat)
        assert {action for action, _ in state.chances()} <= chance_actions


@pytest.mark.parametrize(("name", "keywords"), set_ups(GAMES))
def test_positions_that_look_the_same_play_the_same(name, keywords):
    """Each position is set beside all that one other choice or draw would have led to."""
    game = spacetable.load(name, **keywords)
    encoding, futures = encoding_of(game), {}

    def steps(state):
        moves = [(action, seat) for seat in state.actors for action in state.legal(seat)]
        return moves or [(action, None) for action, _ in state.chances()]

    def look(state):
        return encoding.observe(state, 0, state.actors[0] if state.actors else None).tobytes()

    for state in list(walk(game))[::7]:
        for after in (state.after(*step) for step in steps(state)[:8]):
            if after.actors:
                onward = sorted(steps(after))
                future = onward, look(after.after(*onward[-1]))
                assert futures.setdefault(look(after), future) == future
    assert len(futures) > 10


@pytest.mark.parametrize(("name", "keywords"), set_ups(GAMES))
def test_what_an_encoding_saw_before_never_shows(name, keywords):
    game = spacetable.load(name, **keywords)
    encoding = encoding_of(game)
    unused = pickle.dumps(encoding_of(game))
    for number, state in enumerate(walk(game)):
        cells = encoding.observe(state, game.players - 1, None)
        if number % 13 == 0:
            assert cells == pickle.loads(unused).observe(state, game.players - 1, None)
        cells[:] = array("f", [9]) * len(cells)


@pytest.mark.parametrize("name", GAMES)
def test_every_part_follows_the_play(name):
    keywords = {"space-race": {"players": 3, "variant": "dash"}, "between-us": {"players": 3}}
    game = spacetable.load(name, **keywords.get(name, {}))
    encoding = encoding_of(game)
    looks = [encoding.observe(state, 0, next(iter(state.actors), None)) for state in walk(game)]
    changes = np.ptp(looks, axis=0)
    unchanged = {key for key, part in encoding.parts.items() if not changes[part.cells].any()}
    # In Space Race, four of any number will do.
    assert unchanged == ({"wanted"} if name == "space-race" else set())


@pytest.mark.parametrize("name", RACES)
def test_a_race_looks_the_same_from_any_seat(name):
    def after_a_throw_by(seat):
        game = spacetable.load(name, players=3)
        match = spacetable.Match(game, seed=1)
        match.play(match.state.legal(0)[0], 0)
        match.play("roll 1234", seat)
        return [seen(game, match.state, observer) for observer in range(3)]

    first, second = after_a_throw_by(0), after_a_throw_by(1)
    assert first == [*second[1:], second[0]]
    assert len(set(first)) == 3


def test_a_seat_sees_its_own_card_first():
    game = spacetable.load("sos", players=3)
    encoding, state = encoding_of(game), spacetable.Match(game, seed=1).state
    part = encoding.parts["cards"]
    for seat, card in enumerate(state.cards):
        cards = np.reshape(encoding.observe(state, seat, 0)[part.cells], part.shape)
        assert np.flatnonzero(cards[0]).tolist() == [card.first, card.second]


def test_travellers_are_listed_in_the_order_of_their_turns():
    position = Position(spacetable.load("between-us", players=3)).play("die 5", "die 1", "die 3")
    encoding = encoding_of(position.game)
    cells = encoding.observe(position.state, 2, 1)
    assert list(cells[encoding.parts["is_gloop"].cells]) == [1, 0, 0]
    assert list(cells[encoding.parts["to_act"].cells]) == [0, 0, 1]


def test_a_turned_token_shows():
    ones, twos = (
        Race("star-count").do(0, "start").throw(0, dice).do(0, "call") for dice in (1111, 2222)
    )
    assert seen(ones.game, ones.state) != seen(twos.game, twos.state)


def test_tiles_far_outside_the_window_are_told_apart():
    position, looks = mars.position(), set()
    for cell in (1000, 1001, -1000, 1000j):
        state = position.state.copy()
        state.terrain.cells[complex(cell)] = Ground("ship", 15)
        looks.add(seen(position.game, state))
    assert len(looks) == 4


def test_the_effects_that_are_still_to_come_show():
    events = ["discard an item, gain air 1", "discard an item, gain air 2"]
    position = mars.carrying("rope", then=events).play("move w", "stop")
    first, second = (position.state.after(f"event card-{n}").after("resolve", 0) for n in (1, 2))
    second.event_deck = first.event_deck
    assert seen(position.game, first) != seen(position.game, second)
