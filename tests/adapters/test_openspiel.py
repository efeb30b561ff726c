import copy
import json
import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import mcts
from open_spiel.python.observation import make_observation

from spacetable import ContentError, IllegalAction, Outcome
from spacetable.adapters.openspiel import load
from spacetable.adapters.rewards import rewards
from tests.adapters.set_ups import GAMES, SMALL_BOARD, player, set_ups


def played(game, moves=-1, check=lambda state: None):
    """The state after so many moves, or at the end."""
    state, random, bot = game.new_initial_state(), Random(1), player(game.game)
    while not state.is_terminal() and state.move_number() != moves:
        check(state)
        if state.is_chance_node():
            state.apply_action(*random.choices(*zip(*state.chance_outcomes(), strict=True)))
        else:
            action = bot.choose(state.position, state.current_player())
            state.apply_action(game.encoding.numbers[action])
    return state


def after(game, *actions):
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(state.string_to_action(action))
    return state


def odds(state):
    return {state.action_to_string(action): chance for action, chance in state.chance_outcomes()}


@pytest.mark.parametrize(("name", "keywords"), set_ups(GAMES))
def test_openspiels_own_suite_passes(name, keywords):
    game = load(name, max_steps=40, **keywords)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.thorough
@pytest.mark.parametrize("name", GAMES)
def test_openspiels_own_suite_passes_at_the_default_limit(name):
    pyspiel.random_sim_test(load(name), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize(("name", "keywords"), set_ups(GAMES))
def test_a_whole_game_has_the_engines_actions_and_weights(name, keywords):
    def check(state):
        if state.move_number() % 5:
            return
        if chances := state.position.chances():
            total = sum(weight for _, weight in chances)
            assert odds(state) == {action: weight / total for action, weight in chances}
        elif not state.is_chance_node():
            legal = state.position.legal(state.current_player())
            assert sorted(map(state.action_to_string, state.legal_actions())) == sorted(legal)

    game = load(name, **keywords)
    state = played(game, check=check)
    assert not state.is_truncated()
    assert state.returns() == rewards(state.position.outcome, game.num_players())
    assert all(game.min_utility() <= value <= game.max_utility() for value in state.returns())


def test_chance_picks_among_those_who_may_act_in_a_race():
    game = load("flip-out", players=3)
    assert game.new_initial_state().current_player() == 0
    assert odds(after(game, "flip", "token 2")) == {f"seat {seat}": 1 / 3 for seat in range(3)}
    assert after(game, "flip", "token 2", "seat 2").current_player() == 2


@pytest.mark.parametrize(
    ("winners", "expected"),
    [
        ((1,), [-1 / 3, 1, -1 / 3, -1 / 3]),
        ((0, 3), [1 / 3, -1 / 3, -1 / 3, 1 / 3]),
        ((0, 1, 2), [1 / 9, 1 / 9, 1 / 9, -1 / 3]),
        ((0, 1, 2, 3), [0, 0, 0, 0]),
        ((), [0, 0, 0, 0]),
    ],
)
def test_a_shared_win_or_none_still_sums_to_zero(winners, expected):
    assert rewards(Outcome(winners, "most_tokens"), 4) == pytest.approx(expected)


@pytest.mark.parametrize("name", ["sos", "star-count", "mars"])
def test_a_game_is_cut_off_at_its_stated_length_as_a_draw(name):
    game = load(name, max_steps=4)
    state = played(game)
    assert sum(move.player >= 0 for move in state.full_history()) == game.max_game_length() == 4
    assert (state.is_truncated(), any(state.returns())) == (True, False)
    with pytest.raises(IllegalAction, match="cut off after 4 steps"):
        state.apply_action(0)


def test_endless_ties_are_cut_off_too():
    game = load("between-us", max_steps=1)
    state = game.new_initial_state()
    for _ in range(game.max_chance_nodes_in_history()):
        state.apply_action(0)
    assert state.is_truncated()


@pytest.mark.parametrize(
    ("before", "action", "why"),
    [
        ([], 2, "cannot pick"),
        ([], 99, "from 0 to 7"),
        (["seat 0"], 0, "round has not"),
        (["seat 0", "start", "seat 1", "roll 1234"], 0, "cannot come up"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(before, action, why):
    state = after(load("star-count"), *before)
    stored = state.serialize()
    with pytest.raises(IllegalAction, match=why):
        state.apply_action(action)
    assert state.serialize() == stored


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    "duplicate",
    [
        lambda state: state.clone(),
        copy.deepcopy,
        lambda state: pickle.loads(pickle.dumps(state)),
        lambda state: state.get_game().deserialize_state(state.serialize()),
    ],
    ids=["clone", "deepcopy", "pickle", "serialize"],
)
def test_a_duplicate_is_equal_and_independent(name, duplicate):
    def facts(state):
        return state.history(), state.legal_actions(), state.observation_string(0), str(state)

    state = played(load(name), moves=20 if name == "sos" else 8)
    twin, before = duplicate(state), facts(state)
    assert facts(twin) == before
    twin.apply_action(twin.legal_actions()[-1])
    assert facts(state) == before
    assert facts(twin) == facts(state.child(state.legal_actions()[-1]))


def test_a_game_loads_by_name_and_from_its_own_string():
    game = pyspiel.load_game("spacetable_between_us(players=3,dice=6)")
    assert str(game) == str(load("between-us", players=3, dice="6"))
    assert (game.num_players(), game.max_chance_outcomes()) == (3, 6)
    assert str(pickle.loads(pickle.dumps(game))) == str(pyspiel.load_game(str(game))) == str(game)


def test_a_pack_travels_with_its_game(tmp_path):
    path = tmp_path / "small (1), final.json"
    path.write_text(json.dumps(SMALL_BOARD))
    game = pyspiel.load_game("spacetable_sos", {"content": str(path)})
    assert str(game) == str(load("sos", content=path))
    state = played(game, moves=20)
    stored = pyspiel.serialize_game_and_state(game, state)
    path.unlink()
    again, same = pyspiel.deserialize_game_and_state(stored)
    assert (again.game.content.board.edge_spaces, str(same)) == (8, str(state))
    with pytest.raises(ContentError, match="damaged"):
        pyspiel.load_game("spacetable_sos(content=packed:xyz)")


def test_an_observation_has_named_parts_and_a_string():
    game = load("star-count")
    state = after(game, "seat 0", "start", "seat 1", "roll 1234", "die 5")
    observation = make_observation(game)
    observation.set_from(state, 1)
    assert observation.dict["dice"][0, 0].tolist() == [0, 0, 0, 0, 1, 0]
    assert observation.tensor.tolist() == state.observation_tensor(1)
    assert "\ndice: 4\nfalling: 1 2 3\n" in state.observation_string(1)
    assert state.information_state_string(0) == state.history_str()


@pytest.mark.parametrize("kind", ["python", "native"])
def test_openspiels_search_finds_the_winning_move(kind):
    game = load("between-us", content={"tracks": [{"trunk": "..", "left": "...", "right": "."}]})
    state = after(game, "die 1", "die 5", "roll", "die 3", "die 3")
    if kind == "python":
        random = np.random.RandomState(1)
        bot = mcts.MCTSBot(game, 2, 30, mcts.RandomRolloutEvaluator(1, random), random_state=random)
        action = bot.step(state)
    else:
        bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2, 30, 10, True, 1, False)
        # Its `step` lets go of the interpreter's lock, and so crashes on any game in Python.
        action = bot.mcts_search(state).best_child().action
    assert state.action_to_string(action) == "advance 5"


def test_openspiels_learning_environment_plays_a_game():
    env = rl_environment.Environment("spacetable_mars", max_steps=5)
    env.seed(1)
    step, steps = env.reset(), 0
    while not step.last():
        step, steps = env.step(step.observations["legal_actions"][0][:1]), steps + 1
    assert (steps, step.rewards) == (5, [0])


@pytest.mark.parametrize("name", GAMES)
def test_the_quick_methods_give_what_openspiels_own_do(name):
    state, random = load(name, max_steps=25).new_initial_state(), Random(1)
    while True:
        asked = [(seat,) for seat in range(state.num_players())]
        for arguments in asked if state.current_player() < 0 else [(), *asked]:
            for method in ("legal_actions", "legal_actions_mask", "observation_tensor"):
                expected = getattr(pyspiel.State, method)(state, *arguments)
                getattr(state, method)(*arguments).clear()
                assert getattr(state, method)(*arguments) == expected
        assert state.legal_actions_mask() == pyspiel.State.legal_actions_mask(state)
        if state.is_terminal():
            break
        state.chance_outcomes().clear()
        assert bool(state.chance_outcomes()) == state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()))
