"""Processes for long thinking, so that it never holds up the tables."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from typing import TypeVar

T = TypeVar("T")

NICENESS = 10


class Worker:
    """Up to so many processes, each started when it is first needed. Other jobs wait their turn."""

    def __init__(self, processes: int = 1) -> None:
        self._processes = processes
        self._context = multiprocessing.get_context("spawn")
        self._lifeline, self._our_end = self._context.Pipe(duplex=False)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[], T]) -> T:
        """`job` and its result must be fit to pickle. A process that has died is replaced."""
        try:
            return await self._run(job)
        except BrokenProcessPool:
            return await self._run(job)

    def submit(self, job: Callable[[], T]) -> Future[T]:
        if self._pool is None:
            settling = (_settle_in, (self._lifeline,))
            self._pool = ProcessPoolExecutor(self._processes, self._context, *settling)
        with _ctrl_c_held():
            return self._pool.submit(job)

    async def _run(self, job: Callable[[], T]) -> T:
        pool = self._pool
        try:
            future = self.submit(job)
            pool = self._pool
            return await asyncio.wrap_future(future)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        """Ends the processes at once, whatever they are doing."""
        self._our_end.close()
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
        self._lifeline.close()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A new process inherits this, so a Ctrl-C cannot reach it before it has settled in."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in(lifeline: Connection) -> None:
    """A worker gives way to the server, leaves Ctrl-C to it, and ends when it does."""
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    # Left alone, NumPy's linear algebra would take every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_the_server() -> None:
        wait([lifeline])
        os._exit(0)

    threading.Thread(target=end_with_the_server, daemon=True).start()
