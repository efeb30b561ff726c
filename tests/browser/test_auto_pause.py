"""Robots hold still while a dialog covers the only person's race."""

import pytest
from playwright.sync_api import expect

from tests.support.dice import Race
from tests.support.staging import stage
from tests.support.tables import ANA, BOT, OPEN

pytestmark = pytest.mark.browser


def racing(server, *seats, countdown_ms=300):
    """The robots are too slow to end the round during a test."""
    race = Race("star-count", len(seats)).do(0, "start")
    return stage(server, seats, race, bot_pause_ms=5000, countdown_ms=countdown_ms)


def expect_status(phone, status):
    expect(phone.table).to_have_attribute("data-status", status)


@pytest.mark.parametrize("is_host", [True, False], ids=["host", "guest"])
def test_the_race_waits_for_a_dialog_and_after_a_reload_for_a_tap(server, device, is_host):
    table = racing(server, ANA if is_host else OPEN, BOT)
    phone = device(server).sit_at(table if is_host else table.join("Ana"))
    phone.tap("How to play")
    expect_status(phone, "paused")
    phone.button("Close").press("Enter")
    expect_status(phone, "playing")

    phone.tap("Menu")
    expect_status(phone, "paused")
    phone.page.reload()
    phone.tap("Go on")
    expect_status(phone, "playing")


def test_a_dialog_that_opens_during_the_countdown_pauses_again(server, device):
    table = racing(server, ANA, BOT, countdown_ms=1500)
    phone = device(server).sit_at(table)
    phone.tap("How to play")
    expect_status(phone, "paused")
    seq = phone.seq
    phone.button("Close").press("Enter")
    expect(phone.page.locator(".countdown")).to_be_visible()
    phone.tap("How to play")
    phone.expect_seq(seq + 2)
    expect_status(phone, "paused")


def test_the_menus_own_pause_outlasts_the_menu(server, device):
    phone = device(server).sit_at(racing(server, ANA, BOT, countdown_ms=0))
    phone.tap("Menu")
    expect_status(phone, "paused")
    seq = phone.seq
    phone.button("Pause").press("Enter")
    phone.tap("Menu", "Hints")
    phone.expect_seq(seq + 1)
    expect_status(phone, "paused")


def test_a_race_with_another_person_goes_on(server, device):
    table = racing(server, ANA, OPEN, BOT)
    table.join("Ben")
    phone = device(server).sit_at(table)
    phone.tap("Menu", "Hints")
    expect(phone.button("Hints")).to_have_attribute("aria-pressed", "false")
    assert table.look()["status"] == "playing"
