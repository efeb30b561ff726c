import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded

import spacetable
from spacetable import SetupError, lab
from spacetable.adapters import pettingzoo
from spacetable.adapters.gymnasium import env as make
from spacetable.adapters.policy import policy_bot
from spacetable.bots.own import BotError
from tests.adapters.set_ups import FOR_SEVERAL, player, unmasked


def first(state, seat):
    return state.legal(seat)[0]


class Last:
    def choose(self, state, seat):
        return state.legal(seat)[-1]


@policy_bot
def lowest(observation, mask):
    return mask.argmax()


def play_on(env):
    """The last step's reward, and whether it was terminated and truncated."""
    bot, ends = player(env.game), ()
    while not any(ends):
        assert unmasked(env, env.action_masks()) == set(env.match.state.legal(env.seat))
        action = env.encoding.numbers[bot.choose(env.match.state, env.seat)]
        _, reward, *ends, _ = env.step(action)
    return reward, *ends


def moves_of(env, seed):
    env.reset(seed=seed)
    play_on(env)
    return env.match.moves


@pytest.mark.parametrize("name", FOR_SEVERAL)
def test_the_learner_plays_a_whole_game_against_the_usual_bot(name):
    env = make(name, players=3, seat=1)
    env.reset(seed=1)
    reward, terminated, truncated = play_on(env)
    winners = spacetable.replay(env.match.record()).state.outcome.winners
    assert (terminated, truncated, reward > 0) == (True, False, 1 in winners)
    assert {type(bot) for bot in env.rivals.bots.values()} == {env.game.bots["steady"]}


@pytest.mark.parametrize(
    "rival", [first, f"{__name__}:first", lambda state, seat: first(state, seat)]
)
def test_rivals_fill_the_other_seats_in_order(rival):
    env = make("sos", rivals=[rival, Last, Last()], seat=1, max_steps=40)
    state = env.game.new_state()
    moves = moves_of(env, 1)
    for seat, action, _ in moves:
        if seat in (0, 2, 3):
            assert action == state.legal(seat)[-1 if seat else 0]
        state.apply(action, seat)
    assert {move.seat for move in moves} == {None, 0, 1, 2, 3}


def test_one_rival_fills_every_other_seat():
    env = make("sos", players=4, rivals="gentle")
    assert [type(bot) for bot in env.rivals.bots.values()] == [env.game.bots["gentle"]] * 3


def test_a_seed_repeats_the_seat_the_dice_and_the_rivals_choices():
    env, other = (make("sos", rivals=["random"] * 2, seat="random", max_steps=20) for _ in "12")
    games = {seed: (moves_of(env, seed), env.seat) for seed in range(12)}
    assert all((moves_of(other, seed), other.seat) == games[seed] for seed in reversed(games))
    assert {seat for _, seat in games.values()} == {0, 1, 2}


def test_a_game_that_ends_before_the_learner_acts_is_dealt_anew():
    env = make("star-count", max_steps=1)
    for seed in range(10):
        env.reset(seed=seed)
        assert env.match.moves == []
        assert env.step(env.encoding.numbers["start"])[2:4] == (False, True)
    with pytest.raises(SetupError, match="over before the learner could act"):
        make("sos", seat=1, max_steps=1).reset(seed=1)


def test_the_others_play_on_when_the_learner_is_out():
    env, endings = make("space-race", rivals=["expert"] * 2), set()
    for seed in range(6):
        env.reset(seed=seed)
        reward, *_ = play_on(env)
        is_out_first = env.match.state.letters[0] == 5 and env.match.state.loser != 0
        endings.add((is_out_first, reward, env.match.state.outcome is not None))
    assert {ending for ending in endings if ending[0]} == {(True, -0.5, True)}


@pytest.mark.parametrize(
    ("rival", "why"),
    [
        (lambda state, seat: 1 / 0, "ZeroDivisionError"),
        (lambda state, seat: "hole 1", 'chose "hole 1", which is not allowed'),
        (policy_bot(lambda observation, mask: mask.argmin()), "which is not allowed"),
        (policy_bot(lambda observation, mask: -1), "from 0 to 762"),
    ],
)
def test_a_rival_that_fails_is_an_error_and_no_win(rival, why):
    env = make("sos", rivals=[rival])
    env.reset(seed=1)
    with pytest.raises(BotError, match=why):
        play_on(env)
    with pytest.raises(ResetNeeded):
        env.step(0)
    assert env.reset(seed=1)[1]["action_mask"].any()


@pytest.mark.parametrize(
    ("name", "keywords", "why"),
    [
        ("sos", {"rivals": ["wizard"]}, "wizard.*level-10"),
        ("sos", {"rivals": ["nowhere:bot"]}, "cannot be loaded"),
        ("sos", {"rivals": [3]}, "is no bot"),
        ("sos", {"rivals": ["random"] * 4}, "not for 5 players"),
        ("sos", {"rivals": ["random"] * 2, "players": 4}, "one rival or 3, and not 2"),
        ("mars", {"rivals": ["steady"]}, "takes no rivals"),
        *(("sos", {"seat": bad}, "0, 1, random") for bad in (2, -1, True, None, "first")),
    ],
)
def test_a_bad_line_up_is_refused_at_once(name, keywords, why):
    with pytest.raises(SetupError, match=why):
        make(name, **keywords)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copied_environment_plays_on_alike(duplicate):
    env = make("sos", rivals=["level-1", first, Last], seat=2, max_steps=40, progress_reward=1)
    env.reset(seed=1)
    twin = duplicate(env)
    assert play_on(env) == play_on(twin)
    assert env.match.moves == twin.match.moves


def test_it_runs_as_a_vector():
    envs = gymnasium.make_vec("spacetable/sos-v2", 3, rivals=[lowest], seat="random", max_steps=9)
    _, info = envs.reset(seed=1)
    cuts = np.zeros(3)
    for _ in range(12):
        *_, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
        assert not info["illegal_action"].any()
        cuts += truncated
    assert cuts.all()


def test_returned_arrays_are_never_changed_by_later_steps():
    env, kept = make("sos"), []
    observation, info = env.reset(seed=1)
    for _ in range(8):
        kept += [observation, info["action_mask"], env.action_masks()]
        observation, *_, info = env.step(info["action_mask"].argmax())
    assert not any(np.shares_memory(one, other) for n, one in enumerate(kept) for other in kept[:n])


@pytest.mark.parametrize("name", FOR_SEVERAL)
def test_a_policy_sees_what_it_saw_in_training(name):
    env, shown = pettingzoo.env(name, players=3), []
    bot = policy_bot(lambda *arrays: shown.append(arrays) or arrays[1].argmax())(env.game)
    env.reset(seed=1)
    for agent in env.agent_iter(12):
        action = bot.choose(env.match.state, env.possible_agents.index(agent))
        np.testing.assert_equal(shown.pop(), tuple(env.observe(agent).values()))
        env.step(env.encoding.numbers[action])


def test_a_policy_plays_in_the_lab_under_its_own_name():
    ladder = lab.ladder("between-us", [lowest, "random"], seed=1, games=2)
    assert {rating.name for rating in ladder.ratings} == {"lowest", "random"}


def test_a_policy_needs_a_game_with_an_encoding():
    with pytest.raises(SetupError, match="nothing to learn"):
        lowest(spacetable.load("emotions"))
