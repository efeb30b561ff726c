"""Buttons that read pointer events, pressed through Chromium's accessibility tree."""

import pytest
from playwright.sync_api import expect

from tests.support import emotions
from tests.support.device import PHONE, Device
from tests.support.dice import Race
from tests.support.screen_reader import ScreenReader
from tests.support.staging import stage
from tests.support.tables import ANA, OPEN

pytestmark = pytest.mark.browser

REMINDER = "This one is for grown-ups. Press and hold it."


@pytest.fixture
def reader(chromium, tmp_path):
    return ScreenReader(chromium.browser_type, tmp_path)


@pytest.fixture
def phone(reader, server):
    phone = Device(reader, server, PHONE)
    yield phone
    phone.context.close()
    assert phone.faults == []


def test_a_screen_reader_works_a_hold_button_and_a_childs_tap_or_click_does_not(
    server, phone, reader
):
    lesson = emotions.asked(level=1)
    phone.sit_at(
        stage(server, [{"avatar": "fox"}, {"avatar": "owl"}][: lesson.game.players], lesson)
    )
    menu = phone.page.get_by_role("dialog", name="Menu")
    reader.press("Menu")
    expect(menu).to_be_visible()
    assert phone.page.get_by_text(REMINDER).count() == 0

    for press in (phone.table.get_by_label("Menu").tap, phone.table.get_by_label("Menu").click):
        phone.page.reload()
        press()
        expect(phone.notice).to_have_text(REMINDER)
        expect(menu).to_have_count(0)


def test_a_screen_reader_presses_a_race_pad_once(server, phone, reader):
    race = Race("space-race").do(0, "start").throw(0, 3536)
    table = stage(server, [ANA, OPEN], race, tumble_ms=10_000)
    table.join("Ben")
    phone.sit_at(table)
    for die in ("Die 1", "Die 3"):
        reader.press(die)
        expect(phone.button(die)).to_have_attribute("aria-pressed", "true")
    reader.press("Roll")
    expect(phone.page.locator(".pad .in-the-air")).to_have_count(2)
    # It sends no keys, and still the focus must not be lost when the page changes.
    reader.press("All games")
    expect(phone.page.locator(".home h1")).to_be_focused()
