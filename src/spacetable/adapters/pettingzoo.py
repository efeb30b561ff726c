"""The games for several players, as PettingZoo's turn-taking (AEC) environments."""

from random import Random
from typing import Any
from warnings import warn

import numpy as np

from spacetable.adapters.choosing import (
    RENDER_MODES,
    Library,
    read_action,
    read_max_steps,
    read_render_mode,
)
from spacetable.adapters.episode import SEEDS, Episode, Mask, Observation, version_of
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

LIBRARY = Library("PettingZoo", takes_solo=False, takes_rivals=True)


def env(
    game: str,
    players: int | None = None,
    content: PackSource | None = None,
    *,
    max_steps: int | None = None,
    render_mode: str | None = None,
    **options: object,
) -> "TableEnv":
    """Set `game` up as `spacetable.load` does. An episode is truncated after `max_steps`."""
    return TableEnv(LIBRARY.game_type(game)(players, options, content), max_steps, render_mode)


class TableEnv(AECEnv):  # type: ignore[misc]
    """Seat `n` is the agent `player_n`. In a race, chance picks who acts next."""

    def __init__(
        self, game: AnyGame, max_steps: int | None = None, render_mode: str | None = None
    ) -> None:
        super().__init__()
        self.game = game
        self.encoding = encoding_of(game)
        self.max_steps = read_max_steps(max_steps, self.encoding)
        self.render_mode = read_render_mode(render_mode)
        self.metadata = {
            "name": f"spacetable_{game.id.replace('-', '_')}_v{version_of(type(game))}",
            "render_modes": list(RENDER_MODES),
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
        self._latest = Episode(self.encoding, self.max_steps, seed)
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self._publish()

    def step(self, action: int | np.integer[Any] | None) -> None:
        """An illegal action loses: it earns -1 and the others 0, and all are terminated."""
        episode = self._episode
        if not self.agents:
            raise IllegalAction(say("episode_over"))
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        episode.play(read_action(action, self.encoding.actions))
        self._publish()

    def observe(self, agent: str) -> dict[str, Observation | Mask]:
        episode, seat = self._episode, self._seats[agent]
        return {"observation": episode.observe(seat), "action_mask": episode.mask(seat)}

    def render(self) -> str | None:
        if self.render_mode is None:
            warn(say("no_render_mode").message, stacklevel=2)
            return None
        return self._episode.sketch()

    def close(self) -> None:
        """Nothing is held open, but PettingZoo wants this of whatever renders."""

    @property
    def _episode(self) -> Episode:
        if self._latest is None:
            raise IllegalAction(say("not_begun"))
        return self._latest

    def _publish(self) -> None:
        episode = self._episode
        self.rewards = dict(zip(self.agents, episode.rewards(), strict=True))
        self.terminations = dict.fromkeys(self.agents, episode.is_terminated)
        self.truncations = dict.fromkeys(self.agents, episode.is_truncated)
        self.infos = {agent: episode.info(seat) for agent, seat in self._seats.items()}
        self.agent_selection = self.agents[episode.mover or episode.offender or 0]
        # Only the last step is rewarded, so no agent's sum ever needs clearing.
        self._accumulate_rewards()
