"""The builder's saved tracks, drafts and files, and its first estimate of the odds."""

import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

import spacetable
from tests.support import games
from tests.support.device import TABLET
from tests.support.sos_player import position

pytestmark = pytest.mark.browser

BUILDER = "/compose/between-us"
MINE = {"trunk": "...", "left": "..s", "right": "o.."}
EDITED = {**MINE, "trunk": "o.."}
THIRD = {**MINE, "trunk": "s.."}


def holding(screen, **stored):
    """With what an earlier visit has left in the browser. The builder gets no odds."""
    screen.context.route("**/api/solve", lambda route: route.abort())
    screen.open("/healthz").page.evaluate(
        "(all) => Object.entries(all).forEach(([key, value]) =>"
        " localStorage.setItem(`spacetable:between-us-${key}`, JSON.stringify(value)))",
        stored,
    )
    return screen


def named(name, track):
    return {"name": name, "track": track}


def set_up(screen):
    """Opens it from the home page, and returns the chosen track's tile."""
    screen.open().tap("Space Between Us Ages")
    return screen.page.locator(".track-choice label:has(:checked)")


def played_from_home(server, screen):
    set_up(screen).wait_for()
    screen.button("Play", exact=True).tap()
    return position(server, screen.code).record().content["tracks"][0]


def test_set_up_plays_a_saved_track_as_it_is_now(server, device):
    screen = holding(device(server)).open(f"{BUILDER}?name=Loop&track=ppp-pps-opp")
    screen.tap("Save")
    screen.button("Play", exact=True).tap()
    screen.tap("Close", "Trunk, block 1: Plain", "Save over Loop")
    assert played_from_home(server, screen) == EDITED

    screen.open(BUILDER).tap("Delete Loop", "Delete Loop")
    expect(set_up(screen)).to_contain_text("The Grand Tour")


def test_set_up_offers_the_long_track_first_and_each_track_brings_its_dice(server, device, inspect):
    def choose(name):
        page.get_by_role("radio", name=name).check()

    screen = holding(device(server), tracks=[named("Loop", MINE)])
    page, chosen = screen.page, set_up(screen)
    rules = page.get_by_text("House rules")
    expect(chosen).to_have_text("2 minThe Grand Tour")
    expect(chosen).to_be_in_viewport(ratio=0.9)
    inspect(screen, "between-set-up")
    screen.tap("Add a player", "Add a player")
    expect(chosen).to_contain_text("2.5 min")
    for track, dice in [("Short Cut", "0 to 9"), ("Grand Tour", "1 to 6"), ("Loop", "0 to 9")]:
        choose(track)
        expect(rules).to_contain_text(dice)

    choose("Short Cut")
    rules.tap()
    choose("1 to 6")
    expect(chosen).to_have_text("1.5 minThe Short Cut")
    expect(set_up(screen)).to_contain_text("The Short Cut")
    expect(rules).to_contain_text("1 to 6")
    choose("Grand Tour")
    screen.button("Play", exact=True).tap()
    grand_tour = spacetable.load("between-us", template=3, dice=6)
    assert position(server, screen.code).game.course == grand_tour.course


def test_the_template_and_dice_that_the_first_version_remembered_stay_chosen(server, device):
    first = tomllib.loads(spacetable.load("between-us").default_pack())["tracks"][0]
    rules = {"dice": 6, "overshoot": "stop", "push": "rival"}
    screen = holding(device(server), track=named("Template 1", first), rules=rules)
    assert played_from_home(server, screen) == first
    assert (
        position(server, screen.code).game.course == spacetable.load("between-us", **rules).course
    )


def test_a_track_that_starts_from_a_template_takes_its_dice_into_a_link(server, device):
    maker = holding(device(server, TABLET)).open(BUILDER)
    maker.page.get_by_label("Start from").select_option(label="The Grand Tour")
    expect(maker.page.get_by_text("53 of at most")).to_be_visible()
    expect(maker.page.locator(".builder-board .track-room")).to_be_in_viewport(ratio=1)
    maker.tap("Share")
    link = maker.page.get_by_label("The link").input_value()
    friend = holding(device(server)).open(link.removeprefix(maker.origin))
    expect(friend.page.get_by_text("53 of at most")).to_be_visible()
    expect(friend.page.get_by_label("1 to 6")).to_be_checked()


@pytest.mark.parametrize(
    ("chosen", "played", "unsaved"),
    [
        (named("Loop", MINE), EDITED, ["Loop"]),
        (named("Loop", EDITED), EDITED, []),
        (named("From Ben", MINE), MINE, ["From Ben"]),
        (named("Sketch", THIRD), THIRD, []),
    ],
    ids=["saved over since", "saved", "kept nowhere else", "the draft"],
)
def test_a_copy_that_the_first_version_chose_becomes_a_reference_and_nothing_is_lost(
    server, device, chosen, played, unsaved
):
    stored = {"tracks": [named("Loop", EDITED)], "draft": named("Sketch", THIRD), "track": chosen}
    screen = holding(device(server), **stored)
    assert played_from_home(server, screen) == played
    page = screen.open(BUILDER).page
    expect(page.get_by_label("Its name")).to_have_value("Sketch")
    expect(screen.button("Trunk, block 1: Sorry")).to_be_visible()
    expect(page.get_by_role("button", name="9 blocks")).to_contain_text(unsaved)


