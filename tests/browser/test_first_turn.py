"""A child who cannot read, and who taps whatever the hand points at."""

import pytest
from playwright.sync_api import expect

from spacetable.games import game_ids, game_type
from tests.support.dice import Race
from tests.support.non_reader import follow_the_hand
from tests.support.staging import stage
from tests.support.tables import ANA, BEN, OPEN
from tests.support.voices import SPEECH_SPY, wait_until_said

pytestmark = pytest.mark.browser

QUICK = {"tumble_ms": 30, "countdown_ms": 60, "bot_pause_ms": 0}
ALIKE = ("star-count", "rocket-roll", "flip-out")
"""They share their lesson with Space Race."""


def newcomer(server, device, game, size, **options):
    seats = [ANA, BEN][: game_type(game).box.min_players]
    table = server.create(*seats, game=game, settings=QUICK)
    return device(server, size, script=SPEECH_SPY, is_new=True, **options).sit_at(table)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, marks=pytest.mark.thorough) if game in ALIKE else game
        for game in game_ids()
    ],
)
def test_the_hand_leads_through_a_whole_turn_and_then_goes(server, device, size, inspect, game):
    child = newcomer(server, device, game, size)
    page, told = child.page, set()

    def look():
        if (tip := page.locator(".prompt, .race-status").last.inner_text()) not in told:
            inspect(child, f"first-turn-{game}-{len(told)}", is_familiar=bool(told))
            told.add(tip)

    follow_the_hand(child, f"localStorage['spacetable:lesson:{game}'] === 'false'", look)
    assert page.evaluate("said")
    expect(page.locator(".pointer, .tip")).to_have_count(0)


def test_the_menu_ends_the_lesson_for_good_and_brings_it_back(server, device):
    child = newcomer(server, device, "sos", (360, 640))
    expect(child.page.locator(".prompt")).to_contain_text("together. Tap the die!")
    child.tap("Menu", "Show me how", "Close")
    child.page.reload()
    expect(child.page.locator(".prompt")).to_have_text("Ana, your turn! Tap the die.")
    expect(child.page.locator(".pointer")).to_have_count(0)
    child.tap("Menu", "Show me how")
    expect(child.page.locator(".pointer")).to_be_visible()


def test_the_hand_comes_back_for_the_last_tap_of_star_count(server, device):
    race = Race("star-count", 2).do(0, "start").score(0, 1, 2, 3, 4, 5).throw(0, 6666)
    child = device(server, is_new=True).sit_at(stage(server, [ANA, BEN], race))
    pad = child.page.get_by_role("region", name="Ana's dice")
    for label in ("Got it!", "Done!"):
        expect(child.page.locator(".tip")).to_contain_text(f"Tap {label}")
        pad.get_by_role("button", name=label).tap()
    child.page.locator(".result").wait_for()
    assert child.page.evaluate("localStorage['spacetable:sequel:star-count']") == "false"


def silent_learner(server, device, dice):
    """A newcomer who has tapped the screen, and so can be spoken to, and a rival who may grab."""
    race = Race("space-race", 3, variant="silent").do(0, "start").throw(0, 1234).throw(1, 4444)
    table = stage(server, [ANA, OPEN, OPEN], race.throw(0, dice))
    ben, _ = table.join("Ben"), table.join("Cai")
    # The tap comes before the first tip is due.
    script = SPEECH_SPY + "addEventListener('load', () => document.body.click());"
    child = device(server, script=script, is_new=True)
    child.page.clock.install()
    return child.sit_at(table), ben


def said_after_timers(page):
    """A tip is spoken on a timer that starts after it is drawn."""
    page.clock.run_for(2000)
    return page.evaluate("said")


def test_the_lesson_does_not_tell_that_a_rival_has_grabbed_in_silence(server, device):
    child, ben = silent_learner(server, device, 1234)
    tip = child.page.locator(".tip")
    before = tip.inner_text()
    wait_until_said(child.page, before)
    ben.play({"seat": 1, "action": "grab"})
    expect(child.page.get_by_label("Tokens in the middle: 1")).to_be_visible()
    assert said_after_timers(child.page) == [before]
    assert tip.inner_text() == before == "Tap Roll! If a token goes, tap Grab."


def test_the_lesson_shows_the_learners_own_silent_grab_and_does_not_say_it(server, device):
    child, _ = silent_learner(server, device, 5555)
    expect(child.page.locator(".tip")).to_contain_text("Grab")
    assert said_after_timers(child.page) == []


def test_only_the_wand_points_at_a_call_that_has_been_missed(server, device, inspect):
    race = Race("rocket-roll", 2).do(0, "start").throw(0, 3333).throw(1, 4444)
    child = device(server).sit_at(stage(server, [ANA, BEN], race))
    pad = child.page.get_by_role("region", name="Ana's dice")
    pad.get_by_role("button", name="Keep my best dice").tap()
    expect(pad.locator(".tap-me")).to_be_visible()
    expect(child.page.locator(".tap-me")).to_have_count(1)
    inspect(child, "nudge", is_familiar=True)
