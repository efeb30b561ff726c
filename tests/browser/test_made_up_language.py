"""In a made-up language that is 40% longer, no screen has English and nothing is cut off."""

import re

import pytest
from playwright.sync_api import expect

import spacetable
from spacetable.games import game_ids
from tests.browser.conftest import NEXT_FRAME, OUT_OF_VIEW
from tests.browser.test_large_text import OUT_OF_REACH, SCROLLS_SIDEWAYS
from tests.support import games, mars_player
from tests.support.classroom import Teacher, act, child
from tests.support.device import PHONE
from tests.support.made_up_language import MadeUpDevice
from tests.support.players import with_players
from tests.support.positions import Position
from tests.support.presses import hold, tap
from tests.support.staging import stage
from tests.support.voices import SPEECH_SPY

pytestmark = pytest.mark.browser
thorough = pytest.mark.thorough

NON_READER = {"avatar": "fox", "name": "", "canRead": False}
# A page speaks only after a gesture, so it is given one as it opens.
READ_ALOUD = """if (location.host) localStorage['spacetable:read-aloud'] = 'true';
  addEventListener('DOMContentLoaded', () => document.dispatchEvent(new Event('pointerup')));"""
ALL_WORDS = """() => {
  const labels = ['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder'];
  const elements = [...document.querySelectorAll('#app *')].filter((one) => !one.closest('code'));
  const { languages } = JSON.parse(document.querySelector('meta[name=words]').content);
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const isOurs = (text) => languages.every((code) => names.of(code) !== text);
  return [document.title, ...said.splice(0), ...elements.flatMap((element) => [
    ...labels.map((name) => element.getAttribute(name) ?? ''),
    ...[...element.childNodes].map((node) => node instanceof Text ? node.data : ''),
  ])].filter(isOurs);
}"""
# Addresses, the product's name, and what the browser words itself: lists and dates.
NOT_OURS = re.compile(
    r"\S*spacetable\.test\S*|Spacetable|\b(and|or|at)\b"
    r"|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\b"
)
# Words that reach out of a box which hides its overflow. A map may be panned, and a name beside
# its face is meant to be cut short.
CLIPPED = """() => {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const [walker, range] = [document.createTreeWalker(top, NodeFilter.SHOW_TEXT), new Range()];
  const found = [];
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!/\\p{L}{2}/u.test(data) || !isShown) continue;
    if (parent.closest('.unseen, .mars-world')) continue;
    if (parent.closest('.player-name, .who-name, bdi[translate=no]')) continue;
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    for (let around = parent; around; around = around.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(around);
      const box = around.getBoundingClientRect();
      if (/auto|scroll/.test(overflowX + overflowY) || box.width <= 1) break;
      const across = Math.max(box.left - text.left, text.right - box.right);
      const down = Math.max(box.top - text.top, text.bottom - box.bottom);
      if ((overflowX !== 'visible' && across > 2) || (overflowY !== 'visible' && down > 6)) {
        found.push(`clipped by .${around.className}: ${data}`);
        break;
      }
    }
  }
  return found;
}"""


def english_on(page):
    texts = page.evaluate(ALL_WORDS)
    return sorted({text for text in texts if re.search("[aeiou]", NOT_OURS.sub("", text))})


def cut_off_on(page):
    checks = (OUT_OF_VIEW, OUT_OF_REACH, SCROLLS_SIDEWAYS, CLIPPED)
    return [fault for check in checks for fault in page.evaluate(check)]


@pytest.fixture
def phone(chromium, devices, server):
    script = SPEECH_SPY + READ_ALOUD + with_players(NON_READER)
    devices.append(MadeUpDevice(chromium, server, PHONE, script=script))
    return devices[-1]


