"""The games for several players, as PettingZoo's turn-taking (AEC) environments."""

from random import Random
from typing import Any

import numpy as np

from spacetable.adapters.arrays import Mask, Observation
from spacetable.adapters.choosing import (
    RENDER_MODES,
    Library,
    read_action,
    read_max_steps,
    read_progress_reward,
    read_render_mode,
)
from spacetable.adapters.episode import SEEDS, Episode, version_of
from spacetable.adapters.rendering import FRAMES_PER_SECOND, Frame, render
from spacetable.adapters.words import say
from spacetable.engine import IllegalAction, Match
from spacetable.engine.content import PackSource
from spacetable.engine.encoding import encoding_of
from spacetable.engine.extras import needing
from spacetable.engine.game import AnyGame
from spacetable.engine.randomness import stream

with needing("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv

LIBRARY = Library("PettingZoo", takes_solo=False)


def env(
    game: str,
    players: int | None = None,
    content: PackSource | None = None,
    *,
    max_steps: int | None = None,
    render_mode: str | None = None,
    progress_reward: float = 0,
    **options: object,
) -> "TableEnv":
    """Set `game` up as `spacetable.load` does. An episode is truncated after `max_steps`."""
    set_up = LIBRARY.game_type(game)(players, options, content)
    return TableEnv(set_up, max_steps, render_mode, progress_reward=progress_reward)


class TableEnv(AECEnv):  # type: ignore[misc]
    """Seat `n` is the agent `player_n`. In a race, chance picks who acts next."""

    def __init__(
        self,
        game: AnyGame,
        max_steps: int | None = None,
        render_mode: str | None = None,
        *,
        progress_reward: float = 0,
    ) -> None:
        super().__init__()
        self.game = game
        self.encoding = encoding_of(game)
        self.max_steps = read_max_steps(max_steps, self.encoding)
        self.render_mode = read_render_mode(render_mode)
        self.progress_reward = read_progress_reward(progress_reward, self.encoding)
        self.metadata = {
            "name": f"spacetable_{game.id.replace('-', '_')}_v{version_of(type(game))}",
            "render_modes": list(RENDER_MODES),
            "render_fps": FRAMES_PER_SECOND,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        actions = len(self.encoding.actions)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self.encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self._seats
        }
        self.agent_selection: str
        self._seeds = Random()
        self._latest: Episode | None = None

    @property
    def match(self) -> Match:
        """The match that is being played, for a bot to look at or to be recorded."""
        return self._episode.match

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` are ignored: a game's own are fixed when it is set up."""
        if seed is None:
            seed = self._seeds.randrange(SEEDS)
        else:
            self._seeds = stream("episodes", seed)
        self._latest = Episode(self.encoding, self.max_steps, seed, self.progress_reward)
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self._publish(self._latest)
        if self.render_mode == "human":
            self.render()

    def step(self, action: int | np.integer[Any] | None) -> None:
        """An illegal action loses: it earns -1 and the others 0, and all are terminated."""
        episode = self._episode
        if episode.is_over:
            if not self.agents:
                raise IllegalAction(say("episode_over"))
            self._was_dead_step(action)
            return
        episode.play(read_action(action, self.encoding.actions))
        if episode.is_over or self.progress_reward:
            self._cumulative_rewards[self.agent_selection] = 0.0
            self._publish(episode)
        else:
            # Nothing else that the agents are told has changed.
            self.agent_selection = self.possible_agents[episode.mover or 0]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Observation | Mask]:
        episode, seat = self._episode, self._seats[agent]
        return {"observation": episode.observe(seat), "action_mask": episode.mask(seat)}

    def render(self) -> str | Frame | None:
        return render(self.render_mode, self.match)

    def close(self) -> None:
        """Nothing is held open, but PettingZoo wants this of whatever renders."""

    @property
    def _episode(self) -> Episode:
        if self._latest is None:
            raise IllegalAction(say("not_begun"))
        return self._latest

    def _publish(self, episode: Episode) -> None:
        self.rewards = {agent: episode.collect_reward(seat) for agent, seat in self._seats.items()}
        self.terminations = dict.fromkeys(self.agents, episode.is_terminated)
        self.truncations = dict.fromkeys(self.agents, episode.is_truncated)
        self.infos = {agent: episode.info(seat) for agent, seat in self._seats.items()}
        self.agent_selection = self.agents[episode.mover or episode.offender or 0]
        self._accumulate_rewards()
