import re

import pytest
from playwright.sync_api import expect

from tests.support.device import PHONE, TABLET
from tests.support.dice import Race
from tests.support.race_player import Fingers, middle_of
from tests.support.sos_player import position
from tests.support.staging import stage
from tests.support.tables import ANA, BEN, OPEN
from tests.support.voices import SPEECH_SPY, wait_until_said

pytestmark = pytest.mark.browser

SLOW = {"tumble_ms": 10_000}

# Everything on the page but the tokens and the screen reader's news, and the tones so far.
ALL_ELSE = """() => {
  const page = document.querySelector('.table-page').cloneNode(true);
  page.querySelectorAll('.grab-tokens, [role=log]').forEach((part) => part.remove());
  return [page.innerHTML, window.noises, document.querySelectorAll('.flight').length];
}"""
COUNT_NOISES = (
    SPEECH_SPY
    + """window.noises = 0;
OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => noises++;
speechSynthesis.speak = ({ text }) => text && noises++;"""
)


def begun(game="space-race", players=2, **options):
    return Race(game, players, **options).do(0, "start")


@pytest.fixture
def at(server, device):
    """A phone with seat 0, and the other seats' tokens for use over HTTP."""

    def at(race, settings=None, **options):
        table = stage(server, [ANA, *[OPEN] * (race.game.players - 1)], race, **(settings or {}))
        rivals = [table.join(name) for name in ("Ben", "Cai")[: race.game.players - 1]]
        return device(server, PHONE, **options).sit_at(table), *rivals

    return at


def moves(screen, since):
    return [move[:2] for move in position(screen.server, screen.code).moves[len(since.moves) :]]


def test_tapped_dice_are_kept_and_the_rest_tumble_before_the_table_has_answered(at):
    phone, _ = at(begun().throw(0, 3536), SLOW)
    phone.tap("Die 1: 3", "Die 2: 5", "Die 3: 3", "Die 2: 5")
    phone.button("Roll", exact=True).tap()
    faces = [die.get_attribute("aria-label") for die in phone.page.locator(".pad-die").all()]
    assert faces == ["Die 1: 3", "Die 2: rolling", "Die 3: 3", "Die 4: rolling"]
    assert phone.seq == 2


def test_kept_dice_outlast_a_reload_but_not_their_table(at):
    phone, _ = at(race := begun().throw(0, 3536), SLOW)
    phone.tap("Die 1", "Die 3")
    phone.page.reload()
    kept = phone.page.locator(".pad-die[aria-pressed=true]")
    expect(kept).to_have_count(2)
    phone.button("Roll", exact=True).tap()
    expect(phone.page.locator(".pad-die[aria-label$=rolling]")).to_have_count(2)
    phone.page.reload()
    expect(kept).to_have_count(2)
    assert [die.get_attribute("aria-label") for die in kept.all()] == ["Die 1: 3", "Die 3: 3"]
    phone.sit_at(stage(phone.server, [ANA, BEN], race))
    expect(phone.page.locator(".pad-die[aria-pressed=false]")).to_have_count(8)


def test_roll_with_four_unlike_dice_kept_says_what_to_do(at, inspect):
    phone, _ = at(begun().throw(0, 3335), script=SPEECH_SPY)
    phone.tap("Read aloud", "Die 1", "Die 2", "Die 3", "Die 4")
    phone.button("Roll", exact=True).tap()
    advice = "Nothing to roll! Tap a die to let it go."
    expect(phone.page.get_by_role("alert").filter(has_text=advice)).to_be_visible()
    assert phone.page.evaluate("said.at(-1)") == advice
    inspect(phone, "all-kept")
    phone.tap("Die 4")
    expect(phone.page.get_by_text(advice)).to_have_count(0)


@pytest.mark.parametrize(
    "race",
    [
        begun("star-count").score(0, 4),
        begun("star-count", order="ascending"),
        Race("flip-out").do(0, "flip").do(None, "token 2"),
    ],
    ids=["turned", "out of order", "not the token's"],
)
def test_roll_throws_a_kept_four_of_a_kind_that_is_of_no_use(at, race):
    phone, _ = at(race.throw(0, 4444), SLOW)
    phone.tap("Die 1", "Die 2", "Die 3", "Die 4")
    phone.button("Roll", exact=True).tap()
    expect(phone.page.locator(".pad .in-the-air")).to_have_count(4)


