"""What a move costs late in a very long game, against early in the same kind of game."""

import sys

from benchmarks.hosting import servers
from benchmarks.hosting.driver import Driver, Group, Report
from benchmarks.hosting.figures import percentile, ratios, spread
from benchmarks.hosting.games import usual_length

TIMES_AS_LONG = 10
TABLES = 250
"""About a quarter of them last long enough."""
AGED_AT_ONCE = 50

# A Shwuuu who always pushes can never land on the second block with these dice, and the Gloop has
# a long way to go, all over again after every miss.
SLOW_GAME = {
    "always_push": True,
    "set_up": {
        "options": {"dice": 6, "overshoot": "stop"},
        "content": {
            "game": "between-us",
            "tracks": [{"trunk": ".", "left": ".", "right": "s" * 40 + "." * 18}],
        },
    },
}


def run(driver: Driver, rounds: int, database: str | None) -> None:
    usual = usual_length()
    print(f"\nLong game: the usual one has {usual} moves, rounds: {rounds}", flush=True)
    for location in (None, database) if database else (None,):
        with servers.ours(location) as server:
            early, late = _interleave(driver, server, usual, rounds)
        print(f"{server.name:26}{'moves':>8}{'p50 ms':>26}{'p99 ms':>26}{'CPU ms/move':>26}")
        _print_row(f"Moves 1 to {usual}", early)
        _print_row(f"Moves {TIMES_AS_LONG * usual + 1} to {(TIMES_AS_LONG + rounds) * usual}", late)
        print(f"Late over early, p50: {ratios(_latencies(late, 50), _latencies(early, 50))}")
        print(f"Late over early, CPU: {ratios(_costs(late), _costs(early))}")


def _interleave(
    driver: Driver, server: servers.Server, usual: int, rounds: int
) -> tuple[list[Report], list[Report]]:
    """Each round plays as many new games as there are old ones left, one move at a time."""
    early: list[Report] = []
    late: list[Report] = []
    with driver.tables(server, TABLES, **SLOW_GAME) as old:
        left = old.call("advance", moves=TIMES_AS_LONG * usual, at_once=AGED_AT_ONCE).unfinished
        for number in range(rounds):
            if not left:
                sys.exit("Every long game has ended. Ask for fewer rounds.")
            with driver.tables(server, left, **SLOW_GAME) as young:
                turns: list[tuple[Group, list[Report]]] = [(young, early), (old, late)]
                for group, reports in turns[::-1] if number % 2 else turns:
                    reports.append(group.call("advance", moves=usual, at_once=1))
            left = late[-1].unfinished
    return early, late


def _print_row(label: str, reports: list[Report]) -> None:
    columns = (_latencies(reports, 50), _latencies(reports, 99), _costs(reports))
    figures = "".join(f"{spread(column, '.3f'):>26}" for column in columns)
    print(f"{label:26}{sum(report.moves for report in reports):8,}{figures}")


def _latencies(reports: list[Report], percent: int) -> list[float]:
    return [percentile(report.latencies_ms, percent) for report in reports]


def _costs(reports: list[Report]) -> list[float]:
    return [report.server_ms_a_move for report in reports]
