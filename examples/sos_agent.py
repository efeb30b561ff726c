"""Train an S.O.S. agent with sb3-contrib's MaskablePPO, and seat it at a table.

pip install ".[gymnasium]" sb3-contrib
python -m examples.sos_agent
spacetable serve --bot Ada=examples.sos_agent:agent
spacetable play sos --bot Ada=examples.sos_agent:agent
"""

from functools import cache
from time import process_time
from typing import Any

import numpy as np
import torch
from gymnasium import Env, spaces
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import spacetable
from spacetable.adapters import gymnasium
from spacetable.adapters.arrays import Mask, Observation
from spacetable.adapters.policy import policy_bot
from spacetable.engine.encoding import encoding_of

FILE = "sos_agent.zip"
# Its features are the same for any number of players, so it can sit at any table.
ENCODINGS = [encoding_of(spacetable.load("sos", players)) for players in (2, 3, 4)]
PARTS = {encoding.size: encoding.parts for encoding in ENCODINGS}

# The network is too small to gain from threads, or to be worth checking at every step.
torch.set_num_threads(1)
torch.distributions.Distribution.set_default_validate_args(False)


def features(observation: Observation) -> Observation:
    """The agent's card, where its two aliens stand, and what is in their way."""
    parts = PARTS[observation.size]
    seen = {name: observation[part.cells].reshape(part.shape) for name, part in parts.items()}
    card, aliens = seen["cards"][0], seen["aliens"]
    return np.concatenate([card, card @ aliens, (1 - card) @ aliens / 2, seen["hole"]])


def training_env() -> Env[Any, Any]:
    # At this weight, bringing its aliens one step nearer each other earns 1.
    env = gymnasium.env("sos", rivals=["level-1"], seat="random", progress_reward=45)
    shape = features(env.observation_space.sample()).shape
    return TransformObservation(env, features, spaces.Box(0, 2, shape))


def train(steps: int = 300_000) -> None:
    envs = make_vec_env(training_env, n_envs=32, seed=0)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        learning_rate=lambda share_left: 3e-3 * share_left,
        n_steps=64,
        batch_size=256,
        n_epochs=4,
        gamma=0.5,
        seed=0,
    )
    model.learn(steps).save(FILE)


@cache
def trained() -> Any:
    return MaskablePPO.load(FILE)


def policy(observation: Observation, mask: Mask) -> Any:
    return trained().predict(features(observation), action_masks=mask, deterministic=True)[0]


agent = policy_bot(policy, game_ids=["sos"])

if __name__ == "__main__":
    train()
    print(f"Saved {FILE}, after {process_time():.0f} seconds of CPU time.")
