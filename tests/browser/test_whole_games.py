import re

import pytest
from playwright.sync_api import expect

from tests.support.device import TABLET, TELEVISION
from tests.support.sos_player import (
    good_action,
    key_action,
    play_to_the_end,
    position,
    tab_to,
    tap_action,
)

pytestmark = pytest.mark.browser

# The set-up's own speeds are for people to follow.
QUICK_BOTS = "if (location.host) localStorage.setItem('spacetable:bot-pause', '0')"


def expect_the_winner(screen):
    match = position(screen.server, screen.code)
    winner = match.names[match.state.outcome.winners[0]]
    expect(screen.page.get_by_role("dialog", name=f"{winner} wins!")).to_be_visible()


def test_two_taps_start_a_game_against_a_bot_that_is_tapped_to_its_end(server, device):
    phone = device(server, motion=True, script=QUICK_BOTS).open()
    assert phone.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    phone.page.locator(".game-box").first.tap()
    phone.button("Play", exact=True).tap()
    assert len(play_to_the_end(phone)) >= 6
    expect_the_winner(phone)


def test_two_browsers_join_by_link_and_finish_through_a_reload_and_a_restart(own_server, device):
    host = device(own_server, TABLET).open()
    host.page.locator(".game-box").first.tap()
    host.page.get_by_role("radio", name="Phone").nth(1).check()
    host.button("Play", exact=True).tap()
    link = host.qr_link

    guest = device(own_server)
    guest.page.goto(link)
    guest.page.get_by_role("radio", name="Owl").check()
    guest.tap("Join")
    guest.table.wait_for()
    television = device(own_server, TELEVISION).open(f"/t/{host.code}")
    screens = [host, guest, television]

    moves = 0
    while not (state := position(own_server, host.code).state).outcome:
        for screen in screens:
            screen.expect_seq(2 + moves)
        tap_action(screens[state.actors[0]], good_action(own_server, host.code))
        moves += 1
        if moves == 5:
            guest.page.reload()
        if moves == 9:
            own_server.kill()
            expect(guest.page.get_by_text("Connection lost")).to_be_visible()
            own_server.start()
            expect(guest.page.get_by_text("Connection lost")).to_be_hidden()

    assert moves > 9
    assert position(own_server, host.code).names == ("Fox", "Owl")
    for screen in screens:
        expect_the_winner(screen)

    finished = host.code
    guest.tap("Play again")
    expect(host.page.locator(".result-invitation")).to_have_text("Owl wants to play again!")
    host.tap("Play again")
    for screen in screens:
        expect(screen.page).not_to_have_url(re.compile(finished))
        expect(screen.table).to_have_attribute("data-status", "playing")
    tap_action(host, "roll")
    guest.expect_seq(2)
    television.expect_seq(2)


def test_a_game_is_played_by_keyboard_alone(server, device):
    desk = device(server, TABLET, script=QUICK_BOTS).open()
    tab_to(desk, desk.page.locator(".game-box").first)
    desk.page.keyboard.press("Enter")
    expect(desk.button("Play", exact=True)).to_be_focused()
    desk.page.keyboard.press("Enter")
    assert len(play_to_the_end(desk, key_action)) >= 6
    expect_the_winner(desk)
    finished = desk.code
    desk.page.keyboard.press("Enter")
    expect(desk.page).not_to_have_url(re.compile(finished))
    expect(desk.button("Roll the die")).to_be_focused()
