"""Moves a second, when every player moves as soon as they can."""

from contextlib import ExitStack
from itertools import product
from statistics import median

from benchmarks.hosting import servers
from benchmarks.hosting.driver import Driver, Group, Report
from benchmarks.hosting.figures import ratios, spread

TABLES = 400
"""Opened and joined before the clock starts."""
AT_ONCE = 50
MOST_SECONDS = 3


def run(driver: Driver, rounds: int, database: str | None) -> None:
    print(f"\nThroughput: {AT_ONCE} games at once, rounds: {rounds}", flush=True)
    with ExitStack() as stack:
        ours = [stack.enter_context(servers.ours())]
        if database:
            ours.append(stack.enter_context(servers.ours(database)))
        rivals = [stack.enter_context(servers.rival(flat_file=kind)) for kind in (False, True)]
        stocks = {
            one.name: stack.enter_context(driver.tables(one, TABLES)) for one in ours + rivals
        }
        reports = _interleave(stocks, rounds)

    rates = {name: [one.moves_a_second for one in its] for name, its in reports.items()}
    print(f"{'':26}{'moves/s':>28}{'CPU ms/move':>13}{'server CPU':>12}{'driver CPU':>12}")
    for name, its in reports.items():
        print(
            f"{name:26}{spread(rates[name], ',.0f'):>28}"
            f"{median(one.server_ms_a_move for one in its):13.3f}"
            f"{median(one.server_share for one in its):12.0%}"
            f"{median(one.driver_share for one in its):12.0%}"
        )
    for our, rival in product(ours, rivals):
        print(f"{our.name} over {rival.name}: {ratios(rates[our.name], rates[rival.name])}")


def _interleave(stocks: dict[str, Group], rounds: int) -> dict[str, list[Report]]:
    # A round that does not count lets Node compile the rival, and the driver.
    for stock in stocks.values():
        _rush(stock)
    names = list(stocks)
    reports: dict[str, list[Report]] = {name: [] for name in names}
    for number in range(rounds):
        first = number % len(names)
        for name in names[first:] + names[:first]:
            reports[name].append(_rush(stocks[name]))
    return reports


def _rush(stock: Group) -> Report:
    stock.call("restock")
    return stock.call("rush", at_once=AT_ONCE, seconds=MOST_SECONDS)
