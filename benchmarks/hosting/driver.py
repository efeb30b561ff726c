"""Python's end of the load driver, which is in `load`."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, Self

import msgspec

from benchmarks.hosting.processes import FOLDER, Meter, running
from benchmarks.hosting.servers import Server


class Report(msgspec.Struct):
    seconds: float
    latencies_ms: list[float] = []
    delays_ms: list[float] = []
    """The part of each latency that passed before the move was sent."""
    unfinished: int = 0
    replaced: int = 0
    server_cpu_seconds: float = 0
    driver_cpu_seconds: float = 0

    @property
    def moves(self) -> int:
        return len(self.latencies_ms)

    @property
    def moves_a_second(self) -> float:
        return self.moves / self.seconds

    @property
    def server_ms_a_move(self) -> float:
        return 1000 * self.server_cpu_seconds / self.moves

    @property
    def server_share(self) -> float:
        """Of one core."""
        return self.server_cpu_seconds / self.seconds

    @property
    def driver_share(self) -> float:
        return self.driver_cpu_seconds / self.seconds


class Driver:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process
        self._meter = Meter(process.pid)
        self._groups = count()

    @classmethod
    @contextmanager
    def started(cls) -> Iterator[Self]:
        with running(["node", FOLDER / "load/main.js"]) as process:
            yield cls(process)

    @contextmanager
    def tables(self, server: Server, tables: int, **recipe: Any) -> Iterator["Group"]:
        """New tables, with every seat connected. `recipe` may have `set_up` and `always_push`."""
        group = Group(self, server, next(self._groups))
        group.call("open", tables=tables, protocol=server.protocol, url=server.url, **recipe)
        yield group
        group.call("close")

    def ask(self, request: object) -> Report:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests is not None
        assert answers is not None
        before = self._meter.cpu_seconds()
        print(json.dumps(request), file=requests, flush=True)
        if not (answer := answers.readline()):
            sys.exit("The load driver stopped, for the reason above.")
        report = msgspec.json.decode(answer, type=Report)
        report.driver_cpu_seconds = self._meter.cpu_seconds() - before
        return report


class Group:
    """Stands for a `Group` of `load/group.js`."""

    def __init__(self, driver: Driver, server: Server, number: int) -> None:
        self._driver = driver
        self._meter = server.meter
        self._number = number

    def call(self, method: str, **fields: object) -> Report:
        before = self._meter.cpu_seconds()
        report = self._driver.ask({"group": self._number, "method": method, "fields": fields})
        report.server_cpu_seconds = self._meter.cpu_seconds() - before
        self._meter.wait_until_quiet()
        return report