def test_a_draft_outlasts_a_friends_link_a_fresh_start_and_a_second_tab(server, device, inspect):
    screen = holding(device(server), draft=named("Mine", MINE))
    page, name = screen.page, screen.page.get_by_label("Its name")
    screen.open(f"{BUILDER}?name=Ben's&track=pp-pp-pp").tap("Trunk, block 2: Plain")
    page.reload()
    expect(screen.button("Trunk, block 2: Oops")).to_be_visible()
    screen.open(BUILDER)
    expect(name).to_have_value("Mine")

    page.get_by_label("Start from").select_option(label="The Short Cut")
    screen.tap("Trunk: add a block")
    page.reload()
    screen.tap("Mine, 9 blocks")
    other = screen.context.new_page()
    other.goto(screen.origin + BUILDER)
    other.get_by_role("button", name="Trunk: add a block").tap()
    screen.tap("Trunk: remove a block")
    unsaved = page.get_by_role("region", name="Not saved yet").get_by_role("button", name="blocks")
    page.reload()
    expect(unsaved).to_contain_text(["Mine, 10 blocks", "My track", "Ben's, 6 blocks"])
    expect(page.get_by_text("8 of at most")).to_be_visible()
    unsaved.last.scroll_into_view_if_needed()
    inspect(screen, "between-drafts")

    screen.tap("Throw Ben's away", "Cancel")
    expect(unsaved).to_have_count(3)
    screen.tap("Throw Ben's away", "Throw Ben's away")
    expect(unsaved).to_have_count(2)


def test_a_saved_track_goes_only_after_a_question_or_with_an_undo(server, device, inspect):
    def saved():
        return json.loads(screen.page.evaluate("localStorage['spacetable:between-us-tracks']"))

    loop = named("Loop", MINE)
    screen = holding(device(server), tracks=[loop], draft=loop).open(BUILDER)
    screen.tap("Delete Loop")
    assert saved() == [loop]
    inspect(screen, "between-delete")
    screen.tap("Cancel", "Trunk, block 1: Plain", "Save over Loop")
    assert saved() == [named("Loop", EDITED)]
    inspect(screen, "between-saved-over", is_familiar=True)
    screen.tap("Bring the old Loop back")
    assert saved() == [loop]

    screen.open(f"{BUILDER}?name=Loop&track=spp-pps-opp").tap("Save over Loop")
    assert saved() == [loop]
    screen.tap("Save over Loop")
    assert saved() == [named("Loop", THIRD)]


def choose_file(screen, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    screen.page.locator("input[type=file]").set_input_files(file, timeout=15_000)


def test_the_builder_opens_its_own_file_however_it_was_saved_again(server, device):
    maker = device(server).open(f"{BUILDER}?name=Loop&track=opp-pps-opp")
    maker.tap("Share")
    with maker.page.expect_download() as download:
        maker.tap("Save as a file")
    text = download.value.path().read_text()

    screen = device(server).open(BUILDER)
    name = screen.page.get_by_label("Its name")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        choose_file(screen, f"{encoding}.json", text.replace("\n", "\r\n").encode(encoding))
        expect(name).to_have_value(encoding)
        expect(screen.page.get_by_text("9 of at most")).to_be_visible()
    pack = spacetable.load("between-us").default_pack().replace('trunk = "', 'trunk = "s')
    choose_file(screen, "Two.toml", pack.encode())
    expect(name).to_have_value("Two 1")
    expect(screen.button("Two 2,")).to_be_visible()

    for data, words in [
        (games.finished("sos").record().to_json(), 'a saved game.*"Watch a game again"'),
        (spacetable.load("mars").default_pack().encode(), "cards for Mars.*More options"),
        (text.replace("o..", "x..").encode(), 'block 1 of the trunk is "x"'),
        (text.encode("utf-16-le"), "saved as UTF-8"),
        (text[:40].encode(), "cannot be read"),
        (b"", "There is no track in it.json"),
    ]:
        choose_file(screen, "it.json", data)
        expect(screen.notice).to_contain_text(re.compile(words))
    expect(name).to_have_value("Two 1")


def test_an_estimate_comes_first_and_an_edit_drops_the_solve(server, device, inspect):
    screen, held = device(server), []
    page = screen.page
    page.route(
        "**/api/solve",
        lambda route: (
            route.continue_()
            if route.request.post_data_json.get("estimate")
            else held.append(route)
        ),
    )
    with page.expect_request(lambda request: '"estimate":false' in (request.post_data or "")):
        odds = screen.open(f"{BUILDER}?track=ppp-pps-opp").page.get_by_role("region", name="odds")
        expect(odds).to_contain_text(re.compile(r"≈ \d+%.*An estimate"))
    inspect(screen, "between-estimate", is_familiar=True)
    with page.expect_event("requestfailed") as dropped:
        page.route("**/api/solve", lambda route: route.continue_())
        screen.tap("Trunk, block 1: Plain")
    assert dropped.value == held[0].request
    exact = spacetable.load("between-us", content={"tracks": [EDITED]}).solve().figures
    expect(odds).to_contain_text(re.compile(f"{exact.wins[0]:.1%}.*Exact"))
