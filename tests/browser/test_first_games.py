"""From an empty home page to the end of each staged first game, without reading a word."""

import pytest
from playwright.sync_api import expect

from spacetable.games import game_ids, game_type
from tests.support.non_reader import follow_the_hand
from tests.support.voices import SPEECH_SPY

pytestmark = pytest.mark.browser

HAS_RESULT = "document.querySelector('.result') !== null"
ALIKE = ("star-count", "rocket-roll")
"""They are taught as Flip Out is, and tests/app plays their scripts."""


@pytest.mark.parametrize(
    "game",
    [pytest.param(one, marks=pytest.mark.thorough) if one in ALIKE else one for one in game_ids()],
)
def test_the_hand_and_the_voice_lead_to_a_win_that_is_not_counted(server, device, inspect, game):
    child = device(server, script=SPEECH_SPY, is_new=True).open()
    page, title, tips = child.page, game_type(game).title(), set()
    page.locator(".game-box", has_text=title).tap()

    def look():
        if child.table.count() and (said := page.evaluate("said.at(-1)")) not in tips:
            inspect(child, f"first-game-{game}-{len(tips):02}", is_familiar=bool(tips))
            tips.add(said)

    taps = follow_the_hand(child, HAS_RESULT, look)
    assert 5 < taps < 40
    expect(page.get_by_role("dialog", name="You did it!")).to_be_visible()
    inspect(child, f"first-game-{game}-end", is_familiar=game != "sos")
    assert server.http.get(f"/api/tables/{child.code}").json()["outcome"]["winners"] == [0]
    page.wait_for_function("() => said.at(-1).startsWith('You did it!')")
    said = page.evaluate("said")
    assert said[0].startswith(title)
    assert len(said) > taps / 2
    expect(page.get_by_role("button", name="Review")).to_have_count(0)

    child.tap("A real game")
    expect(page.get_by_role("dialog", name=title)).to_be_visible()
    child.tap("Close")
    expect(child.button("Stickers 0")).to_be_visible()
    expect(page.get_by_text("Keep playing")).to_have_count(0)


def test_a_first_game_can_be_skipped_and_the_voice_stays_on_in_the_real_one(server, device):
    child = device(server, script=SPEECH_SPY, is_new=True).open()
    child.tap("Space Between Us Ages")
    child.button("Play", exact=True).tap()
    child.page.get_by_role("button", name="Let's go").tap()
    child.page.get_by_role("button", name="Skip").tap()
    child.page.get_by_role("button", name="Play", exact=True).tap()
    child.button("Let's go").wait_for()
    child.page.evaluate("said.length = 0")
    child.tap("Let's go")
    child.page.locator('[data-action="roll"][data-live]').tap()
    child.page.wait_for_function("() => said.some((line) => /hops|far|double|zeros/.test(line))")
