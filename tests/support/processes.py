"""Starting, reading and ending other processes, so that no wait is endless and none is left."""

import os
import re
import secrets
import select
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil

PATIENCE_SECONDS = 60


@contextmanager
def running(command, **popen):
    """In place of `with Popen(...)`, which waits for ever when a test has failed."""
    process = subprocess.Popen(command, **popen)
    try:
        yield process
    finally:
        kill(process)


def read_until(pipe, pattern, seconds=PATIENCE_SECONDS):
    """All that has come once `pattern` is in it. It reads past the pipe's own buffer."""
    read = b""
    for chunk in _chunks(pipe, seconds):
        read += chunk
        if re.search(pattern, text := read.decode(errors="replace")):
            return text
    raise AssertionError(f"It ended with no {pattern!r} after {read!r}")


def read_to_end(pipe, seconds=PATIENCE_SECONDS):
    return b"".join(_chunks(pipe, seconds)).decode(errors="replace")


def stop(process, how=signal.SIGTERM, seconds=PATIENCE_SECONDS):
    """Signal it, and return its output. If it does not end, it is killed and the test fails."""
    try:
        process.send_signal(how)
        return process.communicate(timeout=seconds)
    finally:
        kill(process)


def kill(process):
    """With all that it has started."""
    if process.poll() is None:
        # Stopped first, so that it starts no more.
        process.send_signal(signal.SIGSTOP)
        with suppress(psutil.NoSuchProcess):
            _kill_all(psutil.Process(process.pid).children(recursive=True))
        process.kill()
        process.wait(PATIENCE_SECONDS)
    for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
        with suppress(BrokenPipeError):
            pipe.close()


@contextmanager
def none_left_behind(seconds=5):
    """Fails if a process that was started within is still there soon after, and kills it."""
    # An orphan is nobody's child, but still has the environment that it inherited.
    mark = f"SPACETABLE_TEST_RUN_{secrets.token_hex(8)}"
    before = set(psutil.Process().children(recursive=True))
    os.environ[mark] = "1"
    try:
        yield
    finally:
        del os.environ[mark]
        children = set(psutil.Process().children(recursive=True)) - before
        ours = [one for one in psutil.process_iter() if _is_left(one, mark, children)]
        _, left = psutil.wait_procs(ours, timeout=seconds)
        names = [str(one.as_dict(["pid", "cmdline"])) for one in left]
        _kill_all(left)
    assert not left, "Left running, and now killed:\n" + "\n".join(names)


def _chunks(pipe, seconds):
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0 and select.select([pipe], [], [], left)[0]:
        if not (chunk := os.read(pipe.fileno(), 65_536)):
            return
        yield chunk
    raise AssertionError(f"What was awaited never came in {seconds} s.")


def _is_left(process, mark, children):
    with suppress(psutil.Error):
        return (
            (process in children or mark in process.environ())
            and process.status() != psutil.STATUS_ZOMBIE
            and not _is_our_resource_tracker(process)
        )
    return False


def _is_our_resource_tracker(process):
    """multiprocessing keeps it until this process ends."""
    command = " ".join(process.cmdline())
    return process.ppid() == os.getpid() and "multiprocessing.resource_tracker" in command


def _kill_all(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
