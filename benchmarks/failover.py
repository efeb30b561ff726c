"""How soon play resumes in real pages, behind nginx, when one of two processes is killed.

python -m benchmarks.failover [kills]

The clock runs from the kill until every page has had a move tapped, stored and drawn.
"""

import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from scripts.programs import CHROMIUM, QUIET_FLAGS

TABLES = 8

# The tests' own school and devices, which have no types and so are not imported by name.
devices, programs, schools, player = (
    import_module(f"tests.support.{name}")
    for name in ("device", "programs", "school", "sos_player")
)


def seconds_to_resume(browser: Browser, school: Any, kills: int) -> Iterator[float]:
    nginx = school.nginx
    tables = [nginx.create({"name": "Ana"}, {"name": "Ben"}) for _ in range(TABLES)]
    phones = [
        devices.Device(browser, nginx, devices.PHONE, ignore_https_errors=True).sit_at(table)
        for table in tables
    ]
    for number in range(kills):
        moves = [player.good_action(nginx, table.code) for table in tables]
        # The survivor of the last round has every table's socket.
        victim = school.servers[number % 2]
        killed = perf_counter()
        victim.kill()
        for phone, move in zip(phones, moves, strict=True):
            player.tap_action(phone, move)
        yield perf_counter() - killed
        victim.start()


def main(kills: int) -> None:
    flags = [*QUIET_FLAGS, f"--host-resolver-rules=MAP {devices.HOST} 127.0.0.1"]
    with (
        TemporaryDirectory() as folder,
        programs.PostgreSQL() as postgresql,
        schools.School(postgresql.new_database(), Path(folder)) as school,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM.find(), args=[*flags, "--no-proxy-server"]
        )
        seconds = list(seconds_to_resume(browser, school, kills))
    print(
        f"{kills} kills, {TABLES} pages: median {median(seconds):.1f} s, most {max(seconds):.1f} s"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
