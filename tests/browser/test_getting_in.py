"""Codes, links, lost answers and lost hosts."""

import pytest
from playwright.sync_api import expect

from tests.support.classroom import Teacher
from tests.support.device import TABLET
from tests.support.presses import hold
from tests.support.shifted_time import ShiftedServer
from tests.support.sos_player import tap_action
from tests.support.tables import ANA, BEN, BOT, OPEN

pytestmark = pytest.mark.browser


def lose_answer(device, pattern):
    """The next such request reaches the server, but its answer does not come back."""

    def lose(route):
        request = route.request
        url = device.server.url + request.url.removeprefix(device.origin)
        headers = {name: text for name, text in request.headers.items() if name == "authorization"}
        device.server.http.request(request.method, url, content=request.post_data, headers=headers)
        route.abort()

    device.page.route(pattern, lose, times=1)


def test_a_join_whose_answer_is_lost_takes_one_seat(server, device):
    table = server.create(ANA, OPEN, OPEN)
    for seat, name in ((1, "Ben"), (2, "Cy")):
        phone = device(server).open(f"/t/{table.code}")
        lose_answer(phone, "**/join")
        phone.page.get_by_label("Your name").fill(name)
        phone.tap("Join")
        expect(phone.notice).to_contain_text("does not answer")
        phone.page.reload()
        token = f"JSON.parse(localStorage['spacetable:table:{table.code}'] ?? null)?.token"
        token = phone.page.wait_for_function(f"() => {token}").json_value()
        assert table.with_token(token).look()["you"]["seats"] == [seat]
    assert [seat["name"] for seat in table.look()["seats"]] == ["Ana", "Ben", "Cy"]


def test_a_link_whose_answer_is_lost_can_be_tried_again(server, device):
    table = server.create(ANA, BEN)
    phone = device(server)
    lose_answer(phone, "**/claim")
    phone.open(f"/t/{table.code}#claim={table.post('invitations', to=0).json()['secret']}")
    phone.tap("Try again")
    tap_action(phone, "roll")
    assert "#" not in phone.page.url


def test_new_deck_makes_one_deck_however_often_it_is_tapped(server, device):
    teacher = Teacher(server)
    screen = device(server, TABLET).open(f"/classroom?page=decks#key={teacher.key}")
    lose_answer(screen, "**/decks/*")
    screen.tap("New deck")
    expect(screen.notice).to_contain_text("does not answer")
    screen.button("New deck").evaluate("(button) => { button.click(); button.click(); }")
    expect(screen.button("Add a card")).to_be_visible()
    screen.page.wait_for_load_state("networkidle")
    assert len(teacher.decks) == 2


@pytest.mark.thorough
def test_a_group_that_is_saved_again_after_a_lost_answer_is_entered_once(server, device):
    teacher = Teacher(server)
    screen = device(server, TABLET).open(f"/classroom#key={teacher.key}")
    screen.tap("Add a group")
    screen.page.get_by_label("Group's name").fill("Twins")
    screen.page.get_by_label("Nicknames").fill("Liam, Liam")
    lose_answer(screen, "**/children")
    screen.button("Save").press("Enter")
    expect(screen.page.locator(".failure")).to_contain_text("does not answer")
    assert len(teacher.roster) == 2
    screen.button("Save").press("Enter")
    expect(screen.page.get_by_role("button", name="Liam")).to_have_count(2)
    assert [one["nickname"] for one in teacher.roster] == ["Liam", "Liam"]


def test_a_copied_link_or_a_code_from_any_keyboard_leads_to_the_table(server, device):
    table = server.create(ANA, OPEN)
    phone = device(server).sit_at(table)
    phone.tap("Copy the link")
    expect(phone.button("Copied")).to_be_visible()
    other_signs = {ord(sign): ord(sign) + 0xFEE0 for sign in "CDFHJKMNPRTVWX"}
    other_signs |= {ord("0") + digit: 0x660 + digit for digit in range(10)}
    for typed in (None, table.code.translate(other_signs)):
        phone.tap("All games")
        phone.page.get_by_label("Table code").fill(typed or "")
        if typed is None:
            phone.page.keyboard.press("Control+V")
        phone.tap("Join")
        assert phone.code == table.code


