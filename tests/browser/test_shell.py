import pytest
from playwright.sync_api import expect

import spacetable
from tests.support.device import TABLET
from tests.support.sos_player import good_action, tap_action, touch
from tests.support.tables import ANA, BEN, BOT, OPEN

pytestmark = pytest.mark.browser


def test_a_typed_code_joins_and_a_wrong_one_says_so(server, device):
    table = server.create(ANA, OPEN)
    phone = device(server).open()
    phone.page.get_by_label("Table code").fill("nosuch")
    phone.tap("Join")
    expect(phone.notice).to_contain_text('no table with the code "NOSUCH"')
    phone.page.get_by_label("Table code").fill(f"{table.code[:3].lower()} {table.code[3:]}")
    phone.tap("Join")
    phone.page.get_by_label("Your name").fill("Ben")
    phone.tap("Join")
    expect(phone.page.get_by_role("status")).to_have_text("Ana is playing…")
    assert table.look()["seats"][1]["name"] == "Ben"


def test_a_game_is_continued_from_the_home_page_until_it_has_ended(server, device):
    phone = device(server).sit_at(server.create(ANA, BOT))
    tap_action(phone, "roll")
    phone.tap("All games", "Continue S.O.S. in Space with Ana and Bolt")
    expect(phone.page.locator(".prompt.yours")).to_be_visible()
    phone.tap("Menu", "End the game", "End the game")
    expect(phone.page.get_by_role("dialog", name="The game was ended")).to_be_visible()
    phone.tap("All games")
    phone.page.wait_for_load_state("networkidle")
    expect(phone.page.get_by_text("Keep playing")).to_have_count(0)


def test_someone_who_left_before_a_rematch_finds_their_seat_at_it(server, device):
    table = server.create(OPEN, BEN)
    guest = device(server).sit_at(table.join("Ana"))
    table.post("end", id=1)
    expect(guest.page.get_by_role("dialog")).to_be_visible()
    guest.tap("All games")
    guest.open(f"/t/{table.post('rematch', id=2).json()['rematch']}")
    tap_action(guest, "roll")
    assert guest.seq == 2


def test_a_double_tap_on_a_box_changes_nothing_in_the_set_up_under_it(server, device):
    phone = device(server).open()
    phone.page.locator(".game-box").first.tap()
    here = phone.page.get_by_role("radio", name="Here").nth(1)
    spot = here.bounding_box()
    phone.tap("Close")
    phone.page.mouse.dblclick(spot["x"] + 20, spot["y"] + 10)
    expect(here).not_to_be_checked()


def test_play_stays_where_it_is_when_a_games_own_questions_arrive(server, device):
    tablet, held = device(server, TABLET).open(), []
    tablet.page.wait_for_load_state("networkidle")
    tablet.page.route("**/assets/*.js", lambda route: held.append(route))
    tablet.tap("Mission: Emotions!")
    before = tablet.button("Play", exact=True).bounding_box()
    questions = tablet.page.locator(".emotions-set-up")
    assert questions.count() == 0
    tablet.page.unroute("**/assets/*.js")
    questions.wait_for(state="attached")
    assert tablet.button("Play", exact=True).bounding_box() == before


def test_a_phone_shows_games_before_any_code_and_a_game_for_one_device_shows_none(server, device):
    phone = device(server).open()
    last_box = phone.page.locator(".game-box").last.bounding_box()
    assert phone.page.get_by_label("Table code").bounding_box()["y"] > last_box["y"]
    alone, shared = server.create(ANA, BEN, BOT), server.create(ANA, OPEN)
    shared.join("Ben")
    assert alone.code not in phone.sit_at(alone).table.inner_text()
    assert shared.code in phone.sit_at(shared).table.inner_text()


def test_a_name_is_only_ever_text(server, device):
    name = "<img src=x onerror=alert(1)>{name}$&"
    screen = device(server, TABLET).sit_at(server.create({"name": name}, BEN))
    expect(screen.page.get_by_role("status")).to_have_text(f"{name}, your turn! Tap the die.")
    screen.tap("Menu", "The story so far")
    expect(screen.page.locator(".story")).to_contain_text(f"{name} draws a card")
    expect(screen.page.locator('img[src="x"]')).to_have_count(0)


