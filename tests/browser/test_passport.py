"""Players on a device: stickers, levels, puzzles, and the parents' corner."""

import pytest
from playwright.sync_api import expect

import spacetable
from spacetable.games import game_ids, game_type
from tests.support.dice import Race
from tests.support.players import with_players
from tests.support.presses import hold
from tests.support.sos_player import play_to_the_end, tap_action
from tests.support.staging import stage
from tests.support.static_site import START_MS
from tests.support.tables import ANA
from tests.support.voices import SPEECH_SPY

pytestmark = pytest.mark.browser

PUZZLES = spacetable.load("sos").puzzles()


def add_player(screen, face, name):
    screen.tap("New player")
    radio = screen.page.get_by_role("radio", name=face)
    screen.tap_on(radio)
    expect(radio).to_be_checked()
    screen.page.get_by_label("Name, if you like").fill(name)
    screen.tap("That is me!")


def solve(screen, number):
    screen.table.wait_for(timeout=START_MS)
    for _, action in PUZZLES[number - 1].script:
        tap_action(screen, action)
    expect(screen.page.get_by_role("dialog", name="Solved!")).to_be_visible()


def expect_progress(screen, name, *, stickers, puzzle, rival):
    screen.page.get_by_role("button", name=name, exact=True).tap()
    expect(screen.button(f"{rival} is waiting")).to_be_visible()
    expect(screen.button(f"Puzzles {puzzle}")).to_be_visible()
    expect(screen.button(f"Stickers {stickers}", exact=True)).to_be_visible()


def test_what_a_child_earns_outlasts_a_restart_and_a_backup_and_is_hers_alone(visitor, inspect):
    tablet = visitor(service_workers="block").open()
    page = tablet.page
    add_player(tablet, "Panda", "Ben")
    add_player(tablet, "Owl", "Mia")
    tablet.tap("Puzzles")
    tablet.button("Puzzle 1", exact=True).tap()
    solve(tablet, 1)
    tablet.tap("All games", "Pip is waiting")
    tablet.play().tap("Skip")
    page.get_by_role("button", name="Play", exact=True).tap()
    page.get_by_role("button", name="Menu").wait_for()
    play_to_the_end(tablet)
    while (
        page.get_by_role("dialog", name="wins!").get_by_role("heading").inner_text() != "Mia wins!"
    ):
        # Pip wins one game in some thousands.
        tablet.tap("Play again")
        play_to_the_end(tablet)
    expect(page.get_by_role("region", name="new stickers for Mia")).to_contain_text("Rescuer")
    expect(tablet.button("Play Dotty")).to_be_visible()
    inspect(tablet, "result-with-stickers")
    count = page.locator(".earned .sticker").count() + 1
    tablet.reload()
    tablet.tap("Play Dotty")
    expect(page.get_by_role("list", name="Players")).to_contain_text("Dotty")

    def expect_both(screen):
        expect_progress(screen, "Ben", stickers=0, puzzle=1, rival="Pip")
        expect_progress(screen, "Mia", stickers=count, puzzle=2, rival="Dotty")

    expect_both(tablet.open())
    hold(tablet, tablet.button("Backup"))
    with page.expect_download(timeout=START_MS) as download:
        tablet.tap("Save a backup")
    page.close()

    phone = visitor(service_workers="block").open()
    add_player(phone, "Owl", "Zoe")
    hold(phone, phone.button("Backup"))
    phone.page.get_by_label("Open a backup").set_input_files(download.value.path())
    expect(phone.page.get_by_text("The backup is here")).to_be_visible(timeout=START_MS)
    with phone.page.expect_event("load"):
        phone.tap("Done")
    expect_both(phone)
    expect_progress(phone, "Zoe", stickers=0, puzzle=1, rival="Pip")


def test_tour_of_a_childs_own_pages(server, device, inspect, size):
    ids = [f"{game}.{name}" for game in game_ids() for name in game_type(game).stickers]
    mia = {
        "avatar": "owl",
        "name": "Mia",
        "canRead": False,
        "stickers": dict.fromkeys(ids[::2], "ABCDEF"),
        "finds": ["place.hellas", "place.olympus", "place.ship", "item.beetle", "item.buggy"],
        "puzzles": [1, 2, 3, 5],
        "levels": {"sos": {"level": 4, "changedMs": 1}},
    }
    script = SPEECH_SPY + with_players(mia, {"avatar": "panda"})
    child = device(server, size, script=script).open()
    page = child.page
    child.button("Ziggy is waiting").wait_for()
    inspect(child, "home-with-players")
    child.tap("Ziggy is waiting", "Seat 2: harder")
    expect(page.get_by_role("dialog")).to_contain_text("I am Tinker")
    inspect(child, "set-up-with-a-rival")
    child.tap("Close", "Stickers")
    expect(page.get_by_role("button", name="You did it")).to_have_count(len(ids[::2]))
    assert page.locator(".sticker").count() >= len(ids) > 40
    expect(child.button("Clockwork Beetle")).to_be_visible()
    inspect(child, "passport")
    child.button("Clockwork Beetle").scroll_into_view_if_needed()
    expect(child.button("All games")).to_be_in_viewport()
    child.tap("Rescuer")
    page.wait_for_function("() => said.at(-1) === 'Rescuer. Still to earn: Win a game.'")
    child.tap("All games", "Puzzles")
    child.button("Puzzle 5, solved").wait_for()
    inspect(child, "puzzles")
    child.button("Puzzle 60").tap()
    child.table.wait_for()
    inspect(child, "puzzle")
    while child.table.get_attribute("data-status") == "playing":
        solution = {action for _, action in PUZZLES[59].script}
        offers = spacetable.replay(spacetable.Record.from_json(server.record(child.code))).state
        tap_action(child, next(one for one in offers.legal(0) if one not in solution))
    expect(page.get_by_role("dialog", name="Not this time")).to_be_visible()
    child.tap("Try again")
    expect(child.table).to_have_attribute("data-status", "playing")
    solve(child, 60)
    child.tap("All games", "Can read yet?")
    inspect(child, "player")
    page.get_by_role("radio", name="I can read").check()
    child.tap("That is me!")
    expect(child.button("Can read yet?")).to_have_count(0)


