"""Space Between Us and its builder in real Chromium. The tours keep a picture of each screen."""

from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

import spacetable
from spacetable.games.between_us.pack import MOST_BLOCKS
from tests.support import between_us
from tests.support.between_us_player import make, play_to_the_end
from tests.support.device import PHONE, TABLET
from tests.support.presses import key
from tests.support.sos_player import position, tab_to
from tests.support.staging import stage

pytestmark = pytest.mark.browser

CREW = [{"name": "Mia"}, {"avatar": "panda"}, {"avatar": "frog"}, {"avatar": "bunny"}]
TEMPLATE = spacetable.load("between-us").content.tracks[0]
BUILDER = "/compose/between-us"


@pytest.fixture
def sit(server, device):
    def sit(start, size=PHONE, **options):
        return device(server, size, **options).sit_at(
            stage(server, CREW[: start.game.players], start)
        )

    return sit


def odds_of(screen):
    odds = screen.page.get_by_role("region", name="The odds")
    expect(odds).to_have_attribute("aria-busy", "false", timeout=60_000)
    return odds


def test_a_track_is_composed_saved_shared_and_played_to_the_end_by_four(server, device, inspect):
    screen = device(server, TABLET).open()
    page = screen.page
    screen.tap("Space Between Us", "Compose your journey")
    page.get_by_label("Start from").select_option(label="The Short Cut")
    expect(odds_of(screen)).to_contain_text("50.9%")
    screen.tap("Trunk, block 1: Plain", "Trunk: add a block", "Gloops' branch: remove a block")
    for tool, block in [
        ("Sorry", "Shwuuus' branch, block 2"),
        ("Remove", "Shwuuus' branch, block 1"),
        ("Add", "Gloops' branch, block 1"),
    ]:
        page.get_by_role("radio", name=tool).check()
        screen.tap(f"{block}:")
    composed = between_us.track("os.o.", "s.o..s.o..o.o..", "s...s.o..s")
    exact = spacetable.load("between-us", content=composed).solve().figures
    expect(odds_of(screen)).to_contain_text(f"{exact.wins[0]:.1%}")
    expect(odds_of(screen)).to_contain_text(f"About {exact.turns:.0f} turns")
    page.get_by_label("Its name").fill("<Zoë> & co?")
    screen.tap("Save")
    inspect(screen, "between-builder")
    screen.tap("Share")
    expect(page.locator(".qr")).to_be_visible()
    link = page.get_by_label("The link").input_value()
    screen.tap("Copy the link")
    expect(screen.button("Copied")).to_be_visible()

    friend = device(server).open(link.removeprefix(screen.origin))
    expect(friend.page.get_by_label("Its name")).to_have_value("<Zoë> & co?")
    expect(odds_of(friend)).to_contain_text(f"{exact.wins[0]:.1%}")
    inspect(friend, "between-builder")

    screen.open().tap("Space Between Us")
    page.get_by_role("radio", name="<Zoë> & co?").check()
    screen.tap("Add a player", "Add a player")
    for seat in range(4):
        page.get_by_role("radio", name="Here").nth(seat).check()
    screen.button("Play", exact=True).tap()
    screen.table.wait_for()
    inspect(screen, "between-order")
    play_to_the_end(screen)
    match = position(server, screen.code)
    assert (match.game.players, match.record().content["tracks"]) == (4, composed["tracks"])


def test_a_links_track_is_played_from_the_builder_with_keys_alone(server, device):
    screen = device(server).open(f"{BUILDER}?track=spp-popp-pps")
    key(screen, screen.button("Play", exact=True))
    screen.page.get_by_role("radio", name="Here").nth(1).check()
    key(screen, screen.button("Play", exact=True))
    screen.table.wait_for()
    play_to_the_end(screen, key)
    assert position(server, screen.code).game.course.track.left == ".o.."


@pytest.mark.parametrize(
    ("track", "reason"),
    [
        ("pp--p", "the left branch needs at least one block"),
        ("px-p-p", 'block 2 of the trunk is "x"'),
        ("p-p-" + "p" * 59, "at most 60 blocks"),
    ],
)
def test_a_link_with_a_faulty_track_says_why(server, device, track, reason):
    expect(device(server).open(f"{BUILDER}?track={track}").notice).to_contain_text(reason)


def test_the_builder_keeps_within_the_limits_and_keeps_its_draft(server, device):
    screen = device(server).open()
    screen.page.route("**/api/solve", lambda route: route.abort())
    screen.open(f"{BUILDER}?track=p-p-{'p' * (MOST_BLOCKS - 2)}").tap("Trunk: add a block")
    expect(screen.notice).to_contain_text(f"at most {MOST_BLOCKS} blocks")
    screen.tap("Trunk: remove a block")
    expect(screen.notice).to_contain_text("need at least one block")
    screen.tap("Trunk, block 1: Plain")
    screen.page.reload()
    expect(screen.button("Trunk, block 1: Oops")).to_be_visible()