def test_everyone_is_told_that_a_player_is_out(server, device, inspect):
    race = begun(players=3)
    for _ in "SPAC":
        race.score(0, 6).do(0, "grab").do(1, "grab").do(0, "start")
    table = stage(server, [ANA, BEN, OPEN], race.score(0, 6).do(0, "grab"), countdown_ms=300)
    cai = device(server, script=SPEECH_SPY).sit_at(table.join("Cai"))
    others = device(server, script=SPEECH_SPY).sit_at(table)
    for screen in (cai, others):
        screen.tap("Read aloud")
    table.play({"seat": 1, "action": "grab"})
    for screen in (cai, others):
        expect(screen.page.get_by_role("status")).to_have_text("Cai gets E, and is out!")
        expect(screen.page.get_by_role("log")).to_contain_text("Cai has spelled SPACE, and is out.")
    table.play({"seat": 0, "action": "start"})
    expect(cai.page.get_by_role("status")).to_have_text("You are out. Cheer, or find the alien!")
    expect(cai.button("Roll", exact=True)).to_have_count(0)
    seq = table.look()["seq"]
    cai.tap("Look in crater 2")
    expect(cai.button("Crater 2:")).to_be_visible()
    assert table.look()["seq"] == seq
    expect(others.page.get_by_role("listitem").get_by_text("Out", exact=True)).to_be_visible()
    expect(others.page.locator('.racer[data-seat="0"] .star-lamp.lit')).to_have_count(5)
    expect(others.page.locator('.racer[data-seat="2"] .star-lamp.lit')).to_have_count(0)
    for name, screen in (("out-own", cai), ("out-rival", others)):
        wait_until_said(screen.page, "is out")
        assert screen.page.evaluate("said.join()").count("is out") == 1
        inspect(screen, name)


def test_a_rivals_dice_are_seen_rolling(server, device):
    table = stage(server, [ANA, OPEN], begun().throw(1, 1234), **SLOW)
    rival = device(server).sit_at(table.join("Ben"))
    phone = device(server).sit_at(table)
    rival.tap("Die 4")
    rival.button("Roll", exact=True).tap()
    expect(phone.page.locator(".rival .in-the-air")).to_have_count(3)


def test_the_wand_keeps_the_best_dice_and_never_throws_four_of_a_kind_away(at):
    phone, _ = at(race := begun().throw(0, 4444))
    phone.tap("Keep my best dice")
    expect(phone.page.locator(".pad-die[aria-pressed=true]")).to_have_count(4)
    phone.button("Roll", exact=True).tap()
    phone.tap("Space Race!")
    phone.expect_seq(3)
    assert moves(phone, race) == [(0, "call")]


def test_the_claim_button_looks_the_same_whether_or_not_it_would_work(at):
    looks = set()
    for dice in (1234, 4444):
        phone, _ = at(begun().throw(0, dice))
        looks.add(phone.page.locator(".pad-buttons").inner_html())
    assert len(looks) == 1


def test_a_false_start_freezes_the_pad_for_a_moment_and_says_why(at):
    phone, _ = at(begun().throw(0, 1234))
    phone.page.clock.install()
    phone.page.clock.pause_at(4_000_000_000)
    phone.page.get_by_label("Tokens in the middle").tap()
    expect(phone.page.get_by_text("The tokens are not in reach yet.")).to_be_visible()
    phone.page.clock.run_for(1000)
    expect(phone.page.get_by_text("The tokens are not in reach yet.")).to_be_hidden()


def test_a_false_call_with_a_roll_does_not_scatter_the_kept_dice(at):
    phone, _ = at(begun("star-count").throw(0, 4441))
    phone.tap("Die 1", "Die 2", "Die 3")
    buttons = [phone.button("Got it!"), phone.button("Roll", exact=True)]
    Fingers(phone).press([middle_of(button) for button in buttons])
    expect(phone.page.get_by_text("You need four of a kind first.")).to_be_visible()
    expect(phone.page.locator(".pad-die[aria-pressed=true]")).to_have_count(3)


def test_the_countdown_after_a_pause_is_seen_even_in_a_scramble(at):
    phone, _ = at(begun().score(1, 4), {"countdown_ms": 10_000})
    phone.tap("Menu", "Pause", "Go on")
    expect(phone.page.locator(".countdown")).to_be_visible()
    expect(phone.button("Go on")).to_be_hidden()


def test_a_grab_straight_after_ones_own_call_is_no_false_start(at):
    phone, _ = at(race := begun().throw(0, 4444))
    # Both presses come before the table can have answered the first.
    phone.button("Space Race!").evaluate(
        "async (button) => { button.click(); await new Promise(queueMicrotask); button.click(); }"
    )
    phone.expect_seq(4)
    assert moves(phone, race) == [(0, "call"), (0, "grab")]


def test_a_close_grab_shows_its_margin(server, device, inspect):
    tablet = device(server, TABLET).sit_at(stage(server, [ANA, BEN], begun().score(0, 4)))
    expect(tablet.button("Space Race!")).to_have_count(0)
    Fingers(tablet).press([middle_of(grab) for grab in tablet.button("Grab").all()])
    margin = re.compile(r"(Ana|Ben) by 0\.\d+ s!|Dead heat! (Ana|Ben) wins the toss")
    expect(tablet.page.get_by_role("status")).to_contain_text(margin)
    inspect(tablet, "photo-finish")


