"""A phone, tablet or television in real Chromium."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from spacetable.games import game_ids
from tests.support.server import HOST

PHONE = (360, 640)
PHONE_ON_ITS_SIDE = (640, 360)
TABLET = (1024, 768)
TELEVISION = (1920, 1080)

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
HAS_PLAYED = f"""if (location.host) for (const game of {game_ids()})
  localStorage[`spacetable:lesson:${{game}}`] ??= "false";"""

# Once only, so that a reload finds what the page has made of it since.
SEAT = """if (location.host && !localStorage["seated:{code}:{token}"]) {{
  localStorage["seated:{code}:{token}"] = 1;
  localStorage["spacetable:table:{code}"] = JSON.stringify({{ token: "{token}", visitedMs: 1 }});
}}"""

NOTE_TAPS = 'addEventListener("click", (tap) => { window.lastTap = tap; }, true);'
# The page takes a quick second tap on one spot for a slip, and a new dialog may put a button there.
UNTIL_NO_DOUBLE_TAP = """(button) => new Promise(function check(done) {
  const { x, y, width, height } = button.getBoundingClientRect();
  const { clientX, clientY, timeStamp } = window.lastTap ?? {};
  const isNear = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) < 40;
  if (isNear && performance.now() - timeStamp < 420) setTimeout(check, 20, done);
  else done();
})"""


class Device:
    def __init__(
        self, browser, server, size, host=HOST, motion=False, script=None, is_new=False, **options
    ):
        """One that `is_new` has played no game yet, and so is guided through its first turns."""
        self.server = server
        self.origin = server.origin.replace(HOST, host)
        self.size = size
        self.faults = []
        self.finger = (0, 0)
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **{"has_touch": True, **options},
        )
        self.context.add_init_script(NOTE_TAPS)
        if not is_new:
            self.context.add_init_script(HAS_PLAYED)
        if script:
            self.context.add_init_script(script)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("request", lambda request: self._note_request(request.url, host))
        self.context.on("console", self._note_console)
        self.page = self.context.new_page()

    def _note_request(self, url, host):
        if urlsplit(url).hostname not in (host, None):
            self.faults.append(f"asked another host: {url}")

    def _note_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def set_font_size(self, px):
        """As in the browser's settings."""
        self._settings = self.context.new_cdp_session(self.page)
        self._settings.send("Page.setFontSizes", {"fontSizes": {"standard": px, "fixed": px}})
        return self

    def open(self, path="/"):
        try:
            self.page.goto(self.origin + path)
        except Error as error:
            # A dialog that has just closed steps back in the history, which cancels a navigation.
            if "ERR_ABORTED" not in error.message:
                raise
            self.page.goto(self.origin + path)
        return self

    def with_key(self):
        """Give it a new grown-up's key, so that it is not asked whether it has lost one."""
        keys = json.dumps([self.server.http.post("/api/classroom/keys").json()["key"]])
        self.context.add_init_script(
            f"if (location.host) localStorage['spacetable:classroom-keys'] ??= '{keys}'"
        )
        return self

    def sit_at(self, table):
        """Open a table that was made over HTTP, holding its token."""
        self.context.add_init_script(SEAT.format(code=table.code, token=table.token))
        self.open(f"/t/{table.code}")
        self.page.locator(".table-page, .lobby").wait_for()
        return self

    def button(self, name, exact=False):
        """The button with this name, in the topmost dialog if one is open."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        return scope.get_by_role("button", name=name, exact=exact)

    def text(self, words):
        return self.page.get_by_text(words)

    def tap(self, *names):
        for name in names:
            self.tap_on(self.button(name))

    def tap_on(self, control):
        control.evaluate(UNTIL_NO_DOUBLE_TAP)
        control.tap()

    def open_reviews_figures(self):
        self.tap("Review")
        figures = self.text("Chances and turning points")
        figures.wait_for(timeout=90_000)
        self.tap_on(figures)

    @property
    def code(self):
        self.page.wait_for_url("**/t/*")
        return self.page.url.rpartition("/")[2]

    @property
    def table(self):
        return self.page.locator(".table-page")

    @property
    def seq(self):
        return int(self.table.get_attribute("data-seq"))

    @property
    def qr_link(self):
        return self.page.locator(".qr").get_attribute("aria-label").removeprefix("QR code for ")

    @property
    def notice(self):
        return self.page.locator(".notices p:visible").last

    def expect_seq(self, seq):
        expect(self.table).to_have_attribute("data-seq", str(seq))

    def expect_change_from(self, seq):
        expect(self.table).not_to_have_attribute("data-seq", str(seq))

    def accessibility_faults(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        violations = self.page.evaluate(
            "axe.run({ resultTypes: ['violations'] }).then((result) => result.violations)"
        )
        return [(found["id"], node["html"]) for found in violations for node in found["nodes"]]
