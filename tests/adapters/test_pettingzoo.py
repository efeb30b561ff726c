import pickle
from collections import Counter

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils import TerminateIllegalWrapper

import spacetable
from spacetable import IllegalAction
from spacetable.adapters.pettingzoo import env as make
from tests.adapters.set_ups import FOR_SEVERAL, player, set_ups, unmasked


def play_out(env, check=lambda: None):
    """Each agent's last reward, and whether it was terminated or truncated."""
    bot, endings = player(env.game), {}
    for agent in env.agent_iter():
        check()
        _, reward, terminated, truncated, _ = env.last(observe=False)
        if terminated or truncated:
            endings[agent] = reward, terminated, truncated
            env.step(None)
        else:
            assert reward == 0
            action = bot.choose(env.match.state, env.possible_agents.index(agent))
            env.step(env.encoding.numbers[action])
    return [endings[agent] for agent in env.possible_agents]


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # Once a game is over.
@pytest.mark.parametrize(("name", "keywords"), set_ups(FOR_SEVERAL))
def test_pettingzoos_own_suites_pass(name, keywords):
    api_test(make(name, max_steps=60, **keywords), num_cycles=100)
    seed_test(lambda: make(name, **keywords), num_cycles=20)


@pytest.mark.parametrize(("name", "keywords"), set_ups(FOR_SEVERAL))
def test_a_whole_game_has_the_engines_masks_and_rewards_its_winners(name, keywords):
    env = make(name, **keywords)

    def check_masks():
        for seat, agent in enumerate(env.possible_agents):
            mask = env.observe(agent)["action_mask"]
            assert unmasked(env, mask) == set(env.match.state.legal(seat))

    env.reset(seed=1)
    rewards, terminated, truncated = zip(*play_out(env, check_masks), strict=True)
    assert (all(terminated), any(truncated)) == (True, False)
    assert sum(rewards) == pytest.approx(0)
    best = tuple(seat for seat, reward in enumerate(rewards) if reward == max(rewards))
    assert best == spacetable.replay(env.match.record()).state.outcome.winners
    env.reset()
    check_masks()


def test_truncation_is_no_loss():
    env = make("sos", players=3, max_steps=5)
    env.reset(seed=1)
    assert play_out(env) == [(0, False, True)] * 3
    assert sum(move.seat is not None for move in env.match.moves) == 5


def test_a_win_on_the_last_step_is_not_truncated():
    env = make("between-us")
    env.reset(seed=1)
    endings = play_out(env)
    env = make("between-us", max_steps=sum(move.seat is not None for move in env.match.moves))
    env.reset(seed=1)
    assert play_out(env) == endings
    assert sorted(endings) == [(-1, True, False), (1, True, False)]


@pytest.mark.parametrize("name", FOR_SEVERAL)
def test_an_illegal_action_loses_and_says_why(name):
    env = make(name, players=3)
    env.reset(seed=2)
    offender, moves = env.agent_selection, env.match.moves.copy()
    env.step(env.observe(offender)["action_mask"].argmin())
    assert [agent for agent, info in env.infos.items() if info["illegal_action"]] == [offender]
    assert env.infos[offender]["refusal"]
    assert play_out(env) == [(-(agent == offender), True, False) for agent in env.possible_agents]
    assert (env.match.moves, env.metadata["name"][-3:]) == (moves, "_v2")


@pytest.mark.parametrize("action", [-1, 763, 0.0, "roll", None])
def test_a_number_outside_the_action_space_is_an_error_and_changes_nothing(action):
    env = make("sos", max_steps=1)
    env.reset(seed=1)
    before = pickle.dumps(env.last())
    with pytest.raises(IllegalAction, match="from 0 to 762"):
        env.step(action)
    assert pickle.dumps(env.last()) == before
    assert unmasked(env, env.last()[0]["action_mask"]) == {"roll"}


def test_pettingzoos_wrapper_can_set_another_penalty():
    env = TerminateIllegalWrapper(make("sos"), illegal_reward=-5)
    env.reset(seed=1)
    env.last()
    env.step(1)
    assert (env.rewards["player_0"], env.terminations["player_0"]) == (-5, True)


def test_chance_picks_evenly_who_acts_in_a_race():
    env, movers = make("rocket-roll", players=3), []
    env.reset(seed=1)
    for agent in env.agent_iter(600):
        movers.append(agent)
        env.step(np.argmax(env.observe(agent)["action_mask"]))
    assert all(160 < Counter(movers)[agent] < 240 for agent in env.possible_agents)
    assert 160 < sum(map(str.__eq__, movers, movers[1:])) < 240


def test_resets_go_on_from_the_last_seed():
    def deals(env, seed):
        for given in (seed, None, None):
            env.reset(seed=given)
            yield tuple(env.match.moves)

    env = make("sos")
    first, other, again = (list(deals(env, seed)) for seed in (7, 8, np.int64(7)))
    assert first == again
    assert len({*first, *other}) == 6
    assert first[0] == tuple(spacetable.Match(env.game, seed=7).moves)


def test_a_pickled_environment_plays_on_alike():
    env = make("star-count", max_steps=30)
    env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    play_out(env)
    play_out(twin)
    assert env.match.moves == twin.match.moves


def test_it_renders_the_games_sketch():
    env = make("between-us", render_mode="ansi")
    env.reset(seed=1)
    assert env.render() == env.game.sketch(env.match.state, ())


def test_a_step_outside_an_episode_asks_for_a_reset():
    env = make("sos", max_steps=1)
    with pytest.raises(IllegalAction, match=r"reset\(\) first"):
        env.step(0)
    env.reset()
    play_out(env)
    with pytest.raises(IllegalAction, match="episode is over"):
        env.step(None)
