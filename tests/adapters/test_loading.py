import os
import pickle
import subprocess
import sys

import pytest

import spacetable
from spacetable import SetupError
from spacetable.adapters import gymnasium, openspiel, pettingzoo

SEVERAL = "sos, space-race, star-count, rocket-roll, flip-out, between-us."
ALL = "sos, space-race, star-count, rocket-roll, flip-out, mars, between-us."

IN_A_NEW_PROCESS = """
import hashlib, pickle, sys
import spacetable

digest = hashlib.sha256()
for game in ("sos", "flip-out", "between-us"):
    env = spacetable.adapters.pettingzoo.env(game, players=3, max_steps=30)
    for seed in (1, None):
        env.reset(seed=seed)
        for step, agent in enumerate(env.agent_iter()):
            seen, _, *ends, _ = env.last()
            digest.update(agent.encode() + seen["observation"].tobytes())
            legal = seen["action_mask"].nonzero()[0]
            env.step(None if any(ends) else legal[step % len(legal)])
make = spacetable.adapters.gymnasium.env
for env in (make("mars"), make("sos", rivals=["level-1", "random"], seat="random", max_steps=30)):
    for seed in (1, *[None] * 5):
        (_, info), ends = env.reset(seed=seed), []
        while not any(ends):
            seen, _, *ends, info = env.step(info["action_mask"].argmax())
            digest.update(seen.tobytes())
print(digest.hexdigest())
print(pickle.loads(bytes.fromhex(sys.argv[1])).history())
"""

WITHOUT_LIBRARIES = """
import sys
import spacetable

sys.modules.update(pettingzoo=None, gymnasium=None, pyspiel=None)
for name in ("pettingzoo", "gymnasium", "openspiel"):
    try:
        getattr(spacetable.adapters, name)
    except ImportError as error:
        print(error)
del sys.modules["pyspiel"]
print(spacetable.adapters.openspiel.load("sos", players=3).num_players())
"""


def run(script, *arguments, **environment):
    command = [sys.executable, "-c", script, *arguments]
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | environment, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@pytest.mark.parametrize(
    ("make", "game", "why", "choices"),
    [
        (pettingzoo.env, "emotions", "No choice affects the outcome", SEVERAL),
        (gymnasium.env, "emotions", "No choice affects the outcome", ALL),
        (openspiel.load, "emotions", "No choice affects the outcome", ALL),
        (pettingzoo.env, "mars", "for one player, so use Gymnasium", SEVERAL),
        (openspiel.load, "chess", 'no game "chess"', ALL),
    ],
)
def test_a_game_that_does_not_fit_is_refused_with_the_choices(make, game, why, choices):
    with pytest.raises(SetupError, match=why) as refusal:
        make(game)
    assert str(refusal.value).endswith(f"are: {choices}")


@pytest.mark.parametrize(
    ("make", "game"), [(pettingzoo.env, "sos"), (gymnasium.env, "mars"), (openspiel.load, "sos")]
)
@pytest.mark.parametrize(
    ("keywords", "why"),
    [
        ({"players": 9}, "not for 9 players"),
        ({"colour": "red"}, 'no option "colour"'),
        ({"render_mode": "hologram"}, "render_mode"),
        *(({"progress_reward": bad}, "progress_reward") for bad in (-1, "1", float("nan"))),
        *(({"max_steps": bad}, "max_steps cannot be") for bad in (0, -1, 1.5, True, "9", 10**9)),
    ],
)
def test_a_bad_set_up_names_its_cause(make, game, keywords, why):
    with pytest.raises(SetupError, match=why):
        make(game, **keywords)


def test_there_is_no_other_adapter():
    assert not hasattr(spacetable.adapters, "rllib")


def test_a_missing_library_gives_its_command_and_spares_the_others():
    *refusals, players = run(WITHOUT_LIBRARIES)
    assert [refusal.rpartition("run: ")[2] for refusal in refusals] == [
        f'{sys.executable} -m pip install ".[{extra}]"'
        for extra in ("pettingzoo", "gymnasium", "openspiel")
    ]
    assert players == "3"


def test_another_process_plays_the_same_episodes_and_reads_a_pickle():
    stored = pickle.dumps(openspiel.load("mars").new_initial_state().child(3)).hex()
    first, second = (run(IN_A_NEW_PROCESS, stored, PYTHONHASHSEED=seed) for seed in "12")
    assert first == second
    assert first[1] == "[3]"