def test_a_token_that_is_taken_flies_to_its_seat(at):
    spy = """window.flights = 0;
      new MutationObserver((changes) => {
        flights += changes.filter(({ addedNodes }) => addedNodes[0]?.className === "flight").length;
      }).observe(document, { childList: true, subtree: true });"""
    phone, _ = at(begun("rocket-roll").throw(0, 4444), motion=True, script=spy)
    phone.tap("Got it!")
    expect(phone.page.get_by_label("Tokens won: 1")).to_be_visible()
    expect(phone.page.locator('.climb-lane[data-seat="0"] .climb-star')).to_have_count(1)
    expect(phone.page.locator(".flight")).to_have_count(0)
    assert phone.page.evaluate("flights") == 1


def test_a_finger_that_stays_down_does_not_block_another_players_taps(server, device):
    race = begun().throw(0, 1234).throw(1, 1234)
    tablet = device(server, TABLET).sit_at(stage(server, [ANA, BEN], race))
    dice = [middle_of(die) for die in tablet.button("Die 1").all()]
    fingers = Fingers(tablet)
    fingers.down(dice[0])
    fingers.down(*dice)
    expect(tablet.page.locator(".pad-die[aria-pressed=true]")).to_have_count(2)
    expect(tablet.page.locator(".side.far")).to_have_css("rotate", "180deg")


def test_a_held_key_is_one_press(at):
    desk, _ = at(race := begun().throw(0, 1234), {"tumble_ms": 0}, has_touch=False)
    desk.page.locator(".pad").wait_for()
    for key in ("a", "z"):
        for _ in range(4):
            desk.page.keyboard.down(key)
    desk.expect_seq(3)
    for _ in range(4):
        desk.page.keyboard.down("z")
    desk.page.keyboard.press("s")
    expect(desk.page.locator(".pad-die[aria-pressed=true]")).to_have_count(2)
    assert [move for move in moves(desk, race) if move[0] == 0] == [(0, "roll 234")]


def test_in_the_silent_game_only_the_token_goes_and_a_screen_reader_is_told(at):
    race = begun(players=3, variant="silent").throw(0, 1234).throw(1, 4444)
    phone, ben, _ = at(race, motion=True, script=COUNT_NOISES)
    phone.tap("Read aloud")
    expect(phone.page.locator(".player-away")).to_have_count(2)
    before = phone.page.evaluate(ALL_ELSE)
    ben.play({"seat": 1, "action": "grab"})
    expect(phone.page.get_by_label("Tokens in the middle: 1")).to_be_visible()
    expect(phone.page.get_by_role("log")).to_have_text("Ben grabs a token. Tokens left: 1.")
    assert phone.page.evaluate(ALL_ELSE) == before
    phone.tap("Grab")
    expect(phone.page.get_by_role("status")).to_have_text("Cai gets S.")


def test_asteroid_dash_is_run_on_screen(at, inspect):
    phone, _ = at(begun(variant="dash", strides=4).score(1, 4))
    for _ in range(4):
        phone.tap("Run!")
    expect(phone.page.get_by_label("Ana: 4 of 4")).to_be_visible()
    inspect(phone, "dash")
    phone.tap("Grab")
    expect(phone.page.get_by_role("status")).to_have_text("Ben gets S.")


def test_asteroid_dash_is_run_to_a_screen_in_another_room(server, device, inspect):
    race = Race("space-race", variant="dash", strides=0)
    table = stage(server, [ANA, BEN], race, tumble_ms=0, countdown_ms=0)
    tablet = device(server, TABLET).sit_at(table)
    station = device(server)
    station.page.goto(tablet.qr_link)
    expect(station.page.get_by_label("Tokens in the middle: 1")).to_be_visible()
    expect(tablet.page.get_by_label("The tokens are in the other room")).to_be_visible()
    expect(tablet.button("Grab")).to_have_count(0)
    inspect(tablet, "other-room")

    update = table.play()
    while "call" not in [offer["action"] for offer in update["offers"]]:
        loose = [str(n + 1) for n in range(4) if n not in update["view"]["cups"][0]["best"]]
        throw = f"roll {''.join(loose)}"
        update = table.play({"seat": 0, "action": throw}, update)
    station.expect_seq(table.play({"seat": 0, "action": "call"})["seq"])
    inspect(station, "station")
    station.tap("Grab for Ben")
    expect(tablet.page.get_by_role("status")).to_have_text("Ana gets S.")


def test_the_host_changes_a_seats_speed_at_the_table(at):
    phone, ben = at(begun())
    phone.tap("Menu", "Seats")
    phone.button("Change seat 2").press("Enter")
    phone.page.get_by_role("radio", name="Turtle").tap()
    phone.expect_seq(3)
    assert ben.look()["seats"][1]["handicap"] == {"tumble_ms": 1300, "reach_ms": 350}


def test_a_throw_in_the_air_when_the_server_dies_lands_once_it_is_back(own_server, device):
    table = stage(own_server, [ANA, BEN], race := begun(), tumble_ms=1500)
    tablet = device(own_server, TABLET).sit_at(table)
    tablet.button("Roll", exact=True).last.tap()
    own_server.kill()
    own_server.start()
    tablet.expect_seq(2)
    assert [move for move in moves(tablet, race) if move[0] is not None] == [(0, "roll 1234")]
