"""Starting a process, and what it and its children use."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from time import sleep

import psutil

FOLDER = Path(__file__).parent
SAMPLE_SECONDS = 0.2


@contextmanager
def running(
    command: Sequence[str | Path], env: dict[str, str] | None = None
) -> Iterator[subprocess.Popen[str]]:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env) as process:
        try:
            yield process
        finally:
            process.terminate()


class Meter:
    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)

    def cpu_seconds(self) -> float:
        """In user and system mode, with that of children that have ended."""
        total = 0.0
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
        return total

    def resident_mb(self) -> float:
        total = 0
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6

    @contextmanager
    def sampling_memory(self) -> Iterator[list[float]]:
        """Samples of `resident_mb`, which keep coming until the block ends."""
        samples, done = [self.resident_mb()], Event()

        def sample() -> None:
            while not done.wait(SAMPLE_SECONDS):
                samples.append(self.resident_mb())

        sampler = Thread(target=sample)
        sampler.start()
        try:
            yield samples
        finally:
            done.set()
            sampler.join()

    def wait_until_quiet(self) -> None:
        """Work that is left over from one step must not be charged to the next."""
        for _ in range(50):
            before = self.cpu_seconds()
            sleep(0.1)
            if self.cpu_seconds() - before < 0.015:
                return

    def _family(self) -> list[psutil.Process]:
        return [self._process, *self._process.children(recursive=True)]
