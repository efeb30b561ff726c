"""Latency and memory, with many tables at a human pace."""

from benchmarks.hosting import servers
from benchmarks.hosting.driver import Driver
from benchmarks.hosting.figures import percentile
from benchmarks.hosting.games import usual_length

MOVE_EVERY_MS = 2000


def run(driver: Driver, tables: int, seconds: int, database: str | None) -> None:
    print(f"\nCrowd: {tables:,} tables, each moving every {MOVE_EVERY_MS:,} ms, for {seconds} s")
    print(
        f"{'':26}{'moves':>8}{'replaced':>10}{'p50 ms':>8}{'p99 ms':>8}{'max ms':>8}{'peak MB':>9}"
        f"{'server CPU':>12}{'driver CPU':>12}{'p99 ms unsent':>15}",
        flush=True,
    )
    with_database = [servers.ours(database)] if database else []
    for contender in (servers.ours(), *with_database, servers.rival(flat_file=False)):
        with contender as server:
            _measure(driver, server, tables, seconds)


def _measure(driver: Driver, server: servers.Server, tables: int, seconds: int) -> None:
    with server.meter.sampling_memory() as memory_mb, driver.tables(server, tables) as crowd:
        crowd.call("stagger", most_moves=usual_length())
        report = crowd.call("pace", every_ms=MOVE_EVERY_MS, seconds=seconds)
    latencies = "".join(f"{percentile(report.latencies_ms, at):8.1f}" for at in (50, 99, 100))
    print(
        f"{server.name:26}{report.moves:8,}{report.replaced:10,}{latencies}{max(memory_mb):9.0f}"
        f"{report.server_share:12.0%}{report.driver_share:12.0%}"
        f"{percentile(report.delays_ms, 99):15.1f}",
        flush=True,
    )