def test_the_host_hands_a_seat_to_a_new_phone_and_then_to_a_bot(server, device):
    table = server.create(OPEN, BEN)
    old = device(server).sit_at(table.join("Ana"))
    host = device(server, TABLET).sit_at(table)
    host.tap("Menu", "Seats", "Change seat 1", "A new phone")
    link = host.qr_link
    new = device(server)
    new.page.goto(link)
    expect(old.notice).to_contain_text("now played elsewhere")
    expect(host.page.locator(".qr")).to_have_count(0)
    tap_action(new, "roll")
    assert "#" not in new.page.url

    old.page.goto(link)
    expect(old.notice).to_contain_text("used already")
    host.tap("Change seat 1", "A new phone")
    expect(host.page.locator(".qr")).to_be_visible()
    host.tap("Close", "Change seat 1", "Rusty, level 6", "Close")
    expect(host.button("Roll the die")).to_be_visible()


def test_everyone_sees_a_pause_and_a_dropped_player(server, device):
    table = server.create(ANA, OPEN)
    guest = device(server).sit_at(table.join("Ben"))
    host = device(server).sit_at(table)
    host.tap("Menu", "Pause")
    expect(guest.page.get_by_text("The host will start the game again.")).to_be_visible()
    host.tap("Go on")
    expect(guest.table).to_have_attribute("data-status", "playing")
    guest.page.close()
    expect(host.page.locator(".player-away")).to_be_visible()


def test_a_television_only_watches(server, device):
    table = server.create(ANA, OPEN)
    television = device(server, TABLET).open(f"/t/{table.code}")
    television.tap("Just watch")
    table.join("Ben")
    table.play()
    television.expect_seq(3)
    touch(television, '[data-piece="move A"]')
    expect(television.notice).to_contain_text("only watches")


def test_on_loopback_there_is_no_qr_code_and_the_page_says_what_to_do(server, device):
    laptop = device(server, TABLET, host="localhost").sit_at(server.create(ANA, OPEN))
    expect(laptop.page.get_by_text("./play --lan")).to_be_visible()
    expect(laptop.page.locator(".qr")).to_have_count(0)


def test_with_lan_the_qr_code_holds_the_home_address_and_others_can_be_tried(server, device):
    laptop = device(server, TABLET, host="localhost")
    network = {"lan": True, "urls": ["http://home.test:7227/", "http://wired.test:7227/"]}
    laptop.context.route("**/api/network", lambda route: route.fulfill(json=network))
    laptop.sit_at(server.create(ANA, OPEN))
    expect(laptop.page.get_by_label(f"http://home.test:7227/t/{laptop.code}")).to_be_visible()
    laptop.page.get_by_text("A phone cannot join?").tap()
    laptop.page.get_by_role("radio", name="wired.test:7227").check()
    expect(laptop.page.get_by_label(f"http://wired.test:7227/t/{laptop.code}")).to_be_visible()


def test_a_pack_is_chosen_at_set_up_and_a_faulty_one_is_explained(server, device, tmp_path):
    phone = device(server).open()
    phone.page.locator(".game-box").first.tap()
    phone.page.get_by_text("More options").tap()
    text = spacetable.load("sos").default_pack().partition("faces =")[0]
    for face in ("9", "3"):
        (tmp_path / f"{face}.toml").write_text(f'{text}faces = ["{face}"]', encoding="utf-16")
        phone.page.get_by_label("Your own board or cards").set_input_files(
            tmp_path / f"{face}.toml"
        )
        phone.button("Play", exact=True).tap()
        if face == "9":
            expect(phone.notice).to_contain_text("die.faces[0]")
    tap_action(phone, "roll")
    expect(phone.button("The die shows three steps")).to_be_visible()


def test_the_saved_record_replays(server, device):
    phone = device(server).sit_at(server.create(ANA, BEN))
    tap_action(phone, "roll")
    with phone.page.expect_download() as download:
        phone.tap("Menu", "Save as a file")
    assert spacetable.replay(download.value.path()).state.view(0).rolled


def test_a_browser_that_refuses_storage_can_still_play(server, device):
    refuse = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"
    phone = device(server, script=refuse).open()
    phone.page.locator(".game-box").first.tap()
    phone.button("Play", exact=True).tap()
    tap_action(phone, "roll")
    tap_action(phone, good_action(server, phone.code))
    assert phone.seq >= 3
