from collections import defaultdict

import numpy as np
import pytest

from spacetable import SetupError
from spacetable.adapters import gymnasium, pettingzoo
from tests.adapters.set_ups import RACES, player, set_ups


@pytest.mark.parametrize(("name", "keywords"), set_ups([*RACES, "sos"]))
def test_an_episode_pays_for_where_it_ends_and_not_for_the_way_there(name, keywords):
    env = pettingzoo.env(name, progress_reward=3, **keywords)
    env.reset(seed=1)
    seats, bot = range(env.game.players), player(env.game)

    def progress():
        return np.array([env.encoding.progress(env.match.state, seat) for seat in seats])

    at_start, earned = progress(), np.zeros(len(seats))
    for agent in env.agent_iter():
        seat, (_, reward, *ends, _) = env.possible_agents.index(agent), env.last(observe=False)
        earned[seat] += reward
        assert 0 <= env.encoding.progress(env.match.state, seat) <= 1
        env.step(None if any(ends) else env.encoding.numbers[bot.choose(env.match.state, seat)])
    for_the_outcome = earned - 3 * (progress() - at_start)
    winners = env.match.state.outcome.winners
    assert for_the_outcome.sum() == pytest.approx(0, abs=1e-9)
    assert np.flatnonzero(np.isclose(for_the_outcome, for_the_outcome.max())).tolist() == [*winners]
    assert progress().argmax() in winners


@pytest.mark.parametrize("name", RACES)
def test_an_untrained_agent_is_told_that_keeping_dice_that_match_is_better(name):
    env = gymnasium.env(name, rivals=["random"], max_steps=300, progress_reward=1)
    env.action_space.seed(1)
    rewards = defaultdict(list)
    for seed in range(6):
        (_, info), ends = env.reset(seed=seed), ()
        while not any(ends):
            dice, wanted = env.match.state.dice[0], env.match.state.wanted(0)
            best = max(wanted, key=dice.count, default=None)
            action = env.action_space.sample(info["action_mask"])
            verb, _, thrown = env.encoding.actions[action].partition(" ")
            _, reward, *ends, info = env.step(action)
            if verb == "roll" and dice.count(best) >= 2 and not ends[0]:
                rewards[all(dice[int(place) - 1] != best for place in thrown)].append(reward)
    assert np.mean(rewards[True]) > 0 > np.mean(rewards[False])


def test_throwing_a_claim_away_costs_what_it_had_earned():
    env = gymnasium.env(
        "star-count", rivals=[lambda state, seat: state.legal(seat)[0]], progress_reward=1
    )
    env.reset(seed=1)
    earned = [
        env.step(np.flatnonzero(env.action_masks()[:16])[-1])[1]  # It never calls.
        for _ in range(100)
    ]
    assert min(earned) < 0 < max(earned)
    assert np.cumsum(earned).max() < 1 / 7


def test_an_illegal_action_forfeits_all_progress():
    env = gymnasium.env("star-count", progress_reward=5)
    env.reset(seed=1)
    earned = sum(env.step(env.action_masks().argmax())[1] for _ in range(5))
    assert earned > 0
    assert earned + env.step(env.encoding.numbers["done"])[1] == pytest.approx(-1)


def test_a_game_with_no_measure_of_progress_says_so():
    with pytest.raises(SetupError, match="mars has no measure of progress"):
        gymnasium.env("mars", progress_reward=1)
