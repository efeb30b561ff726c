import re

import pytest
from playwright.sync_api import expect

from tests.support import shared_browser
from tests.support.device import PHONE, PHONE_ON_ITS_SIDE, TABLET, TELEVISION, Device

expect.set_options(timeout=15_000)

SMALL_TARGETS = """() => [...document.querySelectorAll('button, input, summary, a.button')]
  .filter((control) => control.checkVisibility({ visibilityProperty: true }))
  .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
  .map((control) => control.outerHTML.slice(0, 120))"""

OUT_OF_VIEW = """() =>
  [...document.querySelectorAll(
    '.player, .sos-board, .prompt, .dock > *, .bar > *, .press, .rival, .arena, .race-status'
    + ', .mars-gauges, .mars-overlay, .mars-controls > *, .mars-way[data-live]'
    + ', .emotions-card, .emotions-back, .emotions-face, .emotions-die, .emotions-route'
    + ', .between-board .track-block, .between-why, .hint-view, .playback-controls > *'
  )]
  .filter((part) => {
    const box = part.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  })
  .map((part) => part.className)"""


@pytest.fixture
def chromium():
    return shared_browser.get()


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


@pytest.fixture(params=[PHONE, PHONE_ON_ITS_SIDE, TABLET, TELEVISION], ids="{0[0]}x{0[1]}".format)
def size(request):
    return request.param


@pytest.fixture
def inspect(request):
    """Holds a screen to what every screen must keep."""
    folder = request.config.getoption("--screenshots")

    def inspect(device, name, is_familiar=False):
        """One that `is_familiar` differs little from one that axe-core has been through."""
        page = device.page
        page.evaluate("document.fonts.ready")
        if folder:
            page.screenshot(path=folder / "{}-{}x{}.png".format(name, *device.size))
        assert page.evaluate("document.documentElement.scrollWidth") <= device.size[0], name
        assert page.evaluate(SMALL_TARGETS) == [], name
        assert page.evaluate(OUT_OF_VIEW) == [], name
        # A dialog is the same to a screen reader at any size, and so is each panel of a how-to.
        is_repeat = device.size != PHONE and page.locator("dialog[open]").count() > 0
        if not (is_familiar or is_repeat or re.search("how-[2-9]", name)):
            assert device.accessibility_faults() == [], name

    return inspect
