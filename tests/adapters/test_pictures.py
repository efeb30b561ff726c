import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import render_test

import spacetable
from spacetable.adapters import gymnasium, pettingzoo
from spacetable.adapters.pillow_canvas import PillowCanvas
from spacetable.adapters.rendering import render
from spacetable.engine.picture import HEIGHT, WIDTH
from tests.adapters.set_ups import GAMES, player, set_ups


@pytest.mark.parametrize(("name", "keywords"), set_ups(GAMES))
def test_the_start_the_middle_and_the_end_have_pictures_of_their_own(name, keywords):
    match = spacetable.Match(spacetable.load(name, **keywords), seed=1)
    bot, states = player(match.game), [match.state.copy()]
    while actors := match.state.actors:
        seat = actors[len(states) % len(actors)]
        match.play(bot.choose(match.state, seat), seat)
        states.append(match.state.copy())
    frames = []
    for match.state in (states[0], states[len(states) // 2], states[-1]):
        frames.append(render("rgb_array", match))
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((HEIGHT, WIDTH, 3), "uint8")}
    assert len({frame.tobytes() for frame in frames}) >= min(3, len(states) - 1)


def test_a_game_with_no_picture_gets_its_sketch():
    match = spacetable.Match(spacetable.load("emotions"), seed=1)
    canvas = PillowCanvas(match.game.title())
    untouched = np.array(canvas.finish())
    canvas.type_out(match.game.sketch(match.state, ()))
    assert np.array_equal(render("rgb_array", match), canvas.finish())
    assert not np.array_equal(untouched, canvas.finish())


@pytest.mark.parametrize("sketch", ["", "#" * 300, "#\n" * 100, "\t\x00 火星"])
def test_any_sketch_stays_inside_the_picture(sketch):
    canvas = PillowCanvas("")
    canvas.type_out(sketch)
    frame = np.array(canvas.finish())
    assert (frame[-4:] == frame[0, 0]).all()
    assert (frame[:, -4:] == frame[0, 0]).all()


def test_the_libraries_own_render_tests_pass():
    def make(render_mode=None):
        return pettingzoo.env("flip-out", render_mode=render_mode)

    render_test(make)
    check_env(gymnasium.env("sos", render_mode="rgb_array"))


@pytest.mark.parametrize("make", [gymnasium.env, pettingzoo.env])
def test_a_human_is_shown_the_sketch_after_each_reset_and_step(make, capsys):
    env = make("sos", render_mode="human")
    for go_on in (env.reset, lambda: env.step(env.encoding.numbers["roll"])):
        go_on()
        assert capsys.readouterr().out == env.game.sketch(env.match.state, ()) + "\n\n"


def test_rendering_without_a_mode_warns_and_gives_the_choices():
    env = gymnasium.env("sos")
    env.reset(seed=1)
    with pytest.warns(UserWarning, match="ansi, human, rgb_array"):
        assert env.render() is None
