"""Where the focus goes, and what is announced, for someone who has only keys and a voice."""

import re

import pytest
from playwright.sync_api import expect

from spacetable.games import game_type
from tests.support.presses import key
from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.browser


def focused(screen):
    return screen.page.locator(":focus")


def set_up(screen, title):
    key(screen, screen.page.locator(".game-box", has_text=title))
    return screen


def start(screen, title):
    key(screen, set_up(screen, title).button("Play", exact=True))
    screen.table.wait_for()
    return screen


def test_a_race_opens_on_start_and_its_result_takes_no_stray_enter(server, device):
    screen = start(device(server).open(), "Star Count")
    expect(focused(screen)).to_contain_text("Start")
    code = screen.code
    for name in ("Menu", "End the game", "End the game"):
        key(screen, screen.button(name))
    screen.page.locator(".result").wait_for()
    screen.page.reload()
    expect(screen.page.locator(".result h2")).to_be_focused()
    expect(screen.page.locator(".result")).to_have_accessible_description(re.compile("^Fox: "))
    screen.page.keyboard.press("Enter")
    screen.page.keyboard.press("Escape")
    expect(focused(screen)).to_have_text("See the result")
    key(screen, screen.button("All games"))
    expect(screen.page.locator(".home h1")).to_be_focused()
    assert server.http.get(f"/api/tables/{code}").json()["rematch"] is None


def test_in_a_first_race_the_focus_follows_the_hand_and_a_kept_die_is_told(server, device):
    screen = start(device(server, is_new=True).open(), "Space Race")
    for name in ("Start", "Roll", "Die 1"):
        expect(screen.page.locator(".pointer")).to_be_visible()
        expect(screen.button(name)).to_be_focused()
        screen.page.keyboard.press("Enter")
        expect(screen.page.locator(".countdown")).to_have_count(0)
    expect(screen.page.locator(".pad [aria-live]")).to_have_text("Kept: 3")


def test_a_button_that_goes_leaves_the_focus_in_its_dialog(server, device):
    screen = set_up(device(server).open(), "S.O.S.")
    key(screen, screen.button("Add a player"))
    key(screen, screen.button("Remove seat 3"))
    expect(screen.page.locator(".set-up h2")).to_be_focused()
    key(screen, screen.button("How to play"))
    expect(screen.page.locator(".how")).to_have_accessible_description(re.compile("Your card"))


def test_a_new_emotion_card_is_read_before_anything_can_be_chosen(server, device):
    screen = start(device(server).with_key().open(), "Emotions")
    while not screen.page.locator(".emotions-card").count():
        screen.page.locator("[data-live]:focus").first.wait_for()
        screen.page.keyboard.press("Enter")
    expect(screen.page.locator(".emotions-card > p")).to_be_focused()
    told_again = screen.page.locator(".prompt + [aria-live]")
    expect(told_again).to_be_empty()
    # A grown-up's button keeps the focus, so then the clue is announced.
    key(screen, screen.button("Clue", exact=True))
    expect(told_again).not_to_be_empty()


def test_the_air_on_mars_is_announced(server, device):
    screen = start(device(server).open(), "Mars")
    expect(focused(screen)).to_have_accessible_description(re.compile("^Meteors"))
    expect(screen.page.locator("[role=log] ~ .prompt, [role=log] ~ * .prompt")).to_have_count(1)
    air = screen.page.locator(".mars-gauges [aria-live]")
    expect(air).to_have_text(re.compile(r"Air for \d+ steps\."))


@pytest.mark.parametrize("game", ["sos", "mars", "emotions", "between-us", "star-count"])
def test_a_pause_is_announced_once(server, device, game):
    table = server.create(*[ANA, BEN][: game_type(game).box.min_players], game=game)
    screen = device(server).sit_at(table)
    table.post("pause", id="pause").raise_for_status()
    expect(screen.table).to_have_attribute("data-status", "paused")
    live_regions = screen.page.locator("[role=log], [role=status], [aria-live]")
    expect(live_regions.filter(has_text="The game is paused.")).to_have_count(1)


def test_the_builders_blocks_are_one_tab_stop(server, device):
    screen = device(server).open("/compose/between-us?track=pp-pp-pp")
    key(screen, screen.button("Trunk, block 1:"))
    for pressed, name in (
        ("ArrowRight", "Trunk, block 2"),
        ("Tab", "Trunk: remove a block"),
        ("Shift+Tab", "Trunk, block 2"),
        ("End", "Gloops' branch, block 2"),
    ):
        screen.page.keyboard.press(pressed)
        expect(screen.button(name)).to_be_focused()


def test_a_button_that_its_own_press_disables_keeps_the_focus(server, device):
    screen = device(server).open("/compose/between-us?track=pp-pp-pp&name=Loop")
    key(screen, screen.button("Save"))
    expect(screen.button("Save")).to_be_disabled()
    expect(screen.button("Save")).to_be_focused()


def test_a_replay_opens_on_play(server, device):
    table = server.create({"name": "Ana"}, {"name": "Ben"})
    table.play()
    table.post("end", id="end")
    screen = device(server).sit_at(table)
    key(screen, screen.button("Watch it back"))
    expect(screen.button("Play", exact=True)).to_be_focused()


def test_a_key_that_is_shown_has_the_focus(server, device):
    screen = device(server).with_key().open("/classroom?page=key")
    key(screen, screen.button("Show my key"))
    expect(screen.page.locator(".recovery-key")).to_be_focused()


@pytest.mark.parametrize("path", ["/nowhere", "/no/such/page", "/compose/chess"])
def test_a_mistyped_address_says_so_and_leads_home(server, device, inspect, path):
    screen = device(server).open(path)
    expect(screen.page.get_by_text("There is no page at this address.")).to_be_visible()
    inspect(screen, "no-page", is_familiar=path != "/nowhere")
    key(screen, screen.button("All games"))
    expect(screen.page.locator(".game-box")).to_have_count(8)
