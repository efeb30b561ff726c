"""Latency, CPU and memory, with many tables at a human pace."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import NamedTuple

from benchmarks.hosting import servers
from benchmarks.hosting.driver import Driver
from benchmarks.hosting.figures import percentile, ratios, spread
from benchmarks.hosting.games import usual_length

MOVE_EVERY_MS = 2000


class Figures(NamedTuple):
    cpu_percent: float
    median_ms: float
    p99_ms: float
    longest_ms: float
    peak_mb: float


def run(driver: Driver, rounds: int, tables: int, seconds: int, database: str | None) -> None:
    """The servers take turns, each started afresh: an idle crowd's pings would disturb another."""
    print(f"\nCrowd: {tables:,} tables, each moving every {MOVE_EVERY_MS:,} ms, for {seconds} s")
    starts: list[Callable[[], AbstractContextManager[servers.Server]]] = [servers.ours]
    if database:
        starts.append(partial(servers.ours, database))
    starts.append(partial(servers.rival, flat_file=False))
    found: dict[str, list[Figures]] = defaultdict(list)
    for start in starts * rounds:
        with start() as server:
            found[server.name].append(_measure(driver, server, tables, seconds))

    *ours, rival = found
    for figure in Figures._fields:
        print(figure)
        values = {name: [getattr(one, figure) for one in its] for name, its in found.items()}
        for name, its in values.items():
            print(f"  {name:26}{spread(its, '.1f')}")
        for name in ours:
            print(f"  {name} over {rival}: {ratios(values[name], values[rival])}")


def _measure(driver: Driver, server: servers.Server, tables: int, seconds: int) -> Figures:
    with server.meter.sampling_memory() as memory_mb, driver.tables(server, tables) as crowd:
        crowd.call("stagger", most_moves=usual_length())
        report = crowd.call("pace", every_ms=MOVE_EVERY_MS, seconds=seconds)
    print(
        f"{server.name:26}{report.moves:,} moves, {report.replaced:,} games replaced; "
        f"the driver took {report.driver_share:.0%} of a core, "
        f"and sent 99% of moves within {percentile(report.delays_ms, 99):.1f} ms",
        flush=True,
    )
    median_ms, p99_ms, longest_ms = (percentile(report.latencies_ms, at) for at in (50, 99, 100))
    return Figures(100 * report.server_share, median_ms, p99_ms, longest_ms, max(memory_mb))
