import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import spacetable
from spacetable.adapters.gymnasium import env as make
from tests.adapters.set_ups import GAMES, set_ups, unmasked


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "keywords"), set_ups(GAMES))
def test_gymnasiums_own_suite_passes(name, keywords):
    check_env(make(name, **keywords))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_registered(name):
    env = gymnasium.make(make(name).spec.id, seat="random", render_mode="rgb_array")
    _, info = env.reset(seed=1)
    assert not env.step(info["action_mask"].argmax())[-1]["illegal_action"]
    assert env.render().shape == (480, 640, 3)


def test_whole_games_have_the_engines_masks_and_end_in_a_win_or_a_loss():
    env, endings = make("mars", difficulty="easy"), set()
    bot = spacetable.bot("steady", env.game, seed=1)
    for seed in range(8):
        (observation, info), terminated = env.reset(seed=seed), False
        while not terminated:
            assert observation in env.observation_space
            assert unmasked(env, info["action_mask"]) == set(env.match.state.legal(0))
            assert np.array_equal(env.action_masks(), info["action_mask"])
            action = env.encoding.numbers[bot.choose(env.match.state, 0)]
            observation, reward, terminated, truncated, info = env.step(action)
            assert (truncated, info["illegal_action"], bool(reward)) == (False, False, terminated)
        endings.add((env.match.state.outcome.reason, reward))
    assert endings == {("reached_ship", 1), ("out_of_air", -1)}


@pytest.mark.parametrize("max_steps", [1, None])
def test_an_illegal_action_loses_and_says_why(max_steps):
    env = make("mars", max_steps=max_steps)
    env.reset(seed=1)
    moves = env.match.moves.copy()
    observation, reward, terminated, truncated, info = env.step(env.encoding.numbers["vent"])
    assert (reward, terminated, truncated, info["illegal_action"]) == (-1, True, False, True)
    assert info["refusal"]
    assert observation in env.observation_space
    assert (env.match.moves, info["action_mask"].any()) == (moves, False)
    with pytest.raises(ResetNeeded, match="episode is over"):
        env.step(0)
    _, info = env.reset(seed=1)
    assert (info["illegal_action"], info["refusal"], info["action_mask"].any()) == (False, "", True)


def test_an_earlier_versions_name_makes_todays_environment_under_todays_name():
    assert make("mars").spec.id == "spacetable/mars-v3"
    with pytest.warns(DeprecationWarning, match="out of date"):
        env = gymnasium.make("spacetable/mars-v1")
    assert env.spec.id == env.unwrapped.spec.id == "spacetable/mars-v3"
    _, info = env.reset(seed=1)
    assert env.step(info["action_mask"].argmin())[1:3] == (-1, True)


def test_a_number_outside_the_action_space_is_an_error():
    env = make("mars")
    with pytest.raises(ResetNeeded, match=r"reset\(\) first"):
        env.step(0)
    env.reset(seed=1)
    with pytest.raises(spacetable.IllegalAction, match="from 0 to 99"):
        env.step(100)


def test_resets_go_on_from_the_last_seed():
    env = make("mars")
    first, other, again = (
        [env.reset(seed=given)[0].tobytes() for given in (seed, None, None)] for seed in (7, 8, 7)
    )
    assert first == again
    assert len({*first, *other}) == 6


def test_it_is_registered_and_renders_the_games_sketch():
    env = gymnasium.make("spacetable/mars-v3", difficulty="hard", render_mode="ansi")
    env.reset(seed=1)
    match = env.unwrapped.match
    assert match.game.options.difficulty == "hard"
    assert env.render() == match.game.sketch(match.state, ())


def test_it_runs_as_a_vector_that_resets_itself():
    envs = gymnasium.make_vec("spacetable/mars-v3", num_envs=2, max_steps=3)
    _, info = envs.reset(seed=1)
    cuts = []
    for _ in range(7):
        *_, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
        cuts.append(truncated.all())
    assert np.flatnonzero(cuts).tolist() == [2, 6]
