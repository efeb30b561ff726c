"""A rate limit that allows bursts."""

from collections import OrderedDict
from collections.abc import Hashable
from math import ceil

from spacetable.server.words import say
from spacetable.table.refusals import Busy
from spacetable.table.services import Clock

MOST_REMEMBERED = 50_000
"""Callers whose bucket is kept. One who is forgotten starts afresh."""


class TokenBucket:
    """A bucket for each caller: `most` at once, which all come back in `refill_seconds`."""

    def __init__(self, refusal: str, most: int, refill_seconds: int, clock: Clock) -> None:
        """`refusal` is the key of the message for a caller who has spent it all."""
        self._refusal = refusal
        self._refill_ms = refill_seconds * 1000
        self._each_ms = self._refill_ms / most
        self._clock = clock
        self._full_at_ms: OrderedDict[Hashable, float] = OrderedDict()

    def require(self, caller: Hashable, amount: float = 1) -> None:
        """Raises `Busy` unless that much is left."""
        wait_ms = self._owed_ms(caller) + amount * self._each_ms - self._refill_ms
        if wait_ms >= 1:
            raise Busy(say(self._refusal, seconds=ceil(wait_ms / 1000)))

    def spend(self, caller: Hashable, amount: float = 1) -> None:
        self.require(caller, amount)
        owed_ms = self._owed_ms(caller) + amount * self._each_ms
        self._full_at_ms[caller] = self._clock.now_ms() + owed_ms
        self._full_at_ms.move_to_end(caller)
        if len(self._full_at_ms) > MOST_REMEMBERED:
            self._full_at_ms.popitem(last=False)

    def _owed_ms(self, caller: Hashable) -> float:
        return max(0, self._full_at_ms.get(caller, 0) - self._clock.now_ms())
