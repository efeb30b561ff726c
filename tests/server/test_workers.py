"""Worker processes: when they start and end, and their limits."""

import asyncio
import multiprocessing
import os
import signal
from contextlib import closing
from functools import partial

import pytest

from spacetable.server.workers import Worker

pytestmark = pytest.mark.anyio


async def test_processes_start_when_needed_and_one_that_has_died_is_replaced():
    before = set(multiprocessing.active_children())
    with closing(Worker(4, memory_mb=200)) as worker:
        assert set(multiprocessing.active_children()) <= before
        first = await worker.run(os.getpid)
        with pytest.raises(ValueError, match="invalid literal"):
            await worker.run(partial(int, "x"))
        assert await worker.run(os.getpid) == first
        assert {each.pid for each in set(multiprocessing.active_children()) - before} == {first}
        os.kill(first, signal.SIGKILL)
        assert await worker.run(os.getpid) != first
    assert set(multiprocessing.active_children()) <= before


async def test_a_job_past_a_limit_is_stopped_and_the_next_one_runs():
    with closing(Worker(seconds=0.1)) as worker, pytest.raises(TimeoutError):
        await worker.run(signal.pause)
    with closing(Worker(memory_mb=200)) as worker:
        for job in (partial(bytearray, 300 * 2**20), partial(os._exit, 1)):
            with pytest.raises(MemoryError):
                await worker.run(job)
        assert await worker.run(partial(int, "7")) == 7


async def test_cancelling_ends_a_running_job_and_a_waiting_one_never_starts(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with closing(Worker()) as worker:
        running = asyncio.create_task(worker.run(pipe.read_bytes))
        waiting = asyncio.create_task(worker.run((tmp_path / "started").touch))
        with await asyncio.to_thread(pipe.open, "wb", 0) as to_the_job:
            waiting.cancel()
            running.cancel()
            with pytest.raises(BrokenPipeError):
                await asyncio.wait_for(asyncio.to_thread(write_for_ever, to_the_job), 30)
        assert await worker.run((tmp_path / "started").exists) is False


def write_for_ever(file):
    while True:
        file.write(b".")


async def test_a_cancelled_job_that_ends_within_its_grace_keeps_its_process(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with closing(Worker(grace_seconds=60)) as worker:
        first = await worker.run(os.getpid)
        running = asyncio.create_task(worker.run(pipe.read_bytes))
        with await asyncio.to_thread(pipe.open, "wb"):
            running.cancel()
        assert await worker.run(os.getpid) == first
        assert running.cancelled()