@pytest.fixture
def look(phone, request):
    """Notes each screen's faults, once `ready` is there. There must be none by the end."""
    folder = request.config.getoption("--screenshots")

    def look(name, ready="dialog[open]"):
        page = phone.page
        page.locator(ready).first.wait_for()
        page.evaluate(f"document.fonts.ready.then(() => {NEXT_FRAME})")
        if folder:
            page.screenshot(path=folder / f"made-up-{name}.png")
        look.faults += [f"{name}: English: {text}" for text in english_on(page)]
        look.faults += [f"{name}: cut off: {fault}" for fault in cut_off_on(page)]

    look.faults = []
    return look


def require_none(faults):
    assert not faults, "\n".join(faults)


def played(match, moves=None):
    position = Position(match.game)
    position.moves = [(seat, action) for seat, action, _ in match.moves[:moves]]
    return position


def test_the_way_in(server, phone, look):
    table = server.create({"avatar": "fox"}, {"bot": "gentle"}, {})
    phone.open(f"/t/{table.code}")
    look("join", ".join")
    phone.sit_at(table)
    look("lobby", ".qr")
    table.join("Bén")
    look("table", ".sos-board")
    phone.page.wait_for_function("() => uttered.some(({ text }) => text)")
    phone.tap("Menu")
    look("menu")
    phone.open()
    look("home", ".continue")
    phone.tap("Credits")
    look("credits")
    require_none(look.faults)

    phone.page.evaluate("""() => {
      const title = document.querySelector('dialog h2');
      title.title = 'Left in English';
      Object.assign(title.style, { maxWidth: '2em', overflow: 'hidden', whiteSpace: 'nowrap' });
    }""")
    assert english_on(phone.page) == ["Left in English"]
    assert len(cut_off_on(phone.page)) == 1


@thorough
@pytest.mark.parametrize("game", game_ids())
def test_a_game_from_its_box_to_its_review(server, phone, look, game):
    page = phone.with_key().open().page
    page.locator(".game-box").nth(game_ids().index(game)).tap()
    phone.button("How to play").wait_for()
    for more in page.locator("dialog summary").all():
        more.tap()
    look(f"{game}-set-up")
    phone.tap("How to play")
    page.locator(".how-dots").wait_for()
    for panel in range(page.locator(".how-dots i").count()):
        if panel:
            phone.tap("Next")
        expect(page.locator(".how-dots i").nth(panel)).to_have_class("here")
        look(f"{game}-how-{panel + 1}")
    phone.tap("Full rules")
    look(f"{game}-rules", ".rules")

    match = games.finished(game)
    seats = [{"avatar": avatar} for avatar in ("fox", "penguin")][: match.game.players]
    for share in (0, 0.3, 0.6):
        phone.sit_at(stage(server, seats, until_a_choice(match, share)))
        look(f"{game}-{share}", ".table-page")
    look_at_a_hint(phone, look, f"{game}-hint")
    phone.sit_at(stage(server, seats, played(match)))
    look(f"{game}-result")
    if game == "emotions":
        return require_none(look.faults)
    phone.open_reviews_figures()
    look(f"{game}-review", ".moments > li")
    phone.tap("Close", "One move on")
    look(f"{game}-replay", ".replay-viewer")
    phone.tap("Play on")
    look(f"{game}-play-on")
    return require_none(look.faults)


def look_at_a_hint(phone, look, name):
    if phone.button("Give me a hint").count():
        phone.tap("Give me a hint")
        look(name, ".pointer >> visible=true")


def until_a_choice(match, share):
    """The position after about this share of the moves, with no die or card due."""
    start = int(share * len(match.moves))
    steps = range(start, len(match.moves))
    return played(match, next(step for step in steps if match.moves[step].seat is not None))


@thorough
@pytest.mark.parametrize("game", game_ids())
def test_a_change_of_language_leaves_no_word_of_the_old_one(server, chromium, devices, game):
    phone = MadeUpDevice(chromium, server, PHONE, script=SPEECH_SPY, locale="fr")
    devices.append(phone)
    match = games.finished(game)
    seats = [{"avatar": avatar} for avatar in ("fox", "owl")][: match.game.players]
    page = phone.sit_at(stage(server, seats, until_a_choice(match, 0.6))).page
    hold(phone, page.get_by_role("button", name="Menu"))
    for name in ("Langue", "English"):
        tap(phone, page.get_by_role("button", name=name))
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.evaluate(f"{NEXT_FRAME}.then(() => {{ said.length = 0; }})")
    require_none(english_on(page))


