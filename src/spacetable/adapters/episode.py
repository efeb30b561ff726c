"""One match as PettingZoo and Gymnasium play it, with chance settled out of sight."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spacetable.adapters.rewards import ILLEGAL_REWARD, rewards
from spacetable.engine import IllegalAction, Match
from spacetable.engine.encoding import AnyEncoding
from spacetable.engine.game import AnyGame
from spacetable.engine.randomness import stream

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]

SEEDS = 2**63
"""An episode that is given no seed draws one below this."""
REVISION = 1
"""Rises with any change here that could alter what an agent learns."""


def version_of(kind: type[AnyGame]) -> int:
    """Of a game's environment. Both libraries ask that it rise whenever results could differ."""
    return kind.rules_version + kind.content_revision + REVISION


class Episode:
    def __init__(self, encoding: AnyEncoding, max_steps: int, seed: int) -> None:
        self._encoding = encoding
        self._steps_left = max_steps
        # A stream of its own, so that the dice are those of any other match with this seed.
        self._order = stream("order", seed)
        self.match = Match(encoding.game, seed)
        self.mover = self._pick_mover()
        self.offender: int | None = None
        """The seat that ended the episode with an illegal action."""
        self._refusal = ""

    @property
    def is_terminated(self) -> bool:
        return self.match.state.outcome is not None or self.offender is not None

    @property
    def is_truncated(self) -> bool:
        return not self._steps_left and not self.is_terminated

    def play(self, action: str) -> None:
        """Do it for the mover. An illegal one ends the episode, and leaves the match as it was."""
        try:
            self.match.play(action, self.mover)
        except IllegalAction as error:
            self.offender, self.mover, self._refusal = self.mover, None, str(error)
        else:
            self._steps_left -= 1
            self.mover = self._pick_mover()

    def rewards(self) -> list[float]:
        players = self.match.game.players
        if self.offender is None:
            return rewards(self.match.state.outcome, players)
        return [ILLEGAL_REWARD if seat == self.offender else 0.0 for seat in range(players)]

    def info(self, seat: int) -> dict[str, Any]:
        is_offender = seat == self.offender
        return {"illegal_action": is_offender, "refusal": self._refusal if is_offender else ""}

    def observe(self, seat: int) -> Observation:
        cells = self._encoding.observe(self.match.state, seat, self.mover)
        return np.array(cells, np.float32)

    def mask(self, seat: int) -> Mask:
        mask = np.zeros(len(self._encoding.actions), np.int8)
        if self.offender is None:
            mask.put(self._encoding.legal(self.match.state, seat), 1)
        return mask

    def sketch(self) -> str:
        return self.match.game.sketch(self.match.state, self.match.game.seat_names())

    def _pick_mover(self) -> int | None:
        actors = self.match.state.actors
        if len(actors) > 1:
            return self._order.choice(actors)
        return actors[0] if actors else None
