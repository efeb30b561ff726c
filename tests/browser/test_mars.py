"""Mars Exploration in real Chromium. The tours keep a picture of each screen."""

import pytest
from playwright.sync_api import expect

import spacetable
from tests.support import mars
from tests.support.client import exported
from tests.support.device import PHONE
from tests.support.mars_player import first_position, make, play_to_the_end
from tests.support.presses import key, tap
from tests.support.staging import stage

pytestmark = pytest.mark.browser

EXPLORER = [{"avatar": "fox"}]
BUBBLES = ".mars-tank > :not(.used)"


@pytest.fixture
def sit(server, device):
    return lambda position, size=PHONE, **options: device(server, size, **options).sit_at(
        stage(server, EXPLORER, position)
    )


def with_events(*effects):
    """The built-in cards, with every event's outcomes replaced. Chance still picks the rest."""
    pack = mars.pack()
    built_in = spacetable.load("mars").content.events
    pack["events"] = [
        mars.card(event.id, {"name": event.name, "text": event.text})
        | {"plain": mars.outcome(", ".join(effects), text=event.plain.text)}
        for event in built_in
    ]
    return pack


def test_a_game_is_won_by_tapping(server, device):
    kind = with_events("fill every side", "draw an item", "gain air 1")
    kind["tiles"] = mars.only("tiles", "ship", "hellas", "gale", "olympus", "utopia", "noctis")
    kind["items"] = mars.only("items", "glass-seed", "beetle", "lantern", "rope")
    table = server.create(*EXPLORER, game="mars", content=kind)
    screen = device(server).sit_at(table)
    play_to_the_end(screen)
    expect(screen.page.get_by_role("dialog", name="Lift-off!")).to_contain_text("You climb aboard")
    assert table.look()["outcome"] == {"winners": [0], "reason": "reached_ship"}


@pytest.mark.parametrize("press", [pytest.param(tap, marks=pytest.mark.thorough), key])
def test_a_game_is_lost_by_tapping_or_with_keys(server, device, press):
    cruel = with_events("draw an item", "discard all items", "lose air 1")
    cruel["items"] = mars.only("items", "mask", "lantern", "beetle")
    table = server.create(*EXPLORER, game="mars", content=cruel, options={"difficulty": "hard"})
    screen = device(server).sit_at(table)
    play_to_the_end(screen, press)
    ending = screen.page.get_by_role("dialog", name="Out of air")
    log = ending.get_by_role("list", name="The story of your expedition")
    expect(log.get_by_role("listitem").first).to_contain_text("Meteors left you stranded at")


def test_two_taps_start_a_game_with_the_built_in_cards_and_it_ends(server, device):
    screen = device(server).open()
    screen.tap("Mars Exploration")
    screen.button("Play", exact=True).tap()
    screen.table.wait_for()
    play_to_the_end(screen)
    expect(screen.button("Play again")).to_be_visible()


def test_a_fatal_step_asks_twice(sit, inspect):
    screen = sit(mars.carrying("beetle").pace(4))
    step = screen.page.locator('[data-action="move w"]')
    expect(step).to_contain_text("uses 30 minutes of air")
    expect(screen.page.locator(BUBBLES)).to_have_count(0)
    tap(screen, step)
    inspect(screen, "mars-fatal")
    tap(screen, screen.button("Think again"))
    assert screen.seq == 1
    tap(screen, step)
    tap(screen, screen.button("Do it anyway"))
    ending = screen.page.get_by_role("dialog", name="Out of air")
    expect(ending).to_contain_text("Kept an artifact safe!")
    expect(ending.locator(".mars-rescue .mars-treasures > *")).to_have_count(1)


def test_a_tap_that_cannot_work_says_why_and_a_step_can_be_undone(sit):
    screen = sit(mars.position().play("move e", "tile ares").event())
    screen.page.locator('[data-side="n"]').tap(force=True)
    expect(screen.notice).to_have_text("No path leads that way.")
    make(screen, "move w")
    tap(screen, screen.page.locator(".undo"))
    expect(screen.page.get_by_role("meter", name="Air")).to_have_attribute("value", "270")


def test_the_buggy_is_driven_and_items_are_used_and_put_down(sit):
    screen = sit(mars.carrying("buggy", "candle", "rope"))
    for action in ("use candle", "drop rope", "move w", "drive e"):
        make(screen, action)
    expect(screen.page.get_by_role("meter", name="Air")).to_have_attribute("value", "300")
    expect(screen.page.locator(BUBBLES)).to_have_count(9)
    expect(screen.page.locator(".mars-socket.found")).to_have_count(0)
    expect(screen.page.locator(".mars-tile.here")).to_contain_text("Lying here: Climbing Rope.")