@thorough
def test_a_tables_dialogs(server, phone, look):
    match = games.finished("sos")
    phone.sit_at(stage(server, [{"avatar": "fox"}, {"avatar": "owl"}], until_a_choice(match, 0.5)))
    for path in (["The story so far"], ["Seats"], ["Seats", "Change seat 2"], ["End"]):
        phone.page.reload()
        phone.tap("Menu", *path)
        look(path[-1])
    phone.open("/t/BCDFGH")
    look("no-such-table", ".splash [role=alert]")
    require_none(look.faults)


@thorough
def test_every_step_of_an_expedition_on_mars(server, phone, look):
    match = games.finished("mars")
    page = phone.page
    for step, move in enumerate(match.moves):
        if move.seat is not None and not move.action.startswith(("move", "stop")):
            phone.sit_at(stage(server, [{"avatar": "fox"}], played(match, step)))
            look(f"mars-step-{step}", ".mars-gauges")
            look_at_a_hint(phone, look, f"mars-hint-{step}")
    page.reload()  # An open hint lies over the menu's button.
    phone.tap("Menu", "The story so far")
    look("mars-story")
    phone.sit_at(stage(server, [{"avatar": "fox"}], mars_player.first_position(can_look_at_gear)))
    for place, card in enumerate(page.locator(".mars-gear button").all()):
        card.tap()
        look(f"mars-gear-{place}")
        phone.tap("Close")
    assert place >= 2
    require_none(look.faults)


def can_look_at_gear(position):
    return position.items and "stop" in position.state.legal(0)


@thorough
def test_a_familys_other_pages(server, phone, look):
    pack = spacetable.load("mars").content
    finds = [f"place.{pack.tiles[1].id}", *(f"item.{item.id}" for item in pack.items)]
    phone.context.add_init_script(
        "localStorage.removeItem('spacetable:player:0');"
        + with_players(NON_READER | {"finds": finds})
    )
    phone.open("/passport")
    phone.page.locator(".album button").last.tap()
    look("passport", ".notices p")
    for path, ready in [
        ("puzzles", "main button"),
        ("parents", "main button"),
        ("replay", ".replay-list"),
        ("compose/between-us", ".odds[aria-busy=false]"),
        ("nowhere", ".splash [role=alert]"),
    ]:
        phone.open(f"/{path}")
        look(path.partition("/")[0], ready)
    require_none(look.faults)


@thorough
def test_the_classroom(server, phone, look):
    teacher = Teacher(server)
    teacher.enrol(child("mia", "Míá", groups=["Móndáýs"]))
    act(teacher.open_lesson("mia"), "roll", "reveal")
    page = phone.open(f"/classroom#key={teacher.key}").page

    def look_beside(button, name):
        phone.button(button).wait_for()
        look(name, ".classroom")

    look_beside("Add a group", "roster")
    phone.tap("Start a lesson")
    phone.text("The full route").wait_for()
    look("lesson")
    phone.tap("Close")
    page.get_by_role("button", name="Míá").first.tap()
    look_beside("Print the report", "progress")
    phone.tap("Decks")
    look_beside("New deck", "decks")
    phone.tap("New deck")
    look_beside("Add a card", "deck")
    for button in ("Add a card", "Add an emotion", "Import a spreadsheet"):
        phone.tap(button)
        look(button)
        phone.tap("Close")
    for place, tab in enumerate(page.locator(".classroom nav button").all()[2:]):
        tab.tap()
        expect(tab).to_have_attribute("aria-current", "page")
        look(f"classroom-tab-{place}", ".classroom")
    require_none(look.faults)
