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
        self._full_at_ms_after(caller, amount)

    def spend(self, caller: Hashable, amount: float = 1) -> None:
        self._full_at_ms[caller] = self._full_at_ms_after(caller, amount)
        self._full_at_ms.move_to_end(caller)
        if len(self._full_at_ms) > MOST_REMEMBERED:
            self._full_at_ms.popitem(last=False)

    def _full_at_ms_after(self, caller: Hashable, amount: float) -> float:
        now_ms = self._clock.now_ms()
        full_at_ms = max(now_ms, self._full_at_ms.get(caller, 0)) + amount * self._each_ms
        if (wait_ms := full_at_ms - now_ms - self._refill_ms) >= 1:
            raise Busy(say(self._refusal, seconds=ceil(wait_ms / 1000)))
        return full_at_ms
