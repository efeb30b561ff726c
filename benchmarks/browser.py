"""What the benchmarks that play in a slowed Chromium share."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from playwright.sync_api import Browser, sync_playwright

import spacetable
from scripts.programs import CHROMIUM, QUIET_FLAGS

# The tests' own helpers, which have no types and so are not imported by name.
devices = import_module("tests.support.device")
servers = import_module("tests.support.server")


def add_device_options(parser: ArgumentParser, size: tuple[int, int]) -> None:
    parser.add_argument("games", nargs="*", default=spacetable.game_ids())
    parser.add_argument("--size", type=_size_of, default=size)
    parser.add_argument("--slowdown", type=float, default=4)


@contextmanager
def launched() -> Iterator[Browser]:
    made_up_host = f"--host-resolver-rules=MAP {servers.HOST} 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=CHROMIUM.find(), args=[*QUIET_FLAGS, made_up_host, "--no-proxy-server"]
        )


def slow_down(device: Any, rate: float) -> None:
    """Only the page's main thread is slowed, and no worker."""
    session = device.context.new_cdp_session(device.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def _size_of(text: str) -> tuple[int, ...]:
    return tuple(int(side) for side in text.split("x"))
