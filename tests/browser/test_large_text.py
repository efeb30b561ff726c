"""With a large default font, text for reading grows, and boards and controls stay as they are."""

import pytest
from playwright.sync_api import expect

import spacetable
from spacetable.games import game_ids
from tests.browser.conftest import OUT_OF_VIEW
from tests.support import games
from tests.support.classroom import Teacher, act, child
from tests.support.device import PHONE, PHONE_ON_ITS_SIDE
from tests.support.positions import Position
from tests.support.staging import stage

pytestmark = pytest.mark.browser

NARROW_PHONE = (320, 640)
LONG_NAMES = [
    "Wilhelmina Maximiliana Wolfeschlegel-Moo",
    "W" * 40,
    "Bartholomew Montgomery Featherstonehaugh",
    "Anastasia Konstantinovna Preobrazhenskay",
]

# A control is in reach if it is whole and in view, or in something that a finger can scroll.
OUT_OF_REACH = """() => {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const isInReach = (control) => {
    const box = control.getBoundingClientRect();
    if (box.left < -1 || box.right > innerWidth + 1) return Boolean(control.closest('.continue'));
    if (control.scrollWidth > control.clientWidth + 8 && control.matches('.button, .tile'))
      return false;
    for (let around = control.parentElement; around; around = around.parentElement) {
      const { overflowY } = getComputedStyle(around);
      if (overflowY === 'auto') return around.clientHeight >= 44;
      if (around === top && top !== document.body) {
        return box.bottom <= top.getBoundingClientRect().bottom;
      }
      if (around.matches('.table-page, .replay-viewer')) return box.bottom <= innerHeight;
    }
    return true;
  };
  return [...top.querySelectorAll('button, input, select, textarea, summary')]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => !control.closest('.mars-world') && !isInReach(control))
    .map((control) => control.outerHTML.slice(0, 150));
}"""

