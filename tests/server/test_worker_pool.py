"""Worker processes: when they start and end, and their limits."""

import asyncio
import multiprocessing
import os
import signal
from contextlib import closing
from functools import partial
from multiprocessing.context import SpawnProcess

import pytest
from pebble import CONSTS

from spacetable.server.worker_pool import WorkerPool

pytestmark = pytest.mark.anyio


async def test_processes_start_when_needed_and_one_that_has_died_is_replaced():
    before = set(multiprocessing.active_children())
    with closing(WorkerPool(4, memory_mb=200)) as pool:
        assert set(multiprocessing.active_children()) <= before
        first = await pool.run(os.getpid)
        with pytest.raises(ValueError, match="invalid literal"):
            await pool.run(partial(int, "x"))
        assert await pool.run(os.getpid) == first
        assert {each.pid for each in set(multiprocessing.active_children()) - before} == {first}
        os.kill(first, signal.SIGKILL)
        assert await pool.run(os.getpid) != first
    assert set(multiprocessing.active_children()) <= before


async def test_a_job_past_a_limit_is_stopped_and_the_next_one_runs():
    with closing(WorkerPool(seconds=0.1)) as pool, pytest.raises(TimeoutError):
        await pool.run(signal.pause)
    with closing(WorkerPool(memory_mb=200)) as pool:
        for job in (partial(bytearray, 300 * 2**20), partial(os._exit, 1)):
            with pytest.raises(MemoryError):
                await pool.run(job)
        assert await pool.run(partial(int, "7")) == 7


async def test_cancelling_ends_a_running_job_and_a_waiting_one_never_starts(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with closing(WorkerPool()) as pool:
        running = asyncio.create_task(pool.run(pipe.read_bytes))
        waiting = asyncio.create_task(pool.run((tmp_path / "started").touch))
        with await asyncio.to_thread(pipe.open, "wb", 0) as to_the_job:
            waiting.cancel()
            running.cancel()
            with pytest.raises(BrokenPipeError):
                await asyncio.wait_for(asyncio.to_thread(write_for_ever, to_the_job), 30)
        assert await pool.run((tmp_path / "started").exists) is False


def write_for_ever(file):
    while True:
        file.write(b".")


async def test_a_cancelled_job_that_ends_within_its_grace_keeps_its_process(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with closing(WorkerPool(grace_seconds=60)) as pool:
        first = await pool.run(os.getpid)
        running = asyncio.create_task(pool.run(pipe.read_bytes))
        with await asyncio.to_thread(pipe.open, "wb"):
            running.cancel()
        assert await pool.run(os.getpid) == first
        assert running.cancelled()


def test_a_process_that_is_still_starting_when_its_pool_closes_says_nothing(capfd, monkeypatch):
    terminate = SpawnProcess.terminate

    def terminate_late(process):
        """As on a busy computer, where ending the first process takes a while."""
        process.join(10)
        terminate(process)

    monkeypatch.setattr(SpawnProcess, "terminate", terminate_late)
    monkeypatch.setattr(CONSTS, "sleep_unit", 0.001)
    with closing(WorkerPool(2)) as pool:
        pool.submit(os.getpid)
    assert capfd.readouterr().err == ""
