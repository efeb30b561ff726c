"""The static site, played after its file server has stopped."""

import io
import json
import re

import openpyxl
import pytest
from playwright.sync_api import expect

import spacetable
from tests.support import between_us_player, emotions_player, mars_player, sos_player
from tests.support.classroom import sideways_photo
from tests.support.device import TABLET
from tests.support.presses import hold
from tests.support.race_player import Fingers, race_to_the_end
from tests.support.sos_player import good_action, position, tap_action, wait_for_turn
from tests.support.static_site import START_MS

pytestmark = pytest.mark.browser

OF_OTHER_DEVICES = re.compile("phone|invite|code|another device|another room|Join", re.I)


@pytest.fixture
def offline(visitor, file_host):
    def make(*size, **options):
        screen = visitor(*size, **options).open().wait_until_ready()
        file_host.stop()
        # Else the browser's own cache could stand in for a file that the site has not kept.
        screen.context.new_cdp_session(screen.page).send("Network.clearBrowserCache")
        return screen.open()

    return make


def upload(screen, label, name, data):
    screen.page.get_by_label(label).set_input_files({"name": name, "mimeType": "", "buffer": data})


def downloaded(screen, button):
    with screen.page.expect_download() as download:
        screen.tap(button)
    return download.value.path().read_bytes()


def expect_no_dead_button(screen):
    for role in ("button", "radio", "textbox"):
        expect(screen.page.get_by_role(role, name=OF_OTHER_DEVICES)).to_have_count(0)


def test_a_game_outlives_a_reload_and_a_killed_worker(offline, inspect, server, size):
    phone = offline(size, motion=True).wait_until_ready()
    inspect(phone, "site-home")
    expect_no_dead_button(phone)
    phone.tap("S.O.S. in Space Ages")
    expect(phone.page.get_by_text("Everyone plays on this device")).to_be_visible()
    expect_no_dead_button(phone)
    phone.play()

    def move():
        assert wait_for_turn(phone)
        tap_action(phone, good_action(phone, phone.code))
        assert wait_for_turn(phone)
        return phone.seq

    seq = move()
    phone.reload()
    phone.expect_seq(seq)
    seq = move()
    with phone.python.expect_event("close"):
        phone.python.evaluate("setTimeout(close)")
    expect(phone.page.get_by_text("Finding your game again")).to_be_visible()
    expect(phone.page.get_by_text("Finding your game again")).to_be_hidden(timeout=START_MS)
    phone.expect_seq(seq)
    phone.tap("Give me a hint")
    expect(phone.page.locator(".hint-view")).to_be_visible(timeout=START_MS)
    phone.tap("Close the hint")
    # The hint has picked a piece up.
    phone.page.keyboard.press("Escape")
    phone.tap("Menu")
    expect_no_dead_button(phone)
    phone.tap("Seats", "Change seat 1")
    expect_no_dead_button(phone)
    phone.tap("Close", "Close")

    sos_player.play_to_the_end(phone)
    match = position(phone, phone.code)
    winner = match.names[match.state.outcome.winners[0]]
    expect(phone.page.get_by_role("dialog", name=f"{winner} wins!")).to_be_visible()
    assert server.http.post("/api/records/replay", content=phone.record(phone.code)).is_success
    phone.tap("Watch it back")
    phone.page.locator(".playback-controls").wait_for()
    phone.page.reload()
    phone.page.locator(".playback-controls").wait_for(timeout=START_MS)


@pytest.mark.thorough
def test_a_childs_language_is_on_her_cards_and_her_report(offline):
    screen = offline(TABLET)
    page = screen.page
    hold(screen, screen.button("For grown-ups"))
    screen.tap("Start afresh", "Add a group")
    page.get_by_label("Group's name").fill("Moons")
    page.get_by_label("Nicknames").fill("Nur")
    screen.button("Save").press("Enter")
    screen.tap("Nur", "Change")
    page.get_by_role("combobox", name="Language").select_option("ar")
    screen.button("Save").press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.locator(".progress-heading .tools button").last.press("Enter")
    screen.button("Play", exact=True).press("Enter")
    emotions_player.do(screen, "roll")
    arabic = re.compile("^[^a-z]+$")
    expect(page.locator(".emotions-card p[lang=ar]")).to_have_text(arabic)
    emotions_player.control(screen, "accept")
    hold(screen, screen.button("All games"))
    hold(screen, screen.button("For grown-ups"))
    screen.tap("Nur")
    expect(page.locator(".parent-report[lang=ar] h4").first).to_have_text(arabic)