SCROLLS_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll('.dialog-body')]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className || 'page')"""

PROMPT_IS_WHOLE = """(prompt) => {
  const [box, words] = [prompt, prompt.lastElementChild];
  return words.scrollHeight <= words.clientHeight + 3 && words.offsetHeight <= box.offsetHeight;
}"""


@pytest.fixture(
    params=[
        (NARROW_PHONE, 32),
        *(
            pytest.param(one, marks=pytest.mark.thorough)
            for one in [(PHONE, 24), (PHONE, 32), (PHONE_ON_ITS_SIDE, 24), (PHONE_ON_ITS_SIDE, 32)]
        ),
    ],
    ids="{0[0][0]}x{0[0][1]}-{0[1]}px".format,
)
def setting(request):
    return request.param


@pytest.fixture
def phone(server, device, setting):
    size, font_px = setting
    return device(server, size).set_font_size(font_px)


@pytest.fixture
def look(phone, setting, request):
    """Notes what is out of reach on a screen. There must be nothing by the end."""
    folder, faults = request.config.getoption("--screenshots"), {}

    def look(name):
        page = phone.page
        page.evaluate("document.fonts.ready")
        if folder:
            page.screenshot(
                path=folder / "large-{}x{}-{}-{}.png".format(*phone.size, setting[1], name)
            )
        checks = (OUT_OF_VIEW, OUT_OF_REACH, SCROLLS_SIDEWAYS)
        if found := [fault for check in checks for fault in page.evaluate(check)]:
            faults[name] = found

    look.faults = faults
    return look


def font_px(locator):
    return locator.first.evaluate("(text) => parseFloat(getComputedStyle(text).fontSize)")


def played(match):
    return Position(match.game).play(*(move.action for move in match.moves))


def test_every_board_keeps_its_size_and_its_whole_prompt(server, phone, look, setting):
    board = phone.page.locator(
        ".board-area, .between-board, .mars-map, .emotions-stage, .track"
    ).first
    for game in game_ids():
        players = spacetable.load(game).players
        table = server.create(*({"name": name} for name in LONG_NAMES[:players]), game=game)
        phone.set_font_size(16).sit_at(table).page.evaluate("document.fonts.ready")
        usual = board.bounding_box()
        phone.set_font_size(setting[1]).page.reload()
        phone.table.wait_for()
        look(game)
        assert board.bounding_box() == pytest.approx(usual, abs=1), game
        assert all(one.evaluate(PROMPT_IS_WHOLE) for one in phone.page.locator(".prompt").all())
    assert look.faults == {}


def test_a_long_name_leaves_the_rest_of_the_prompt_in_view(server, device):
    phone = device(server, NARROW_PHONE)
    for game in ("sos", "between-us", "emotions"):
        phone.sit_at(server.create(*({"name": name} for name in LONG_NAMES[1:3]), game=game))
        prompt = phone.page.locator(".prompt")
        assert prompt.evaluate(PROMPT_IS_WHOLE), game
        assert prompt.bounding_box()["height"] == 44, game
    phone.sit_at(server.create(*({"name": name} for name in LONG_NAMES[1:3]), game="flip-out"))
    assert phone.page.locator(".race-status").last.evaluate(PROMPT_IS_WHOLE)


@pytest.mark.parametrize("zoomed", [(180, 320), (320, 180)], ids=["upright", "on-its-side"])
def test_a_table_fits_a_phone_that_is_zoomed_to_twice_the_size(server, device, zoomed):
    phone = device(server, zoomed)
    for game in ("sos", "star-count"):
        phone.sit_at(server.create({"name": "Ana"}, {"name": "Ben"}, game=game))
        assert phone.page.evaluate(OUT_OF_VIEW) == [], game


def test_getting_in(server, phone, look, setting):
    page = phone.open().page
    page.locator(".shelf").wait_for()
    look("home")
    phone.tap("S.O.S. in Space", "Add a player")
    page.get_by_text("More options").tap()
    look("set-up")
    phone.tap("How to play")
    look("how")
    assert font_px(page.locator(".how-words p")) >= setting[1]
    phone.tap("Next", "Next", "Next", "Next", "Full rules")
    look("rules")
    assert font_px(page.locator(".rules p")) >= setting[1]
    table = server.create({"name": LONG_NAMES[0]}, {})
    phone.open(f"/t/{table.code}").page.locator(".join").wait_for()
    look("join")
    phone.sit_at(table)
    look("lobby")
    table.join("Ben")
    phone.tap("Menu")
    look("menu")
    phone.tap("Seats")
    look("seats")
    phone.tap("Close", "Menu", "End")
    look("end")
    assert look.faults == {}


def test_looking_back(server, phone, look):
    seats = [{"name": name} for name in LONG_NAMES[::2]]
    page = phone.sit_at(stage(server, seats, played(games.with_a_slip()))).page
    look("result")
    phone.open_reviews_figures()
    page.locator("ol.moments > li").first.wait_for()
    look("review")
    phone.tap("Close", "One move on")
    look("replay")
    phone.tap("Play on")
    look("play-on")
    phone.open("/replay").page.locator(".replay-list").wait_for()
    look("library")
    phone.open("/compose/between-us").page.locator(".track-block").first.wait_for()
    look("builder")
    assert look.faults == {}


def test_the_classroom(server, phone, look, setting):
    teacher = Teacher(server)
    teacher.enrol(child("mia", groups=["Mondays"]))
    act(teacher.open_lesson("mia"), "roll", "reveal")
    page = phone.open(f"/classroom#key={teacher.key}").page
    phone.button("Add a group").wait_for()
    look("roster")
    phone.tap("Start a lesson")
    page.get_by_text("The full route").wait_for()
    look("lesson")
    phone.tap("Close", "Mia")
    phone.button("Print the report").wait_for()
    look("progress")
    phone.tap("Decks")
    phone.button("New deck").wait_for()
    look("decks")
    phone.tap("New deck")
    phone.button("Add a card").wait_for()
    look("deck")
    for button in ("Add a card", "Add an emotion", "Import a spreadsheet"):
        phone.tap(button)
        look(button.lower().replace(" ", "-"))
        assert font_px(page.locator(".dialog-body")) == setting[1]
        phone.tap("Close")
    for tab in page.locator(".classroom nav button").all()[2:]:
        tab.tap()
        expect(tab).to_have_attribute("aria-current", "page")
        look(tab.text_content().lower().replace(" ", "-"))
    assert look.faults == {}
