"""A policy over observations, as a bot. This needs none of the three libraries."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from spacetable.adapters.arrays import Mask, Observation, mask_of, observation_of
from spacetable.adapters.choosing import Library, read_action
from spacetable.engine import State
from spacetable.engine.encoding import encoding_of
from spacetable.engine.game import AnyGame

Policy: TypeAlias = Callable[[Observation, Mask], Any]
"""Gives an action's number, for the observation and the mask that an environment would show."""

LIBRARY = Library("a policy", takes_solo=True)


class PolicyBot:
    """A policy at one set-up of a game."""

    def __init__(self, policy: Policy, game: AnyGame) -> None:
        LIBRARY.game_type(game.id)  # It says why a game has no encoding.
        self._policy = policy
        self._encoding = encoding_of(game)

    def choose(self, state: State, seat: int) -> str:
        encoding = self._encoding
        observation = observation_of(encoding, state, seat, mover=seat)
        number = self._policy(observation, mask_of(encoding, state.legal(seat)))
        return read_action(number, encoding.actions)


class PolicyBotMaker:
    """Whoever seats a bot calls this with the game. The lab lists it by the policy's name."""

    def __init__(self, policy: Policy, game_ids: Sequence[str] | None = None) -> None:
        self._policy = policy
        self.game_ids = LIBRARY.games() if game_ids is None else game_ids
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)

    def __call__(self, game: AnyGame) -> PolicyBot:
        return PolicyBot(self._policy, game)


def policy_bot(policy: Policy, game_ids: Sequence[str] | None = None) -> PolicyBotMaker:
    """A bot for the lab, for `rivals` and for `--bot`, which offers it only in `game_ids`."""
    return PolicyBotMaker(policy, game_ids)
