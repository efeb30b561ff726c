import io
import re

import pypdf
import pytest
from playwright.sync_api import expect

from spacetable.games import game_ids
from tests.support import shared_browser
from tests.support.device import PHONE, PHONE_ON_ITS_SIDE, TABLET, TELEVISION, Device
from tests.support.static_site import FileHost, SiteDevice, remembering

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
    + ', .between-board, .between-why, .hint-view, .playback-controls > *'
  )]
  .filter((part) => {
    const box = part.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  })
  .map((part) => part.className)"""

LAYOUT_FAULTS = f"""[
  ...(document.documentElement.scrollWidth > innerWidth ? ['scrolls sideways'] : []),
  ...({SMALL_TARGETS})().map((control) => `too small: ${{control}}`),
  ...({OUT_OF_VIEW})().map((part) => `out of view: ${{part}}`),
]"""
HIDE_SOUND_SIGN = "document.querySelector('.sound-sign')?.style.setProperty('opacity', 0)"
# Layout needs no pixels, and painting a television's in software is slow.
SET_OPACITY = """(opacity) => {
  for (const layer of document.querySelectorAll('html, dialog')) layer.style.opacity = opacity;
}"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


@pytest.fixture
def chromium():
    return shared_browser.get()


@pytest.fixture
def devices():
    """Each has storage of its own. None may throw or ask another host."""
    made = []
    yield made
    for one in made:
        one.context.close()
    assert [fault for one in made for fault in one.faults] == []


@pytest.fixture
def device(chromium, devices):
    def make(server, size=PHONE, **options):
        devices.append(Device(chromium, server, size, **options))
        return devices[-1]

    return make


@pytest.fixture
def file_host(tmp_path):
    with FileHost(tmp_path / "www") as running:
        yield running


@pytest.fixture
def visitor(chromium, devices, file_host):
    """Makes devices for the static site. They need no guiding, and their robots do not pause."""
    settings = {"bot-pause": 0} | {f"lesson:{game}": False for game in game_ids()}

    def make(size=PHONE, script="", **options):
        script = remembering(settings) + script
        devices.append(SiteDevice(chromium, file_host, size, script=script, is_new=True, **options))
        return devices[-1]

    return make


@pytest.fixture
def printed(request):
    """The pages that a screen prints on."""

    def printed(screen, name, **options):
        pdf = screen.page.pdf(prefer_css_page_size=True, **options)
        if folder := request.config.getoption("--screenshots"):
            (folder / f"{name}.pdf").write_bytes(pdf)
        return pypdf.PdfReader(io.BytesIO(pdf)).pages

    return printed


OTHER_SIZES = (PHONE_ON_ITS_SIDE, TABLET, TELEVISION)


@pytest.fixture(
    params=[PHONE, *(pytest.param(one, marks=pytest.mark.thorough) for one in OTHER_SIZES)],
    ids="{0[0]}x{0[1]}".format,
)
def size(request):
    """On a phone, `inspect` resizes each screen to the other sizes. `--thorough` plays at them."""
    return request.param


@pytest.fixture
def inspect(request):
    """Holds a screen to what every screen must keep."""
    folder = request.config.getoption("--screenshots")
    is_resized = "size" in request.fixturenames and not folder

    def check_layout(page, name, size):
        assert page.evaluate(LAYOUT_FAULTS) == [], (name, size)

    def inspect(device, name, is_familiar=False):
        """One that `is_familiar` differs little from one that axe-core has been through."""
        page = device.page
        page.evaluate("document.fonts.ready")
        if folder:
            page.evaluate(HIDE_SOUND_SIGN)
            page.screenshot(path=folder / "{}-{}x{}.png".format(name, *device.size))
        check_layout(page, name, device.size)
        # A dialog is the same to a screen reader at any size, and so is each panel of a how-to.
        is_repeat = device.size != PHONE and page.locator("dialog[open]").count() > 0
        is_later_panel = re.search("how-[2-9]", name)
        if not (is_familiar or is_repeat or is_later_panel):
            assert device.accessibility_faults() == [], name
        if is_resized and device.size == PHONE:
            page.evaluate(SET_OPACITY, "0")
            for width, height in (*OTHER_SIZES, PHONE):
                page.set_viewport_size({"width": width, "height": height})
                page.evaluate(NEXT_FRAME)
                check_layout(page, name, (width, height))
            page.evaluate(SET_OPACITY, "")

    return inspect
