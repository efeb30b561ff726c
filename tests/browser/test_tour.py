"""Every screen at every size. `--screenshots FOLDER` keeps a picture of each."""

import pytest
from playwright.sync_api import expect

from spacetable.games import game_ids
from tests.support import sos
from tests.support.device import TABLET
from tests.support.presses import tap
from tests.support.sos_player import tap_action, touch
from tests.support.staging import stage

pytestmark = pytest.mark.browser

CREW = [{"name": "Mia"}, {"avatar": "panda"}, {"avatar": "frog"}, {"bot": "steady"}]


def test_getting_in(server, device, size, inspect):
    host = device(server, size).sit_at(server.create(*CREW[:1], *CREW[3:])).open()
    expect(host.page.locator(".cover svg")).to_have_count(len(game_ids()) + 1)
    inspect(host, "home")
    host.page.locator(".game-box").first.tap()
    inspect(host, "set-up")
    host.tap("How to play")
    for panel in range(1, 6):
        expect(host.page.get_by_label(f"{panel} of 5")).to_be_visible()
        inspect(host, f"how-{panel}")
        host.tap("Next" if panel < 5 else "Full rules")
    expect(host.page.locator(".ruling").first).to_be_visible()
    inspect(host, "rules")
    host.tap("Close", "Got it", "Add a player", "Add a player")
    host.page.get_by_role("radio", name="Phone").nth(2).check()
    inspect(host, "set-up-four")
    host.button("Play", exact=True).tap()
    expect(host.page.locator(".qr path")).not_to_have_attribute("d", "")
    inspect(host, "lobby")
    guest = device(server, size).open(f"/t/{host.code}")
    expect(guest.page.locator(".cover svg")).to_be_visible()
    inspect(guest, "join")
    guest.open("/t/NOSUCH")
    expect(guest.page.get_by_text('There is no table with the code "NOSUCH"')).to_be_visible()
    inspect(guest, "no-such-table")


def test_a_turn_for_four(server, device, size, inspect):
    start = sos.position(
        *("roll", "die 2", "move B 3", "draw DG", "move B 11"),
        *("roll", "die hole1", "move F 7", "draw BE", "hole 14"),
        *("roll", "die 2", "move E 4", "draw AC", "move E 12"),
        *("roll", "die comet1", "comet 5-6 12-13", "move A 10"),
        *("roll", "die comet2"),
        cards=("BC", "FG", "DE", "AF"),
    )
    screen = device(server, size).sit_at(stage(server, CREW, start))
    inspect(screen, "rolled")
    touch(screen, '[data-piece="move G"]')
    inspect(screen, "alien-held")
    touch(screen, '[data-piece="comet 12-13"]')
    inspect(screen, "comet-held")
    touch(screen, '[data-target="2-3"]')
    screen.expect_seq(2)
    touch(screen, '[data-piece="hole"]')
    expect(screen.notice).to_be_visible()
    inspect(screen, "refusal")
    for path, name in [((), "menu"), (("Seats",), "seats"), (("Seats", "Change seat 2"), "seat")]:
        screen.page.reload()
        for button in ("Menu", *path):
            tap(screen, screen.button(button))
        inspect(screen, name)
    tap(screen, screen.button("A new phone"))
    expect(screen.page.locator(".qr path")).not_to_have_attribute("d", "")
    inspect(screen, "hand-over")
    screen.page.reload()
    screen.tap("Menu", "The story so far")
    inspect(screen, "story")
    screen.tap("Close", "Menu", "Pause")
    expect(screen.button("Go on")).to_be_visible()
    inspect(screen, "paused")


def test_a_game_for_two_from_first_roll_to_last_card(server, device, size, inspect):
    seats = [{"avatar": "fox"}, {"bot": "gentle"}]
    screen = device(server, size).sit_at(server.create(*seats))
    inspect(screen, "first-turn")

    match = next(m for seed in range(9) if (m := sos.bot_game(2, seed)).moves[-1].seat == 0)
    table = stage(
        server, seats, sos.Position(match.game).play(*(move.action for move in match.moves[:-1]))
    )
    television = device(server, size).open(f"/t/{table.code}")
    television.table.wait_for()
    inspect(television, "watching")
    tap_action(screen.sit_at(table), match.moves[-1].action)
    expect(screen.page.get_by_role("dialog", name="Fox wins!")).to_be_visible()
    inspect(screen, "result")
    screen.tap("Close")
    inspect(screen, "finished")


def test_a_board_of_ones_own(server, device, inspect):
    lines = ["2-3", "4-5", "6-7", "1-8", "1-9", "3-10", "6-11", "9-10", "10-11", "2-6"]
    content = sos.pack(
        faces=["3", "hole1", "comet3"],
        edge_spaces=8,
        middle_spaces=3,
        red_lines=["1-2", "5-6"],
        yellow_lines=[*lines, "3-4", "7-8"],
    )
    screen = device(server, TABLET).sit_at(server.create(*CREW[:2], content=content))
    expect(screen.page.locator(".deck-space")).to_have_count(11)
    expect(screen.page.locator(".deck-tube")).to_have_count(1)
    expect(screen.page.locator(".sos-comet")).to_have_count(2)
    inspect(screen, "own-board")
