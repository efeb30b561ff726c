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
from spacetable.adapters.episode import SEEDS, Episode, Observation, version_of
from spacetable.adapters.words import say
from spacetable.engine import Match
from spacetable.engine.content import PackSource
from spacetable.engine.encoding import encoding_of
from spacetable.engine.extras import needing
from spacetable.engine.game import AnyGame
from spacetable.engine.plain import plain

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
    kwargs = plain({**arguments, "render_mode": render_mode})
    made.spec = EnvSpec(_ids(game)[-1], ENTRY_POINT, kwargs=kwargs)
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
        super().reset(seed=plain(seed))
        if seed is None:
            seed = int(self.np_random.integers(SEEDS))
        self._latest = Episode(self.encoding, self.max_steps, seed)
        return self._latest.observe(0), self._info()

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action loses: it earns -1, and the episode is terminated."""
        episode = self._episode
        if episode.is_terminated or episode.is_truncated:
            raise ResetNeeded(say("episode_over").message)
        episode.play(read_action(action, self.encoding.actions))
        (reward,) = episode.rewards()
        info = self._info()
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

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._episode.mask(0), **self._episode.info(0)}


def _ids(game: str) -> list[str]:
    """Oldest first. All make today's environment, and Gymnasium warns of any but the last."""
    latest = version_of(LIBRARY.game_type(game))
    return [f"spacetable/{game}-v{version}" for version in range(1, latest + 1)]


for _game in LIBRARY.games():
    for _id in _ids(_game):
        register(_id, ENTRY_POINT, kwargs={"game": _game})
