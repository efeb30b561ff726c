"""A line's round trip, as the table measures it. A device's own word is never taken for it."""

from collections import deque
from collections.abc import Callable
from itertools import count
from statistics import median_low

from spacetable.table.protocol import Probe
from spacetable.table.services import Clock

SAMPLES = 5
FIRST_PROBES_MS = 300
PROBE_EVERY_MS = 2000


class Lag:
    def __init__(self) -> None:
        self._trips_ms: deque[int] = deque(maxlen=SAMPLES)
        self._probes: deque[tuple[int, int]] = deque(maxlen=SAMPLES)
        self._clock: Clock | None = None

    @property
    def ms(self) -> int:
        """The median of the latest trips, so that one hiccup earns nothing."""
        return median_low(self._trips_ms) if self._trips_ms else 0

    async def measure(self, clock: Clock, send: Callable[[Probe], None]) -> None:
        self._clock = clock
        for number in count():
            self._probes.append((number, clock.now_ms()))
            send(Probe(number))
            gap_ms = FIRST_PROBES_MS if number < SAMPLES else PROBE_EVERY_MS
            await clock.sleep_until(clock.now_ms() + gap_ms)

    def echo(self, number: int) -> None:
        """Each probe counts once, and an echo of none counts for nothing."""
        sent_ms = dict(self._probes).get(number)
        if sent_ms is not None and self._clock is not None:
            self._probes.remove((number, sent_ms))
            self._trips_ms.append(self._clock.now_ms() - sent_ms)
