"""One match as PettingZoo and Gymnasium play it, with chance settled out of sight."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from spacetable.adapters.rewards import rewards
from spacetable.engine import Match
from spacetable.engine.encoding import AnyEncoding
from spacetable.engine.randomness import stream

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]

SEEDS = 2**63
"""An episode that is given no seed draws one below this."""


class Episode:
    def __init__(self, encoding: AnyEncoding, max_steps: int, seed: int) -> None:
        self._encoding = encoding
        self._steps_left = max_steps
        # A stream of its own, so that the dice are those of any other match with this seed.
        self._order = stream("order", seed)
        self.match = Match(encoding.game, seed)
        self.mover = self._pick_mover()

    @property
    def is_terminated(self) -> bool:
        return self.match.state.outcome is not None

    @property
    def is_truncated(self) -> bool:
        return not self._steps_left and not self.is_terminated

    def play(self, action: str) -> None:
        """Do it for the mover. Raises `IllegalAction`, and then nothing has changed."""
        self.match.play(action, self.mover)
        self.use_step()
        self.mover = self._pick_mover()

    def use_step(self) -> None:
        self._steps_left -= 1

    def rewards(self) -> list[float]:
        return rewards(self.match.state.outcome, self.match.game.players)

    def observe(self, seat: int) -> Observation:
        cells = self._encoding.observe(self.match.state, seat, self.mover)
        return np.array(cells, np.float32)

    def mask(self, seat: int) -> Mask:
        mask = np.zeros(len(self._encoding.actions), np.int8)
        mask.put(self._encoding.legal(self.match.state, seat), 1)
        return mask

    def sketch(self) -> str:
        return self.match.game.sketch(self.match.state, ())

    def _pick_mover(self) -> int | None:
        actors = self.match.state.actors
        if len(actors) > 1:
            return self._order.choice(actors)
        return actors[0] if actors else None
