"""The games for one player, as Gymnasium environments. Importing this registers them."""

from typing import Any
from warnings import warn

import numpy as np
from numpy.typing import NDArray

from spacetable.adapters.choosing import (
    RENDER_MODES,
    Library,
    read_action,
    read_max_steps,
    read_render_mode,
)
from spacetable.adapters.episode import SEEDS, Episode, Observation
from spacetable.adapters.words import say
from spacetable.engine import IllegalAction, Match
from spacetable.engine.content import PackSource
from spacetable.engine.encoding import encoding_of
from spacetable.engine.extras import needing
from spacetable.engine.game import AnyGame

with needing("gymnasium"):
    from gymnasium import Env, register, spaces
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.error import ResetNeeded

LIBRARY = Library("Gymnasium", takes_solo=True, takes_rivals=False)
ENTRY_POINT = f"{__name__}:env"


def env(
    game: str,
    players: int | None = None,
    content: PackSource | None = None,
    *,
    max_steps: int | None = None,
    render_mode: str | None = None,
    **options: object,
) -> "SoloEnv":
    """Set `game` up as `spacetable.load` does. An episode is truncated after `max_steps`."""
    made = SoloEnv(LIBRARY.game_type(game)(players, options, content), max_steps, render_mode)
    arguments = {"game": game, "content": content, "max_steps": max_steps, **options}
    made.spec = EnvSpec(_id(game), ENTRY_POINT, kwargs={**arguments, "render_mode": render_mode})
    return made


class SoloEnv(Env[Observation, int | np.integer[Any]]):
    """`info` has the `action_mask`, and whether the last step was an `illegal_action`."""

    def __init__(
        self, game: AnyGame, max_steps: int | None = None, render_mode: str | None = None
    ) -> None:
        self.game = game
        self.encoding = encoding_of(game)
        self.max_steps = read_max_steps(max_steps, self.encoding)
        self.render_mode = read_render_mode(render_mode)
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}
        self.action_space = spaces.Discrete(len(self.encoding.actions))
        self.observation_space = spaces.Box(0, 1, (self.encoding.size,), np.float32)
        self._latest: Episode | None = None

    @property
    def match(self) -> Match:
        """The match that is being played, for a bot to look at or to be recorded."""
        return self._episode.match

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` are ignored: a game's own are fixed when it is set up."""
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(SEEDS))
        self._latest = Episode(self.encoding, self.max_steps, seed)
        return self._latest.observe(0), self._info(refusal="")

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action uses up a step, and changes nothing else."""
        episode = self._episode
        if episode.is_terminated or episode.is_truncated:
            raise ResetNeeded(say("episode_over").message)
        chosen, refusal = read_action(action, self.encoding.actions), ""
        try:
            episode.play(chosen)
        except IllegalAction as error:
            episode.use_step()
            refusal = str(error)
        (reward,) = episode.rewards()
        info = self._info(refusal)
        return episode.observe(0), reward, episode.is_terminated, episode.is_truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, by the name that maskable learners look for."""
        return self._episode.mask(0).astype(np.bool_)

    def render(self) -> Any:
        if self.render_mode is None:
            warn(say("no_render_mode").message, stacklevel=2)
            return None
        return self._episode.sketch()

    @property
    def _episode(self) -> Episode:
        if self._latest is None:
            raise ResetNeeded(say("not_begun").message)
        return self._latest

    def _info(self, refusal: str) -> dict[str, Any]:
        mask = self._episode.mask(0)
        return {"action_mask": mask, "illegal_action": bool(refusal), "refusal": refusal}


def _id(game: str) -> str:
    return f"spacetable/{game}-v{LIBRARY.game_type(game).rules_version}"


for _game in LIBRARY.games():
    register(_id(_game), ENTRY_POINT, kwargs={"game": _game})
