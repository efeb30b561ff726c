"""One match as PettingZoo and Gymnasium play it, with chance settled out of sight."""

from typing import Any

from spacetable.adapters.arrays import Mask, Observation, mask_of, observation_of
from spacetable.adapters.rewards import ILLEGAL_REWARD, rewards
from spacetable.engine import IllegalAction, Match
from spacetable.engine.encoding import AnyEncoding
from spacetable.engine.game import AnyGame
from spacetable.engine.randomness import stream

SEEDS = 2**63
"""An episode that is given no seed draws one below this."""
REVISION = 1
"""Rises with any change here that could alter what an agent learns."""


def version_of(kind: type[AnyGame]) -> int:
    """Of a game's environment. Both libraries ask that it rise whenever results could differ."""
    return kind.rules_version + kind.content_revision + REVISION


class Episode:
    def __init__(
        self, encoding: AnyEncoding, max_steps: int, seed: int, progress_reward: float = 0
    ) -> None:
        self._encoding = encoding
        self._steps_left = max_steps
        # A stream of its own, so that the dice are those of any other match with this seed.
        self._order = stream("order", seed)
        self.match = Match(encoding.game, seed)
        self.mover: int | None = None
        self.offender: int | None = None
        """The seat that ended the episode with an illegal action."""
        self.is_terminated = self.is_truncated = self.is_over = False
        self._refusal = ""
        self._legal: list[str] = []
        """What the mover may do. The mask and the check of the next action share it."""
        self._progress_reward = progress_reward
        self._paid = [self._worth(seat) for seat in range(encoding.game.players)]
        self._go_on()

    def play(self, action: str) -> None:
        """Do it for the mover. An illegal one ends the episode, and leaves the match as it was."""
        try:
            self.play_or_raise(action)
        except IllegalAction as error:
            self.offender, self.mover, self._refusal = self.mover, None, str(error)
            self.is_terminated = self.is_over = True

    def play_or_raise(self, action: str) -> None:
        if self.mover is not None and action in self._legal:
            self.match.play_unchecked(action, self.mover)
        else:
            self.match.play(action, self.mover)
        self._steps_left -= 1
        self._go_on()

    def collect_reward(self, seat: int) -> float:
        """What `seat` has earned since it last collected. Call it at most once after the end."""
        reward = 0.0
        if self._progress_reward:
            worth = self._worth(seat)
            reward, self._paid[seat] = worth - self._paid[seat], worth
        if not self.is_terminated:
            return reward
        if self.offender is None:
            return reward + rewards(self.match.state.outcome, self.match.game.players)[seat]
        return reward + ILLEGAL_REWARD if seat == self.offender else reward

    def info(self, seat: int) -> dict[str, Any]:
        is_offender = seat == self.offender
        return {"illegal_action": is_offender, "refusal": self._refusal if is_offender else ""}

    def observe(self, seat: int) -> Observation:
        return observation_of(self._encoding, self.match.state, seat, self.mover)

    def mask(self, seat: int) -> Mask:
        if seat == self.mover:
            return mask_of(self._encoding, self._legal)
        return mask_of(
            self._encoding, self.match.state.legal(seat) if self.offender is None else []
        )

    def _worth(self, seat: int) -> float:
        """Of a seat's progress. An illegal action forfeits it, or that would be a way out."""
        if not self._progress_reward or seat == self.offender:
            return 0.0
        return self._progress_reward * self._encoding.progress(self.match.state, seat)

    def _go_on(self) -> None:
        state = self.match.state
        if actors := state.actors:
            self.mover = mover = self._order.choice(actors) if len(actors) > 1 else actors[0]
            self._legal = state.legal(mover)
            if not self._steps_left:
                self.is_truncated = self.is_over = True
        else:
            self.mover = None
            self.is_terminated = self.is_over = True
