import os

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import QUIET_FLAGS, find_chromium
from tests.support.device import HOST, PHONE, Device

expect.set_options(timeout=15_000)


# Playwright keeps an event loop running while it is open, so it must close before other tests run.
@pytest.fixture(scope="module")
def chromium():
    path = find_chromium()
    if path is None:
        (pytest.fail if os.getenv("CI") == "true" else pytest.skip)("There is no Chromium.")
    flags = [*QUIET_FLAGS, f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def device(chromium):
    """Makes devices, each with storage of its own. None may throw or ask another host."""
    devices = []

    def make(server, size=PHONE, **options):
        devices.append(Device(chromium, server, size, **options))
        return devices[-1]

    yield make
    for made in devices:
        made.context.close()
    assert [fault for made in devices for fault in made.faults] == []