CENTRES = """(all) => all.map((one) => {
  const { x, y, width, height } = one.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""

NOTE_FLIGHTS = """() => {
  const { animate } = Element.prototype;
  window.flights = [];
  Element.prototype.animate = function (...parts) {
    if (this.matches(".track-block") && parts[0][0].translate) flights.push(this.className);
    return animate.apply(this, parts);
  };
}"""


def places(screen, selector):
    """On the map, wherever the camera is."""
    return screen.page.locator(selector).evaluate_all(
        "(all) => all.map((one) => one.style.translate)"
    )


def test_given_blocks_fly_to_the_other_branch_while_both_goals_move_and_the_rest_stay(sit):
    start = between_us.position("..s.", "...o..", ".....").roll("22")
    screen = sit(start, motion=True)
    page = screen.page
    expect(page.locator(".track-mark")).to_have_text(["1", "2", "3", "4"])
    parts = (".track-block.shwuuu", ".track-block.gloop", ".track-goal")
    left, right, goals = (places(screen, part) for part in parts)
    page.evaluate(NOTE_FLIGHTS)
    make(screen, "advance 3")
    expect(page.locator(".between-why")).to_contain_text("Sorry! A Shwuuu gives 2 blocks")
    assert page.evaluate("flights") == ["track-block gloop"] * 2
    new_left, new_right, new_goals = (places(screen, part) for part in parts)
    assert (new_left, new_right[:-2]) == (left[:-2], right)
    assert new_goals == [new_left[-1], new_right[-1]]
    assert set(goals).isdisjoint(new_goals)
    expect(page.locator(".between-beads i")).to_have_count(11)


@pytest.mark.parametrize(
    ("name", "lengths", "rolls"),
    [
        ("left", (4, 55, 1), "89 01 45"),
        pytest.param("right", (1, 1, 58), "01 89", marks=pytest.mark.thorough),
        pytest.param("trunk", (57, 1, 2), "89 01 45", marks=pytest.mark.thorough),
        pytest.param("tiny", (1, 1, 1), "01", marks=pytest.mark.thorough),
    ],
)
def test_no_blocks_overlap_however_lopsided_a_track_is_on_a_phone(
    sit, inspect, name, lengths, rolls
):
    start = between_us.position(*(("..o...s" * 9)[:length] for length in lengths), players=4)
    screen = sit(start.roll(*(rolls.split())))
    blocks = screen.page.locator(".track-block")
    expect(blocks).to_have_count(sum(lengths))
    width = blocks.first.bounding_box()["width"]
    assert min(dist(a, b) for a, b in combinations(blocks.evaluate_all(CENTRES), 2)) > width >= 44
    expect(screen.page.locator(".traveller[data-active]")).to_be_in_viewport(ratio=0.99)
    inspect(screen, f"between-lopsided-{name}")
    screen.tap("See the whole track")
    expect(screen.button("Look closer")).to_be_visible()
    board = screen.page.locator(".between-board").bounding_box()
    for x, y in blocks.evaluate_all(CENTRES):
        assert 0 < x - board["x"] < board["width"]
        assert 0 < y - board["y"] < board["height"]


def test_the_camera_follows_the_keyboard_to_a_block_that_is_out_of_sight(sit):
    start = between_us.position(TEMPLATE.trunk, TEMPLATE.left, TEMPLATE.right)
    screen = sit(start.roll("99"))
    furthest = screen.button("Walk 18,")
    expect(furthest).not_to_be_in_viewport(ratio=0.9)
    tab_to(screen, furthest)
    expect(furthest).to_be_in_viewport(ratio=0.9)


def test_a_phone_shows_the_whole_track_until_the_first_roll(sit):
    screen = sit(between_us.position(dice=6))
    screen.tap("Let's go")
    expect(screen.button("Look closer")).to_be_visible()
    make(screen, "roll")
    expect(screen.button("See the whole track")).to_be_visible()


def test_tour_of_a_race(sit, size, inspect):
    start = between_us.position(TEMPLATE.trunk, TEMPLATE.left, TEMPLATE.right, players=4)
    screen = sit(start.roll("45", "39", "12", "56", "66"), size)
    inspect(screen, "between-double")
    screen.button("Walk", exact=True).tap()
    inspect(screen, "between-walks")
    screen.tap("Walk 8,")
    screen.expect_seq(2)
    inspect(screen, "between-gave")
    if size == PHONE:
        screen.tap("How to play")
        for panel in range(1, 6):
            inspect(screen, f"between-how-{panel}")
            screen.tap("Next" if panel < 5 else "Got it")
        inspect(sit(start.play("push 1").roll("44"), size), "between-gloop")
