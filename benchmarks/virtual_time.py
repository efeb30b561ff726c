"""An event loop on which waiting takes no time."""

import asyncio
import selectors


class _SkippingSelector(selectors.SelectSelector):
    seconds = 0.0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if timeout is None:
            raise RuntimeError("Everything is waiting, and nothing is waiting for the clock.")
        self.seconds += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._skipper = _SkippingSelector()
        super().__init__(self._skipper)

    def time(self) -> float:
        return self._skipper.seconds


class LoopClock:
    def now_ms(self) -> int:
        return round(asyncio.get_running_loop().time() * 1000)

    def date_ms(self) -> int:
        return self.now_ms()

    async def sleep_until(self, ms: int) -> None:
        await asyncio.sleep(max(0, ms - self.now_ms()) / 1000)
