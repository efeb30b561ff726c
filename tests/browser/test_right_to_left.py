"""In Arabic the page runs from right to left, and the boards stay as they are."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from spacetable.games import game_ids
from tests.browser.conftest import LAYOUT_FAULTS
from tests.browser.test_weight import BYTES_ON_THE_WIRE
from tests.support import games, sos
from tests.support.device import PHONE, TABLET
from tests.support.positions import Position
from tests.support.race_player import middle_of
from tests.support.sos_player import good_action, position, tap_action
from tests.support.staging import stage

pytestmark = pytest.mark.browser

SOURCES = Path(__file__).parents[2] / "web/src"
PLAYERS = [{"name": "Mia"}, {"name": "ليلى"}]
BOARDS = ".sos-board, .mars-frame, .between-board, .emotions-route, .track"

# The middle of each picture and button, across the board. Words and the zoom follow the page.
PLACES = """(board) => {
  const { x, width } = board.getBoundingClientRect();
  return [...board.querySelectorAll('svg, button')]
    .filter((part) => !part.closest('.letters, .pad-head, .race-status'))
    .filter((part) => !part.closest('.between-zoom, .main > *, .claim > *'))
    .map((part) => part.getBoundingClientRect())
    .filter((box) => box.width > 0)
    .map((box) => (box.x + box.width / 2 - x) / width);
}"""


def entry(folder, language, key):
    return json.loads((SOURCES / folder / f"{language}.json").read_bytes())[key]


def before_move(match, count):
    """The first position from that move on in which it is somebody's turn, or else the end."""
    played = Position(match.game)
    for seat, action, _ in match.moves:
        if len(played.moves) >= count and played.state.actors:
            break
        played.state.apply(action, seat)
        played.moves.append((seat, action))
    return played


def expect_same_places(screens, selector, name):
    english, arabic = (screen.page.locator(selector).first for screen in screens)
    places = english.evaluate(PLACES)
    assert len(places) > 2, name
    assert arabic.evaluate(PLACES) == pytest.approx(places, abs=0.01), name


@pytest.mark.parametrize("screen_size", [PHONE, pytest.param(TABLET, marks=pytest.mark.thorough)])
def test_no_board_mirrors(server, device, screen_size):
    screens = [device(server, screen_size, locale=language) for language in ("en", "ar")]
    for game in game_ids():
        match = games.finished(game)
        # Mission: Emotions! shows its route only between cards.
        middle = before_move(match, 0 if game == "emotions" else len(match.moves) // 2)
        table = stage(server, PLAYERS[: match.game.players], middle)
        for screen in screens:
            screen.sit_at(table)
        expect_same_places(screens, BOARDS, game)
        assert screens[1].page.evaluate(LAYOUT_FAULTS) == [], game
    english, arabic = (middle_of(one.page.locator(".bar [data-icon=home]"))["x"] for one in screens)
    assert arabic == pytest.approx(screen_size[0] - english, abs=1)


@pytest.mark.thorough
def test_no_ending_mirrors(server, device):
    screens = [device(server, locale=language) for language in ("en", "ar")]
    for game in game_ids():
        match = games.finished(game)
        table = stage(server, PLAYERS[: match.game.players], before_move(match, len(match.moves)))
        for screen in screens:
            screen.sit_at(table).page.locator(".result-scene svg").first.wait_for()
        expect_same_places(screens, ".result-scene", game)


def test_a_tap_and_an_arrow_key_land_on_the_same_square_as_in_english(server, device):
    rolled, point, moves = sos.position("roll", "die 2"), None, []
    for language in ("en", "ar"):
        screen = device(server, locale=language).sit_at(stage(server, PLAYERS, rolled))
        page, seq = screen.page, screen.seq
        point = point or middle_of(page.locator('[data-piece="move B"]'))
        page.touchscreen.tap(**point)
        first = page.locator("[data-target][data-live]").first
        first.focus()
        page.keyboard.press("ArrowLeft")
        expect(first).not_to_be_focused()
        page.locator("[data-target]:focus").press("Enter")
        screen.expect_change_from(seq)
        moves.append(position(server, screen.code).moves[len(rolled.moves)].action)
    assert moves[0].startswith("move B")
    assert moves[1] == moves[0]


def test_only_a_page_in_arabic_fetches_its_typeface_and_is_still_under_150_kb(server, device):
    for language in ("en", "ar"):
        page = device(server, locale=language).open().page
        page.locator(".game-box").last.scroll_into_view_if_needed()
        page.evaluate("document.fonts.ready")
        page.wait_for_load_state("networkidle")
        fetched = page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
        assert any("baloo" in url for url in fetched) == (language == "ar")
    assert page.evaluate(BYTES_ON_THE_WIRE) < 150_000


@pytest.mark.parametrize("share_played", [0.8, pytest.param(0, marks=pytest.mark.thorough)])
def test_two_devices_play_one_game_in_french_and_in_arabic(server, device, share_played):
    moves = games.finished("sos").moves
    rolls = [count for count, move in enumerate(moves) if move[:2] == (0, "roll")]
    start = before_move(games.finished("sos"), rolls[int(share_played * len(rolls))])
    table = stage(server, [PLAYERS[0], {}], start)
    french = device(server, locale="fr-FR").sit_at(table)
    arabic = device(server, locale="ar-EG").sit_at(table.join(PLAYERS[1]["name"]))
    screens = {"fr": french, "ar": arabic}
    expect(french.page.locator("html")).to_have_attribute("dir", "ltr")
    expect(arabic.page.locator("html")).to_have_attribute("dir", "rtl")
    expect(french.page.locator(".prompt")).to_have_text(entry("games/sos", "fr", "prompt.roll"))
    waiting = entry("games/sos", "ar", "prompt.waiting").format(name="\u2068Mia\u2069")
    expect(arabic.page.locator(".prompt")).to_have_text(waiting)

    while not (match := position(server, table.code)).state.outcome:
        seat = match.state.actors[0]
        screen = (french, arabic)[seat]
        screen.expect_seq(table.look()["seq"])
        tap_action(screen, good_action(server, table.code))

    winner = match.names[match.state.outcome.winners[0]]
    for language, screen in screens.items():
        result = screen.page.get_by_role("dialog", name=winner)
        expect(result).to_contain_text(entry("pages/table", language, "result.again"))
