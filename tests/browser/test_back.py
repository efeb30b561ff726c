"""The browser's Back closes what is on top, and leaves no entries behind."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import games
from tests.support.classroom import Teacher
from tests.support.positions import Position
from tests.support.presses import hold
from tests.support.staging import stage
from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.browser


def entries(phone):
    """How many of the site's lie behind the present one.

    Asked of the page: the browser's own count includes a step that it has not yet taken.
    """
    return phone.page.evaluate("navigation.currentEntry.index")


def expect_entries(phone, count):
    for _ in range(300):
        if entries(phone) == count:
            break
        phone.page.evaluate("new Promise(requestAnimationFrame)")
    assert entries(phone) == count


def expect_dialogs(phone, count):
    expect(phone.page.locator("dialog[open]")).to_have_count(count)


def back(phone, dialogs):
    """Goes back, which must leave this many dialogs open."""
    phone.page.wait_for_function("() => history.state?.isExtra")
    before = entries(phone)
    phone.page.go_back()
    expect_dialogs(phone, dialogs)
    expect_entries(phone, before if dialogs else before - 1)


def test_back_closes_dialogs_one_at_a_time_on_the_first_page_of_a_visit(server, device):
    phone = device(server).open()
    home = entries(phone)
    phone.tap("S.O.S. in Space", "How to play")
    expect_dialogs(phone, 2)
    back(phone, dialogs=1)
    back(phone, dialogs=0)
    expect(phone.page.locator(".shelf")).to_be_visible()

    phone.page.go_forward()
    expect_dialogs(phone, 0)
    phone.tap("Star Count")
    back(phone, dialogs=0)
    phone.tap("Mars Exploration", "Close")
    expect_entries(phone, home)
    phone.tap("S.O.S. in Space")
    phone.page.reload()
    phone.page.locator(".shelf").wait_for()
    phone.page.evaluate("history.back()")
    expect(phone.page).to_have_url("about:blank")


def test_a_dialog_closed_in_a_browser_that_is_slow_to_step_back_stays_on_the_site(server, device):
    held_back = """const go = history.go.bind(history);
      history.go = (steps) => setTimeout(go, 1200, steps);
      history.back = () => { window.hasLeft = true; };"""
    phone = device(server, script=held_back).open()
    home = entries(phone)
    phone.tap("Star Count")
    expect_entries(phone, home + 1)
    phone.tap("Close")
    phone.page.wait_for_function("() => !history.state.isExtra")
    assert (entries(phone), phone.page.evaluate("window.hasLeft")) == (home, None)


def test_a_dialog_that_leads_elsewhere_leaves_no_entry(server, device):
    phone = device(server).open()
    home = entries(phone)
    phone.tap("S.O.S. in Space")
    phone.button("Play", exact=True).tap()
    phone.table.wait_for()
    phone.tap("Menu", "The story so far")
    back(phone, dialogs=0)
    expect(phone.table).to_be_visible()
    phone.tap("Menu", "End")
    phone.button("End").click()
    phone.button("Play again").wait_for()
    phone.page.reload()
    ended = phone.page.url
    phone.tap("Play again")
    expect(phone.page).not_to_have_url(ended)
    expect(phone.table).to_have_attribute("data-status", "playing")
    expect_entries(phone, home + 2)
    phone.page.go_back()
    expect(phone.table).to_have_attribute("data-status", "ended")
    phone.tap("Close")
    expect_entries(phone, home + 1)
    phone.page.go_back()
    expect(phone.page.locator(".shelf")).to_be_visible()
    phone.page.go_forward()
    expect(phone.page).to_have_url(ended)


def test_a_page_keeps_what_it_puts_in_its_entry_while_a_dialog_is_open(server, device):
    phone = device(server).open()
    home = entries(phone)
    phone.page.evaluate("history.replaceState({ kept: 1 }, '')")
    phone.tap("Star Count")
    expect_entries(phone, home + 1)
    assert phone.page.evaluate("history.state.kept") == 1
    phone.page.evaluate("history.replaceState({ kept: 2 }, '', '?kept')")
    phone.tap("Close")
    expect_entries(phone, home)
    expect(phone.page).to_have_url(re.compile(r"\?kept$"))
    assert phone.page.evaluate("history.state.kept") == 2


def test_back_closes_a_review_and_the_replay_keeps_its_place(server, device):
    match = games.with_a_slip()
    start = Position(match.game).play(*(move.action for move in match.moves))
    phone = device(server).sit_at(stage(server, [ANA, BEN], start))
    phone.tap("Watch it back")
    phone.page.get_by_role("slider").fill("5")
    phone.tap("Review")
    phone.page.wait_for_url("**?move=5&review")
    back(phone, dialogs=0)
    phone.page.wait_for_url("**?move=5")
    expect(phone.page.locator(".replay-viewer")).to_have_attribute("data-frame", "5")
    phone.page.go_back()
    expect(phone.button("Play again")).to_be_visible()


def test_a_lesson_is_left_only_by_the_long_press(server, device):
    phone = device(server).with_key().open()
    phone.tap("Mission: Emotions!")
    phone.button("Play", exact=True).tap()
    phone.table.wait_for()
    lesson = phone.page.url
    for steps in (1, 1, 2):
        phone.tap("How to play")
        phone.page.wait_for_function("() => history.state?.isExtra")
        here = entries(phone)
        phone.page.go_back()
        expect_dialogs(phone, 0)
        expect_entries(phone, here)
        phone.page.evaluate(f"history.go(-{steps})")
        expect(phone.notice).to_contain_text("presses and holds")
        expect(phone.page).to_have_url(lesson)
        expect_entries(phone, here)
        phone.page.reload()
        phone.table.wait_for()
    hold(phone, phone.button("All games"))
    expect(phone.page.locator(".shelf")).to_be_visible()
    expect_entries(phone, here)


@pytest.mark.parametrize(
    ("button", "field"), [("Add a card", "What happens?"), ("Add an emotion", "Its name")]
)
def test_what_is_half_written_is_not_lost_without_a_question(server, device, button, field):
    phone = device(server).open(f"/classroom?page=decks#key={Teacher(server).key}")
    page = phone.page
    phone.tap("New deck", button)
    page.get_by_label(field).fill("half")
    back(phone, dialogs=2)
    back(phone, dialogs=1)
    for dialogs in (2, 1, 2, 1):
        page.keyboard.press("Escape")
        expect_dialogs(phone, dialogs)
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    expect(page.get_by_label(field)).to_have_value("half")
    back(phone, dialogs=2)
    phone.tap("Throw the changes away")
    expect_dialogs(phone, 0)
    expect(phone.button("Add a card")).to_be_visible()