def test_a_players_own_card_stays_text_and_has_a_general_picture(sit):
    event = {"id": "constructor", "name": "<img src=x> {name}", "text": "<b>bold</b>"}
    screen = sit(mars.position(event).play("move e", "tile utopia").draw())
    expect(screen.page.get_by_role("region", name="<img src=x> {name}")).to_contain_text("<b>")
    expect(screen.page.locator(".mars-overlay .mars-scene path").first).to_be_attached()


@pytest.mark.parametrize(
    ("deck", "gallery"),
    [("tiles", "places"), ("abilities", "abilities"), ("items", "items"), ("events", "scenes")],
)
def test_every_built_in_card_has_a_picture_of_its_own(deck, gallery):
    cards = getattr(spacetable.load("mars").content, deck)
    assert set(exported(f"games/mars/art/{gallery}", gallery.upper())) == {c.id for c in cards}


def large_map():
    return first_position(
        lambda at: len(at.state.terrain.cells) >= 18 and at.view.phase == "moving", "easy"
    )


def test_a_large_map_pans_and_zooms_on_a_phone(sit, inspect):
    screen = sit(large_map())
    page, explorer = screen.page, screen.page.locator(".mars-explorer")
    inspect(screen, "mars-large-map")
    before = explorer.bounding_box()
    page.mouse.move(180, 300)
    page.mouse.down()
    page.mouse.move(120, 340, steps=3)
    page.mouse.up()
    dragged = explorer.bounding_box()
    assert (round(dragged["x"] - before["x"]), round(dragged["y"] - before["y"])) == (-60, 40)

    screen.tap("Show the whole map")
    for tile in page.locator(".mars-tile").all():
        expect(tile).to_be_in_viewport(ratio=0.99)
    inspect(screen, "mars-whole-map")

    far_off = explorer.bounding_box()["width"]
    fingers = screen.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 20), ("touchMove", 30), ("touchMove", 40), ("touchEnd", 0)):
        points = [{"x": 180 + side * gap, "y": 300, "id": side + 1} for side in (-1, 1) if gap]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    pinched = explorer.bounding_box()["width"]
    assert pinched > 1.4 * far_off
    assert screen.seq == 1

    make(screen, page.locator(".mars-way[data-live]").first.get_attribute("data-action"), key)
    assert explorer.bounding_box()["width"] == pytest.approx(pinched, abs=0.5)


def test_tour_of_an_expedition(server, device, size, inspect):
    screen = device(server, size)

    def show(name, wanted, then=None):
        screen.sit_at(stage(server, EXPLORER, first_position(wanted)))
        if then:
            then()
        inspect(screen, f"mars-{name}")

    def last_step():
        play_to_the_end(screen)
        screen.button("Play again").wait_for()

    def is_last_step(at, reason):
        after = at.state.copy()
        after.apply(spacetable.bot("steady", at.game, 1).choose(after, 0), 0)
        return after.outcome and after.outcome.reason == reason

    show("briefing", lambda at: True)
    show("moving", lambda at: "drive n" in at.choices and len(at.map) > 6 and len(at.items) > 2)
    show("turning", lambda at: len(at.map) > 4 and at.view.phase == "turning")
    show("event", lambda at: at.view.phase == "reading" and len(at.choices) == 1)
    show("settling", lambda at: "vent" in at.choices and len(at.items) > 2)
    show("won", lambda at: at.state.turn > 6 and is_last_step(at, "reached_ship"), last_step)
    if size == PHONE:
        show("placing", lambda at: at.view.phase == "placing")
        show("picking-up", lambda at: at.view.phase == "picking_up")
        show("item", lambda at: "use shell" in at.choices, lambda: screen.tap("Breathing Shell"))
        show("lost", lambda at: is_last_step(at, "out_of_air"), last_step)


@pytest.mark.thorough
def test_tour_of_how_to_play(server, device, inspect):
    screen = device(server).open()
    screen.tap("Mars Exploration")
    expect(screen.page.get_by_role("radio", name="More air")).to_be_visible()
    inspect(screen, "mars-set-up")
    screen.tap("How to play")
    for panel in range(1, 7):
        expect(screen.page.get_by_label(f"{panel} of 6")).to_be_visible()
        inspect(screen, f"mars-how-{panel}")
        screen.tap("Next" if panel < 6 else "Got it")
