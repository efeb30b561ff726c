"""The one thread that talks to the database."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class StoreThread:
    """Runs jobs in order. `run_in_executor` takes longer to hand one over than a commit takes."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]] | None]
        self._jobs = SimpleQueue()
        self._thread = Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    def run(self, job: Callable[[], T], seconds: float) -> asyncio.Future[T]:
        """It fails with `TimeoutError` after `seconds`. A job that is given up on never starts."""
        loop = asyncio.get_running_loop()
        result: asyncio.Future[T] = loop.create_future()
        timer = loop.call_later(seconds, _settle, result, result.set_exception, TimeoutError)
        result.add_done_callback(lambda _: timer.cancel())
        self._jobs.put((job, result))
        return result

    def close(self) -> None:
        """Wait for the jobs so far."""
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while item := self._jobs.get():
            _run(*item)
            del item  # It may hold a photo, which must not wait here for the next job.


def _run(job: Callable[[], Any], result: asyncio.Future[Any]) -> None:
    if result.done():
        return
    try:
        outcome = (result.set_result, job())
    except Exception as error:  # noqa: BLE001 - it is raised to whoever waits
        outcome = (result.set_exception, error)
    with suppress(RuntimeError):  # The loop has closed.
        result.get_loop().call_soon_threadsafe(_settle, result, *outcome)


def _settle(result: asyncio.Future[Any], give: Callable[[Any], None], value: Any) -> None:
    if not result.done():
        give(value)
