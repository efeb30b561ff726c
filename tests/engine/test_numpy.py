"""NumPy's values do what plain ones do, all through the public interface."""

import subprocess
import sys
import tomllib
from random import Random

import msgspec
import numpy as np
import pytest

import spacetable
from spacetable import ContentError, IllegalAction, Match, SetupError, lab
from spacetable.engine import Move

encode = msgspec.json.encode


def as_numpy(value):
    match value:
        case dict():
            return {np.str_(key): as_numpy(item) for key, item in value.items()}
        case [dict(), *_]:
            return [as_numpy(item) for item in value]
        case list():
            return np.array(value)
        case None:
            return None
        case _:
            return np.array(value)[()]


def as_it_is(value):
    return value


def transcript(name, given):
    """All that can be learned of a game, in JSON, when each argument goes through `given`."""
    box, order, events = spacetable.load(name).box, Random(1), []
    game = spacetable.load(given(name), given(box.max_players))
    names = given(["Ana", "Ben", "Cai", "Dee", "Eli", "Fay"][: game.players])
    level = "steady" if "steady" in game.bots else "random"
    match, bot = Match(game, given(3), names=names), spacetable.bot(given(level), game, given(4))
    while match.state.outcome is None:
        seat = given(order.choice(match.state.actors))
        if game.coach_type and len(match.moves) < 20:
            yield encode(spacetable.hint(game, match.state, seat, names))
        match.play(given(bot.choose(match.state, seat)), seat, events)
    yield match.record().to_json()
    yield encode([game.catalogue().word(event, names) for event in events])

    moves = [Move(*map(given, move)) for move in match.moves]
    yield Match(game, moves=moves).record().to_json()
    state, events = game.new_state(), []
    for seat, action, _ in moves:
        state.apply(action, seat, events)
        if seat is not None:
            yield encode((state.view(seat), state.legal(seat), state.actors, state.outcome))
    yield encode((events, state.outcome))


@pytest.mark.parametrize("name", spacetable.game_ids())
def test_a_whole_game_comes_out_the_same(name):
    assert list(transcript(name, as_numpy)) == list(transcript(name, as_it_is))


@pytest.mark.parametrize("name", spacetable.game_ids())
def test_options_and_packs_come_out_the_same(name):
    game = spacetable.load(name)
    options = msgspec.json.decode(encode(game.options))
    content = as_numpy(tomllib.loads(game.default_pack()))
    twin = spacetable.load(name, content=content, **as_numpy(options))
    assert Match(twin, 1).record().to_json() == Match(game, 1).record().to_json()


@pytest.mark.parametrize(
    "six", [np.uint8(6), np.float32(6), np.float64(6), np.array(6), np.str_(6)]
)
def test_an_option_takes_whatever_kind_a_plain_one_may_be(six):
    plainly = spacetable.load("space-race", strides=six.item())
    assert encode(spacetable.load("space-race", strides=six).options) == encode(plainly.options)


def test_what_is_wrong_when_plain_is_refused_in_the_same_words():
    with pytest.raises(SetupError, match="not for 9 players"):
        spacetable.load("sos", np.int64(9))
    for seat in (np.int64(5), np.True_):
        with pytest.raises(IllegalAction, match=f'no seat "{seat}"'):
            Match(spacetable.load("sos"), 1).play("roll", seat)


def test_a_pack_that_holds_itself_is_still_refused():
    pack = {}
    pack["left"] = [pack, pack]
    with pytest.raises(ContentError, match="nested too deeply"):
        spacetable.load("between-us", content=pack)


def test_a_study_comes_out_the_same():
    def study(given):
        plan = lab.Plan.of(
            given("between-us"),
            given(["gentle", "random"]),
            seed=given(1),
            options=given({"overshoot": "stop"}),
            sweep=(given("dice"), given([10, 6])),
            most_steps=given(500),
        )
        return encode((plan, lab.simulate(plan, given(3), jobs=given(1))))

    assert study(as_numpy) == study(as_it_is)


def test_the_adapters_come_out_the_same():
    def set_ups(given):
        adapters, limit = spacetable.adapters, {"max_steps": given(9)}
        solo = adapters.gymnasium.env(given("mars"), given(1), difficulty=given("easy"), **limit)
        table = adapters.pettingzoo.env(given("between-us"), given(3), dice=given(6), **limit)
        for env in (solo, table):
            env.reset(seed=given(7))
            env.step(given(env.encoding.legal(env.match.state, env.match.state.actors[0])[0]))
            yield env.match.record().to_json()
        yield solo.spec.to_json()
        yield str(adapters.openspiel.load(given("between-us"), given(3), dice=given(6), **limit))

    assert list(set_ups(as_numpy)) == list(set_ups(as_it_is))


def test_the_engine_does_not_import_numpy():
    script = (
        "import sys, spacetable;"
        "spacetable.Match(spacetable.load('sos', 2), 1).play('roll', 0);"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 0