def test_no_page_speaks_of_a_qr_code_that_it_cannot_show(server, device):
    laptop = device(server, TABLET, host="localhost").sit_at(server.create(ANA, BEN))
    laptop.tap("Menu", "Seats", "Change seat 1", "A new phone")
    expect(laptop.page.get_by_text("./play --lan")).to_be_visible()
    expect(laptop.page.get_by_text("Scan")).to_have_count(0)
    laptop.open(f"/classroom?page=key#key={Teacher(server).key}").tap("Show my key")
    laptop.page.wait_for_load_state("networkidle")
    expect(laptop.page.locator(".recovery-card")).not_to_contain_text("code does the same")


def test_a_television_is_asked_once_and_learns_a_late_joiners_name(server, device):
    table = server.create(ANA, OPEN)
    television = device(server, TABLET).open(f"/t/{table.code}")
    television.tap("Just watch")
    television.page.reload()
    expect(television.page.get_by_role("heading", name="Waiting for the crew")).to_be_visible()
    table.join("Ben")
    television.tap("Menu", "The story so far")
    expect(television.page.locator(".story")).to_contain_text("Ben draws a card")
    expect(television.page.locator(".story")).not_to_contain_text("Player 2")


def test_a_lost_host_is_replaced_by_a_player_and_in_a_lesson_by_the_key(device, inspect, tmp_path):
    with ShiftedServer(tmp_path) as server:
        table, teacher = server.create(ANA, OPEN, OPEN), Teacher(server)
        ben, cy = (device(server).sit_at(table.join(name)) for name in ("Ben", "Cy"))
        grown_up = device(server).open(f"/classroom?page=decks#key={teacher.key}")
        expect(grown_up.button("New deck")).to_be_visible()
        grown_up.open(f"/t/{teacher.open_table('Mia').code}").table.wait_for()
        server.let_pass(61)
        expect(ben.button("Take over as host")).to_be_visible()
        inspect(ben, "host-is-gone")
        ben.tap("Take over as host")
        expect(cy.notice).to_have_text("Ben is now the host.")
        expect(cy.button("Take over as host")).to_have_count(0)
        ben.tap("Menu", "End the game", "End the game")
        expect(cy.table).to_have_attribute("data-status", "ended")

        hold(grown_up, grown_up.button("Take over as host"))
        expect(grown_up.page.locator('[data-action="roll"]')).to_be_visible()


def test_play_again_invites_the_others_and_leaves_them_the_result(server, device, inspect):
    table = server.create(ANA, OPEN)
    ben, ana = device(server).sit_at(table.join("Ben")), device(server).sit_at(table)
    television = device(server, TABLET).open(f"/t/{table.code}")
    television.table.wait_for()
    table.post("end", id=1)
    ben.tap("Play again")
    for screen in (ana, television):
        expect(screen.page.get_by_role("dialog")).to_contain_text("Ben wants to play again!")
    inspect(ana, "rematch-invitation")
    ana.tap("Play again")
    for screen in (ben, ana, television):
        screen.page.wait_for_url(f"**/t/{table.look()['rematch']}")
    tap_action(ana, "roll")
    ben.open(f"/t/{table.code}")
    expect(ben.page.get_by_role("dialog", name="The game was ended")).to_be_visible()


def test_games_to_continue_can_be_told_apart_cancelled_and_put_away(server, device, inspect):
    kept, away, lost = (server.create({"name": name}, BOT) for name in ("Kim", "Ava", "Lou"))
    phone = device(server)
    for table in (kept, away, lost, lobby := server.create(ANA, OPEN)):
        phone.sit_at(table)
    phone.tap("Cancel the game", "Cancel the game")
    phone.page.locator(".home").wait_for()
    assert lobby.look()["status"] == "ended"
    secret = lost.post("invitations", to=0).json()["secret"]
    lost.with_token(None).post("claim", secret=secret).raise_for_status()
    cards = phone.open().page.locator(".continue li")
    expect(cards).to_contain_text(["Ava and Bolt", "Kim and Bolt"])
    expect(cards.first).to_contain_text(phone.page.evaluate("String(new Date().getDate())"))
    expect(cards).to_have_count(2)
    inspect(phone, "keep-playing")
    phone.tap("Put away S.O.S. in Space with Ava", "Put it away")
    expect(cards).to_have_count(1)
    expect(phone.open().page.locator(".continue li")).to_have_count(1)
    tap_action(phone.open(f"/t/{away.code}"), "roll")
