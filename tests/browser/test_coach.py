"""Hints, replays, reviews and playing on, through the real screens."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import spacetable
from spacetable import Match
from tests.support import games, mars, mars_player, sos
from tests.support.device import PHONE, PHONE_ON_ITS_SIDE
from tests.support.positions import Position
from tests.support.presses import tap
from tests.support.sos_player import good_action, position, tap_action, touch
from tests.support.staging import stage

pytestmark = pytest.mark.browser

MIA_AND_BEN = [{"name": "Mia"}, {"name": "Ben"}]


def follow_the_hand(screen):
    """Tap wherever the hint points."""
    seq = screen.seq
    touch(screen, ".pointer.taps:visible")
    screen.expect_change_from(seq)
    expect(screen.page.locator(".hint-view, .race-hint")).to_have_count(0)


def upload(screen, data):
    screen.open("/replay").page.locator("input[type=file]").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": data}
    )
    return screen


def expect_frame(screen, index):
    expect(screen.page.locator(".replay-viewer")).to_have_attribute("data-frame", str(index))


def test_a_hint_is_followed_and_the_host_switches_hints_off(server, device, size, inspect):
    start = sos.position("roll", "die comet1", cards=("BE", "CF"))
    table = stage(server, MIA_AND_BEN, start)
    advice = spacetable.hint(start.game, start.state, 0, ["Mia", "Ben"])
    screen = device(server, size).sit_at(table)
    screen.tap("Give me a hint")
    expect(screen.page.locator(".hint-view")).to_contain_text(advice.message)
    inspect(screen, "hint")
    # Once the piece is put down, the hand goes back to it.
    screen.page.keyboard.press("Escape")
    held = screen.page.locator('[data-piece][aria-pressed="true"]')
    expect(held).to_have_count(0)
    screen.page.evaluate("new Promise(requestAnimationFrame)")
    touch(screen, ".pointer.taps:visible")
    expect(held).to_have_attribute("data-piece", advice.offer.piece)
    screen.page.evaluate("new Promise(requestAnimationFrame)")
    follow_the_hand(screen)
    assert position(server, table.code).moves[-1].action == advice.offer.action
    screen.tap("Menu", "Hints", "Close")
    expect(screen.button("Give me a hint")).to_have_count(0)


@pytest.mark.parametrize(
    "game", ["mars", "star-count", pytest.param("between-us", marks=pytest.mark.thorough)]
)
def test_a_hint_points_at_the_move_in_each_kind_of_game(server, device, size, inspect, game):
    start = {
        "mars": lambda: mars_player.first_position(lambda at: len(at.choices) > 2 < at.view.turn),
        "between-us": games.double,
        "star-count": games.pair_of_fives,
    }[game]()
    table = stage(server, MIA_AND_BEN[: start.game.players], start, tumble_ms=0)
    if game == "star-count":
        table.post("seats", id=1, seat=1)
        table.join("Ben")
    screen = device(server, size).sit_at(table)
    screen.tap("Give me a hint")
    screen.page.locator(".hint-view, .race-hint").wait_for()
    inspect(screen, f"hint-{game}")
    follow_the_hand(screen)
    played = position(server, table.code).moves[len(start.moves)]
    assert played.action == spacetable.hint(start.game, start.state, 0).offer.action


def test_on_a_phone_a_hint_covers_neither_the_menu_nor_the_gauges_of_mars(server, device):
    screen = device(server).sit_at(stage(server, MIA_AND_BEN[:1], mars.carrying("candle").pace(4)))
    screen.tap("Give me a hint")
    for width, height in PHONE, PHONE_ON_ITS_SIDE:
        screen.page.set_viewport_size({"width": width, "height": height})
        hint, gauges = (
            screen.page.locator(part).bounding_box() for part in (".hint-view", ".mars-gauges")
        )
        upper, lower = sorted((hint, gauges), key=lambda box: box["y"])
        assert upper["y"] + upper["height"] <= lower["y"]
        screen.tap("Menu", "Close")
        expect(screen.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.thorough
def test_two_racers_on_one_device_each_get_their_hint_on_their_own_side(
    server, device, size, inspect
):
    screen = device(server, size).sit_at(
        stage(server, MIA_AND_BEN, games.pair_of_fives().throw(1, 3336))
    )
    screen.tap("Give me a hint")
    expect(screen.page.locator(".race-hint")).to_have_text(
        ["Keep the three dice that show 3.", "Keep the two dice that show 5."]
    )
    inspect(screen, "hint-for-two")


@pytest.mark.thorough
def test_a_hint_to_use_an_item_points_on_into_its_card(server, device, inspect):
    screen = device(server).sit_at(stage(server, MIA_AND_BEN[:1], mars.carrying("candle").pace(4)))
    screen.tap("Give me a hint")
    touch(screen, ".pointer.taps:visible")
    screen.page.locator("dialog .pointer").wait_for()
    inspect(screen, "hint-in-card")
    follow_the_hand(screen)


def test_a_game_is_reviewed_and_played_on_from_its_middle(server, device, size, inspect):
    match = games.with_a_slip()
    seats = [{"avatar": "fox"}, {"avatar": "owl"}]
    table = stage(server, seats, Position(match.game).play(*(move.action for move in match.moves)))
    screen = device(server, size).sit_at(table)
    page = screen.page
    inspect(screen, "result-with-review")
    screen.tap("Review")
    expect(page.get_by_role("dialog").get_by_role("heading", level=3).first).to_contain_text("best")
    assert "%" not in page.get_by_role("dialog").inner_text()
    inspect(screen, "review-best")
    page.get_by_text("Chances and turning points").tap()
    expect(page.locator("ol.moments > li")).to_have_count(3)
    expect(page.get_by_role("heading", name="Chance to win Estimate")).to_be_visible()
    inspect(screen, "review")
    slip = page.locator("ol.moments > li:has(.moment-better)").first
    slip.scroll_into_view_if_needed()
    inspect(screen, "review-moments")
    tap(screen, slip.get_by_role("button"))
    expect(page.locator(".pointer.taps")).to_be_visible()
    inspect(screen, "better-move")
    frame = int(page.locator(".replay-viewer").get_attribute("data-frame"))
    screen.tap("Close the hint", "One move on")
    expect_frame(screen, frame + 1)
    inspect(screen, "replay")
    screen.tap("One move back")
    expect_frame(screen, frame)
    frame = sum(move.seat is not None for move in match.moves) // 2
    page.get_by_role("slider").fill(str(frame))
    page.wait_for_url(f"**?move={frame}")
    screen.tap("Play on")
    inspect(screen, "play-on")
    screen.button("Play", exact=True).tap()
    assert screen.code != table.code
    screen.table.wait_for()
    earlier = position(server, screen.code).moves
    assert [move[:2] for move in earlier] == [move[:2] for move in match.moves[: len(earlier)]]
    assert sum(move.seat is not None for move in earlier) == frame
    tap_action(screen, good_action(server, screen.code))
    inspect(screen, "played-on")
    assert table.look()["status"] == "over"
    page.go_back()
    expect_frame(screen, frame)
    screen.open().tap("Watch a game again")
    expect(screen.button("Watch S.O.S. in Space with Fox and Owl")).to_be_visible()
    inspect(screen, "library")
    screen.tap("Delete S.O.S. in Space with Fox and Owl")
    inspect(screen, "library-delete")
    screen.tap("Delete this game")
    expect(screen.button("Watch S.O.S. in Space with Fox and Owl")).to_have_count(0)
    assert table.get().json()["error"] == "table_deleted"


@pytest.mark.parametrize(
    "game",
    [
        *("mars", "emotions", "rocket-roll"),
        *(
            pytest.param(game, marks=pytest.mark.thorough)
            for game in ("between-us", "space-race", "star-count", "flip-out")
        ),
    ],
)
def test_every_game_can_be_uploaded_and_scrubbed(server, device, size, inspect, game):
    match = games.finished(game, players=spacetable.load(game).box.max_players)
    screen = upload(device(server, size), match.record().to_json())
    scrubber = screen.page.get_by_role("slider")
    last = sum(move.seat is not None for move in match.moves)
    for frame in (last, last // 2):
        scrubber.fill(str(frame))
        expect_frame(screen, frame)
    if game == "emotions":
        expect(screen.button("Review")).to_have_count(0)
        inspect(screen, "replay-emotions")
        return
    screen.page.locator("svg.bands").wait_for()
    inspect(screen, f"replay-{game}")
    screen.open_reviews_figures()
    inspect(screen, f"review-{game}")
    screen.page.locator(".moment").last.scroll_into_view_if_needed()
    inspect(screen, f"review-{game}-end")


def test_a_race_is_replayed_at_its_real_pace(server, device):
    start = games.pair_of_fives()
    times = [0, 1000, 1000, 1000, 1000, 1000, 3500, 3500, 3500]
    played = [*start.moves, (0, "roll 34"), (None, "die 5"), (None, "die 1")]
    record = json.loads(Match(start.game).record().to_json())
    record["moves"] = [[*move, ms] for move, ms in zip(played, times, strict=True)]
    screen = device(server)
    screen.page.clock.install(time=0)
    upload(screen, json.dumps(record).encode())
    expect_frame(screen, 0)
    screen.page.clock.pause_at(600)
    screen.button("Play", exact=True).tap()
    for (before, ms), frame in zip(pairwise([0, 950, 1050, 3450, 3550]), (1, 2, 2, 3), strict=True):
        screen.page.clock.run_for(ms - before)
        expect_frame(screen, frame)
    expect(screen.button("Play", exact=True)).to_be_visible()


def test_a_damaged_record_is_refused_with_its_step(server, device, inspect):
    record = json.loads(games.finished("sos").record().to_json())
    record["moves"][10][1] = "<b>fly</b>"
    screen = upload(device(server), json.dumps(record).encode())
    expect(screen.page.get_by_text('Step 11 of the record fails: "<b>fly</b>"')).to_be_visible()
    inspect(screen, "record-refused")