def test_a_grown_up_fixes_a_level_moves_the_players_and_deletes_one(server, device, inspect, size):
    script = with_players({"avatar": "owl", "name": "Mia", "canRead": True, "puzzles": [1]})
    parent = device(server, size, script=script).open()
    hold(parent, parent.button("Parents' corner"))
    parent.page.get_by_text("Robots' levels").tap()
    parent.tap("Star Count for Mia: harder", "Fixed: Star Count for Mia")
    inspect(parent, "parents")
    with parent.page.expect_download() as download:
        parent.tap("Save the players")

    other = device(server).open("/parents")
    chooser = other.page.get_by_label("Open saved players")
    chooser.set_input_files({"name": "a.json", "mimeType": "", "buffer": b'{"players": 3}'})
    expect(other.notice).to_contain_text("holds no players")
    chooser.set_input_files(download.value.path())
    expect(other.page.get_by_role("region", name="Mia")).to_contain_text("1 puzzle")
    other.tap("All games", "Star Count Ages")
    expect(other.page.get_by_role("dialog")).to_contain_text("Dotty level 2")
    other.button("Play", exact=True).tap()
    other.table.wait_for()
    other.open("/parents").tap("Delete", "Delete")
    expect(other.page.get_by_text("Nobody yet")).to_be_visible()
    assert "Mia" not in other.page.evaluate("JSON.stringify(localStorage)")


def test_a_race_between_people_is_offered_handicaps_from_their_results(server, device, inspect):
    strong = {
        "avatar": "panda",
        "name": "Dad",
        "levels": {"flip-out": {"level": 5, "changedMs": 1}},
    }
    screen = device(server, script=with_players({"avatar": "owl"}, strong)).open()
    screen.tap("Flip Out Ages")
    screen.page.get_by_role("radio", name="Here").nth(1).check()
    screen.tap("Make it a close race")
    inspect(screen, "close-race")
    screen.button("Play", exact=True).tap()
    seats = server.http.get(f"/api/tables/{screen.code}").json()["seats"]
    assert [(seat["name"], seat["handicap"]["tumble_ms"]) for seat in seats] == [
        ("Owl", 350),
        ("Dad", 1300),
    ]


@pytest.mark.parametrize("is_won", [False, pytest.param(True, marks=pytest.mark.thorough)])
def test_the_last_game_is_announced_and_then_the_shelf_sleeps(server, device, inspect, is_won):
    race = Race("star-count", 2).do(0, "start").score(0, 1, 2, 3, 4, 5, 6)
    script = SPEECH_SPY + with_players({"avatar": "owl", "canRead": True})
    child = device(server, script=script).sit_at(stage(server, [ANA, {"name": "Ben"}], race))
    child.tap("Read aloud", "Menu", "Last game")
    expect(child.notice).to_contain_text("last game for today")
    if is_won:
        dice = child.page.get_by_role("region", name="Ana's dice")
        dice.get_by_role("button", name="Done!").tap()
    else:
        child.tap("Menu", "End the game", "End the game")
    child.page.wait_for_function("() => said.some((line) => line.endsWith('say goodnight.'))")
    child.page.get_by_role("button", name="Goodnight").tap()
    child.page.reload()
    expect(child.page.get_by_role("heading", name="Goodnight!")).to_be_visible()
    inspect(child, "goodnight")
    hold(child, child.button("Wake them up"))
    expect(child.button("S.O.S. in Space Ages")).to_be_visible()


def test_she_takes_her_face_and_name_to_anothers_table(server, device):
    table = server.create({"avatar": "fox"}, {})
    child = device(server, script=with_players({"avatar": "owl", "name": "Mia"}))
    child.open(f"/t/{table.code}").page.locator(".join [type=submit]").tap()
    child.table.wait_for()
    seat = server.http.get(f"/api/tables/{table.code}").json()["seats"][1]
    assert (seat["name"], seat["avatar"]) == ("Mia", "owl")