def test_a_spreadsheet_and_a_photo_become_a_deck_that_is_played_and_noted(offline):
    screen = offline(TABLET)
    page = screen.page
    workbook, sheet = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["Situation", "Feeling", "Picture"])
    workbook.active.append(["Zoë's tower falls down.", "sad", "tower.jpg"])
    workbook.active.append(["Sam takes her bike.", "angry", "tower.jpg"])
    workbook.save(sheet)

    hold(screen, screen.button("For grown-ups"))
    screen.tap("Start afresh", "Decks", "Import a spreadsheet")
    upload(screen, "Choose a spreadsheet", "Room 4.xlsx", sheet.getvalue())
    upload(screen, "Choose its photos", "tower.jpg", sideways_photo())
    screen.tap("Import")
    expect(page.locator(".deck-card img")).to_have_count(2)
    page.get_by_text("More for this deck").tap()
    export = openpyxl.load_workbook(io.BytesIO(downloaded(screen, "Export for Excel")))
    assert export.active["A2"].value == "Zoë's tower falls down."

    screen.tap("Add a card")
    upload(screen, "Choose a photo", "IMG_1.HEIC", sideways_photo("HEIF"))
    expect(page.locator(".failure")).to_contain_text("Save a copy as a JPEG")
    upload(screen, "Choose a photo", "cut.jpg", sideways_photo()[:1500])
    expect(page.locator(".failure")).to_contain_text("damaged")
    screen.tap("Close", "All games", "Mission: Emotions!")
    page.get_by_text("Today: 6 emotions").tap()
    page.get_by_role("combobox", name="Cards").select_option(label="Room 4")
    page.get_by_label("Name for seat 1").fill("Ana")
    screen.play()
    emotions_player.do(screen, "roll")
    photo = page.locator(".emotions-card img")
    expect(photo).to_have_js_property("naturalHeight", 300)
    emotions_player.play_to_the_end(screen)

    screen.open("/?/classroom")
    screen.button("Add a group").tap(timeout=START_MS)
    page.get_by_label("Group's name").fill("Mondays")
    page.get_by_label("Nicknames").fill("Ana, Ben")
    page.get_by_role("radio", name="The same child").check()
    screen.tap("Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    screen.tap("Start a lesson: Mondays")
    screen.play()
    emotions_player.do(screen, "roll")
    emotions_player.control(screen, "reveal")

    screen.open("/?/classroom")
    screen.button("Ana").tap(timeout=START_MS)
    report = page.get_by_role("article", name="Report for home")
    expect(report).to_contain_text("2 lessons")
    expect(report.locator("img").first).to_have_js_property("naturalHeight", 300)
    screen.button("Print", exact=True).tap()
    expect(page.get_by_label("The pages")).to_be_visible()


def test_a_track_from_a_server_is_estimated_and_a_built_in_one_is_exact(offline):
    screen = offline(TABLET).open("/?/compose/between-us")
    odds = screen.page.get_by_role("region", name="The odds")
    exact = spacetable.load("between-us").solve().figures.wins[0]
    expect(odds).to_contain_text("Exact", timeout=START_MS)
    expect(odds).to_contain_text(f"{exact:.1%}")
    screen.page.get_by_label("Start from").select_option(label="The Grand Tour")
    exact = spacetable.load("between-us", template=3, dice=6).solve().figures.wins[0]
    expect(odds).to_contain_text(re.compile(f"{exact:.1%}.*Exact"), timeout=START_MS)
    screen.open("/?/compose/between-us?name=Loop&track=ppp-pps-opp")
    expect(odds).to_contain_text("95% interval", timeout=START_MS)
    screen.tap("Share")
    pack = json.loads(downloaded(screen, "Save as a file"))
    assert spacetable.load("between-us", content=pack).course.track.left == "..s"


@pytest.mark.thorough
@pytest.mark.timeout(700)
@pytest.mark.parametrize("title", ["Space Race", "Star Count", "Rocket Roll", "Flip Out"])
def test_a_race_round_one_tablet(offline, title):
    tablet = offline(TABLET, motion=True)
    tablet.tap(f"{title} Ages")
    tablet.page.get_by_role("radio", name="Here").nth(1).check()
    tablet.tap("Add a player")
    tablet.page.get_by_text("More options").tap()
    # A slow robot may never get a throw in.
    tablet.page.get_by_role("radio", name="Fast", exact=True).check()
    expect_no_dead_button(tablet)
    # At a family's pace, Flip Out takes three minutes or more.
    race_to_the_end(Fingers(tablet.play()), seconds=600)
    match = position(tablet, tablet.code)
    assert match.state.outcome
    assert {move.seat for move in match.moves} >= {0, 1, 2}


@pytest.mark.thorough
def test_mars_is_played_and_reviewed(offline):
    phone = offline().start("Mars Exploration")
    mars_player.play_to_the_end(phone)
    phone.open_reviews_figures()
    expect(phone.page.locator(".chance-chart")).to_be_visible(timeout=START_MS)


@pytest.mark.thorough
def test_space_between_us_is_played_and_played_on(offline):
    phone = offline()
    phone.tap("Space Between Us Ages")
    phone.page.get_by_role("radio", name="Here").nth(1).check()
    phone.page.get_by_role("radio", name="The Short Cut").check()
    between_us_player.play_to_the_end(phone.play())
    first = phone.code
    phone.tap("Watch it back")
    phone.page.get_by_role("button", name="Play on").tap()
    assert phone.play().code != first
