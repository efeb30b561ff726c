"""Processes for slow jobs, so that these never hold up the tables."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from spacetable.engine.threads import use_one_blas_thread

T = TypeVar("T")

NICENESS = 10
PROCESS_DEATHS = (ProcessExpired, BrokenProcessPool)
"""What a job raises if its process dies while it runs, or before."""
_SPOILS_A_PROCESS = (TimeoutError, MemoryError, *PROCESS_DEATHS)


class _RecordingContext(SpawnContext):
    """Keeps the processes that a pool makes, which Pebble does not show."""

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, **settings: Any) -> SpawnProcess:  # type: ignore[override]  # noqa: N802
        self.processes.append(SpawnProcess(**settings))
        return self.processes[-1]


class WorkerPool:
    """Up to so many processes, each started when it is first needed. Other jobs wait their turn.

    A job and its result must be fit to pickle. `seconds` limits a job, from when it starts.
    `memory_mb` limits a process, on systems that can. A job that is cancelled as it runs has
    `grace_seconds` to finish, which saves starting another process.
    """

    def __init__(
        self,
        processes: int = 1,
        *,
        seconds: float | None = None,
        memory_mb: int | None = None,
        grace_seconds: float = 0,
    ) -> None:
        self._processes = processes
        self._seconds = seconds
        self._memory_mb = memory_mb
        self._grace_seconds = grace_seconds
        self._lifeline, self._our_end = Pipe(duplex=False)
        self._turns = asyncio.Semaphore(processes)
        self._pools: dict[ProcessPool, _RecordingContext] = {}
        self._idle: list[ProcessPool] = []
        self._batch: ProcessPool | None = None

    async def run(self, job: Callable[[], T]) -> T:
        """Raises TimeoutError or MemoryError past a limit. Cancelling this stops the job."""
        async with self._turns:
            try:
                return await self._run(job)
            except PROCESS_DEATHS as death:
                # Native code that is refused memory aborts.
                if self._memory_mb is not None and isinstance(death, ProcessExpired):
                    raise MemoryError from death
            try:
                return await self._run(job)
            except PROCESS_DEATHS as death:
                if self._memory_mb is not None:
                    raise MemoryError from death
                raise

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """For a batch of jobs, with no event loop. The first job starts all the processes."""
        self._batch = self._batch or self._new_pool(self._processes)
        return self._schedule(self._batch, job)

    def close(self) -> None:
        """Ends the processes at once, whatever they are doing."""
        for pool in self._pools:
            self._stop(pool)
        self._our_end.close()
        while self._pools:
            self._pools.popitem()[0].join()
        self._lifeline.close()

    async def _run(self, job: Callable[[], T]) -> T:
        # A pool starts all its processes together, so each process has a pool of its own.
        pool = self._idle.pop() if self._idle else self._new_pool(1)
        result = asyncio.wrap_future(self._schedule(pool, job))
        try:
            await asyncio.wait([result])
        except asyncio.CancelledError:
            await asyncio.wait([result], timeout=self._grace_seconds)
            raise
        finally:
            if result.done() and not isinstance(result.exception(), _SPOILS_A_PROCESS):
                self._idle.append(pool)
            else:
                result.cancel()
                self._discard(pool)
        return result.result()

    def _discard(self, pool: ProcessPool) -> None:
        if pool in self._pools:
            self._stop(pool)
            del self._pools[pool]
            threading.Thread(target=pool.join).start()

    def _stop(self, pool: ProcessPool) -> None:
        pool.stop()  # type: ignore[no-untyped-call]
        # `join` removes the pool's locks first, and a process still starting would fail on them.
        for process in self._pools[pool].processes:
            if process.is_alive():
                process.kill()

    def _new_pool(self, processes: int) -> ProcessPool:
        arguments = (self._lifeline, self._memory_mb)
        context: Any = _RecordingContext()
        pool = ProcessPool(processes, initializer=_prepare, initargs=arguments, context=context)
        self._pools[pool] = context
        return pool

    def _schedule(self, pool: ProcessPool, job: Callable[[], T]) -> Future[T]:
        with ctrl_c_held():
            if pool.active:
                return pool.schedule(job, timeout=self._seconds)
        failed: Future[T] = Future()
        failed.set_exception(BrokenProcessPool("A process ended while it had no job."))
        return failed


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """A new process inherits this, so a Ctrl-C cannot reach it before it ignores them."""
    if sys.platform == "win32":
        yield
        return
    # The first pool would start this, which lets the signal through again.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare(lifeline: Connection, memory_mb: int | None) -> None:
    """A worker gives way to the server, keeps to its limit, and ends when the server does."""
    use_one_blas_thread()
    # Pebble's own handler would have to wait for native code to return.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def end_with_the_server() -> None:
        wait([lifeline])
        os._exit(0)

    threading.Thread(target=end_with_the_server, daemon=True).start()
    if sys.platform != "win32":
        import resource

        os.nice(NICENESS)
        if memory_mb is not None:
            # This is refused where a lower limit holds already, and by macOS.
            with suppress(ValueError):
                resource.setrlimit(resource.RLIMIT_DATA, (memory_mb * 2**20,) * 2)
