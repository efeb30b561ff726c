"""What a first visit fetches."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

GAMES = Path(__file__).parents[2] / "web/src/games"
OWN_ENTRIES = {"mars": "tip.walk"}
BYTES_ON_THE_WIRE = """() => ['navigation', 'resource']
  .flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""
HAS_STYLES = """(selector) => [...document.styleSheets]
  .some((sheet) => [...sheet.cssRules].some((rule) => rule.selectorText === selector))"""


def folders_in(answers):
    """The games whose words are among what was fetched. Their code and art ask for those."""
    code = "".join(answer.text() for answer in answers if "/words-" in answer.url)
    return {
        path.parent.name
        for path in GAMES.glob("*/en.json")
        if path.parent.name not in ("shared", "plain")
        and json.loads(path.read_bytes())[OWN_ENTRIES.get(path.parent.name, "tip.roll")] in code
    }


def test_the_home_page_is_under_150_kb_and_a_game_is_fetched_when_it_is_opened(server, device):
    phone, answers = device(server), []
    page = phone.page
    page.on("response", lambda answer: answers.append(answer))
    phone.open()
    page.locator(".game-box").last.scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    assert 30_000 < page.evaluate(BYTES_ON_THE_WIRE) < 150_000
    assert folders_in(answers) == set()
    assert not any(".sos-board" in one.text() for one in answers if ".css" in one.url)
    page.locator(".game-box").first.tap()
    phone.button("Play", exact=True).tap()
    phone.table.wait_for()
    assert folders_in(answers) == {"sos"}
    assert any(".sos-board" in one.text() for one in answers if ".css" in one.url)


def test_a_game_is_not_shown_without_its_styles_and_they_are_fetched_again(server, device):
    phone = device(server).open()
    phone.page.route("**/assets/board-*", lambda route: route.abort())
    phone.page.locator(".game-box").first.tap()
    phone.button("Play", exact=True).tap()
    expect(phone.notice).to_be_visible()
    phone.page.unroute_all()
    phone.button("Play", exact=True).tap()
    phone.table.wait_for()
    assert phone.page.evaluate(HAS_STYLES, ".sos-board")
