"""The games for one learner, as Gymnasium environments. Importing this registers them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from spacetable.adapters.arrays import Observation
from spacetable.adapters.choosing import (
    RENDER_MODES,
    Library,
    read_action,
    read_max_steps,
    read_progress_reward,
    read_render_mode,
)
from spacetable.adapters.episode import SEEDS, Episode, version_of
from spacetable.adapters.rendering import FRAMES_PER_SECOND, render
from spacetable.adapters.rivals import Rivals, SeatChoice, listed
from spacetable.adapters.words import say
from spacetable.engine import Match, SetupError
from spacetable.engine.content import PackSource
from spacetable.engine.encoding import encoding_of
from spacetable.engine.extras import needing
from spacetable.engine.game import AnyGame
from spacetable.engine.numpy_values import without_numpy

with needing("gymnasium"):
    from gymnasium import Env, register, registry, spaces
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.error import ResetNeeded

LIBRARY = Library("Gymnasium", takes_solo=True)
ENTRY_POINT = f"{__name__}:env"
MOST_DEALS = 100
"""How many games in a row may end before the learner acts, until `reset` gives up."""


def env(
    game: str,
    players: int | None = None,
    content: PackSource | None = None,
    *,
    rivals: object = None,
    seat: SeatChoice = 0,
    max_steps: int | None = None,
    render_mode: str | None = None,
    progress_reward: float = 0,
    **options: object,
) -> "SoloEnv":
    """Set `game` up as `spacetable.load` does. An episode is truncated after `max_steps`.

    `rivals` are bots as the lab takes them, one for each other seat or one for them all. The
    learner has `seat`, or with "random" a seat that is drawn for each episode.
    """
    kind, bots = LIBRARY.game_type(game), listed(rivals)
    if players is None and bots and kind.box.max_players > 1:
        players = max(kind.box.min_players, len(bots) + 1)
    settings: dict[str, Any] = {
        "rivals": bots,
        "seat": without_numpy(seat),
        "max_steps": without_numpy(max_steps),
        "render_mode": without_numpy(render_mode),
        "progress_reward": without_numpy(progress_reward),
    }
    made = SoloEnv(kind(players, options, content), **settings)
    kwargs = (
        without_numpy({"game": game, "players": players, "content": content, **options}) | settings
    )
    made.spec = EnvSpec(_id(game), ENTRY_POINT, kwargs=kwargs)
    return made


# `gymnasium.make` looks here for the render modes.
env.metadata = {"render_modes": list(RENDER_MODES)}  # type: ignore[attr-defined]


class SoloEnv(Env[Observation, int | np.integer[Any]]):
    """`info` has the `action_mask`, and whether the last step was an `illegal_action`.

    A step is the learner's action, and then the rivals' until the learner is due again.
    """

    def __init__(
        self,
        game: AnyGame,
        max_steps: int | None = None,
        render_mode: str | None = None,
        *,
        rivals: object = None,
        seat: SeatChoice = 0,
        progress_reward: float = 0,
    ) -> None:
        self.game = game
        self.encoding = encoding_of(game)
        self.rivals = Rivals(game, listed(rivals), seat)
        self.max_steps = read_max_steps(max_steps, self.encoding)
        self.render_mode = read_render_mode(render_mode)
        self.progress_reward = read_progress_reward(progress_reward, self.encoding)
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": FRAMES_PER_SECOND}
        self.action_space = spaces.Discrete(len(self.encoding.actions))
        self.observation_space = spaces.Box(0, 1, (self.encoding.size,), np.float32)
        self.seat = self.rivals.learner
        """The learner's, in this episode."""
        self._latest: Episode | None = None

    @property
    def match(self) -> Match:
        """The match that is being played, for a bot to look at or to be recorded."""
        return self._episode.match

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` are ignored: a game's own are fixed when it is set up."""
        super().reset(seed=without_numpy(seed))
        # A reset cannot tell of an ending, so a game that ends without the learner is dealt anew.
        for deal in range(MOST_DEALS):
            if deal or seed is None:
                seed = int(self.np_random.integers(SEEDS))
            self._latest = None  # In case a rival cannot be made.
            self.rivals.take_seats(seed)
            self.seat = self.rivals.learner
            episode = Episode(self.encoding, self.max_steps, seed, self.progress_reward)
            self._latest = episode
            self.rivals.play(episode)
            if not episode.is_over:
                break
        else:
            raise SetupError(say("learner_never_acts", games=MOST_DEALS, steps=self.max_steps))
        if self.render_mode == "human":
            self.render()
        return episode.observe(self.seat), self._info(episode)

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action loses: it earns -1, and the episode is terminated.

        A rival that fails or breaks the rules raises `BotError`, and the episode cannot go on.
        """
        episode, seat = self._episode, self.seat
        if episode.is_over or episode.mover != seat:
            raise ResetNeeded(say("episode_over").message)
        episode.play(read_action(action, self.encoding.actions))
        if episode.mover != seat:
            self.rivals.play(episode)
        if self.render_mode == "human":
            self.render()
        reward, info = episode.collect_reward(seat), self._info(episode)
        return episode.observe(seat), reward, episode.is_terminated, episode.is_truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, by the name that maskable learners look for."""
        return self._episode.mask(self.seat).view(np.bool_)

    def render(self) -> Any:
        return render(self.render_mode, self.match)

    @property
    def _episode(self) -> Episode:
        if self._latest is None:
            raise ResetNeeded(say("not_begun").message)
        return self._latest

    def _info(self, episode: Episode) -> dict[str, Any]:
        info = episode.info(self.seat)
        info["action_mask"] = episode.mask(self.seat)
        return info


def _id(game: str, version: int | None = None) -> str:
    return f"spacetable/{game}-v{version or version_of(LIBRARY.game_type(game))}"


def _register(game: str) -> None:
    register(_id(game), ENTRY_POINT, kwargs={"game": game})
    # An older id gets today's spec, so that no result is logged under a version that it is not of.
    for version in range(1, version_of(LIBRARY.game_type(game))):
        registry[_id(game, version)] = registry[_id(game)]


for _game in LIBRARY.games():
    _register(_game)
