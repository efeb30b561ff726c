"""Offers, the ruins and the score of Mars Exploration, in real Chromium."""

import pytest
from playwright.sync_api import expect

import spacetable
from spacetable.engine.practice import parse_moves
from tests.support import mars
from tests.support.mars_player import make
from tests.support.players import with_players
from tests.support.presses import tap
from tests.support.staging import stage

pytestmark = pytest.mark.browser

EXPLORER = [{"avatar": "fox"}]
SUIT = "ability heater, ability jets, ability drone"
SEAT_PLAYER = """(code) => {
  const key = `spacetable:table:${code}`;
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), players: { fox: "0" } });
}"""


def built_in(moves, **options):
    start = mars.Position(spacetable.load("mars", **options))
    return start.play(*(action for _, action in parse_moves(moves)))


def test_an_offer_shows_its_price_and_is_declined_and_then_taken(server, device):
    offer = mars.outcome("free turn, discard an item", ability="jets", offer=True)
    card = {"plain": mars.outcome("lose air 1"), "outcomes": [offer]}
    drawn = mars.carrying("beetle", then=[card, card]).play("move w").draw()
    screen = device(server).sit_at(stage(server, EXPLORER, drawn))
    page = screen.page
    prices = page.locator(".mars-outcome-price")
    expect(prices).to_contain_text(["Lose your only artifact!", "Lose 60 minutes of air"])
    expect(screen.button("No thanks (Lose 60 minutes of air)")).to_be_visible()
    make(screen, "resolve")
    expect(page.get_by_role("meter", name="Air")).to_have_attribute("value", "180")
    expect(page.locator('[data-item="beetle"]')).to_be_visible()

    screen.sit_at(stage(server, EXPLORER, drawn))
    make(screen, "resolve jets")
    make(screen, "discard beetle")
    expect(page.get_by_text("Your pack is empty")).to_be_visible()
    expect(page.get_by_role("meter", name="Air")).to_have_attribute("value", "240")


def test_mars_is_won_from_the_ruins_by_tapping(server, device):
    """With two tiles, three artifacts and three abilities, chance can change nothing."""
    items = mars.only("items", "beetle", "lantern", "guardian")
    suit = mars.only("abilities", "floodlight", "jets", "drone")
    pack = mars.pack(tiles=mars.only("tiles", "ship", "hellas"), items=items, abilities=suit)
    table = server.create(*EXPLORER, game="mars", content=pack, options={"start": "ruins"})
    screen = device(server).sit_at(table)
    page = screen.page
    expect(page.locator(".mars-overlay")).to_contain_text("Three artifacts lie here.")
    make(screen, "take guardian")
    expect(screen.button("Let out air")).to_contain_text("That leaves air for 5 steps.")
    make(screen, "vent")
    expect(page.locator(".mars-packing .packed")).to_contain_text("Stone Guardian")
    make(screen, "leave")
    worth = next(item["worth"] for item in items if item["id"] == "guardian")
    expect(page.locator(".mars-goal .mars-worth")).to_have_text(str(worth))
    make(screen, "move e")
    expect(page.get_by_role("region", name=f"Score: {worth}")).to_be_visible()
    assert table.look()["outcome"] == {"winners": [0], "reason": "reached_ship"}


def test_a_pack_without_worths_shows_no_score(server, device):
    items = [{**item, "worth": 0} for item in mars.pack()["items"]]
    walked = mars.carrying("beetle", then=["place a tile"], items=items)
    walked.play("move w").event("tile ship", "place s")
    screen = device(server).sit_at(stage(server, EXPLORER, walked))
    make(screen, "move s")
    ending = screen.page.get_by_role("dialog", name="Lift-off!")
    expect(ending).to_contain_text("You climb aboard")
    expect(ending).not_to_contain_text("score", ignore_case=True)
    expect(screen.page.locator(".mars-worth")).to_have_count(0)


def test_a_best_score_is_cheered_and_then_shown_at_set_up_and_in_the_passport(
    server, device, inspect, size
):
    mia = {"avatar": "fox", "name": "Mia", "canRead": True}
    screen = device(server, size, script=with_players(mia)).open()
    page = screen.page
    screen.tap("Mars Exploration")
    expect(page.get_by_role("radio", name="More air")).to_be_checked()

    opening = f"{SUIT}, tile hellas, item mask, item beetle, item glass-seed, take beetle, leave"
    walked = built_in(f"{opening}, move e, tile utopia, stop, event old-rover", start="ruins")
    walked.play("resolve", "tile ship", "place e", "item balloon")
    table = stage(server, EXPLORER, walked)
    screen.sit_at(table)
    page.evaluate(SEAT_PLAYER, table.code)
    make(screen, "move e")
    worth = walked.view.worth
    expect(page.get_by_role("region", name=f"Score: {worth}")).to_contain_text("Your new best!")
    inspect(screen, "mars-best")

    screen.open().tap("Mars Exploration Ages")
    expect(page.get_by_role("radio", name="Standard")).to_be_checked()
    expect(page.get_by_text("No best score here yet.")).to_be_visible()
    page.get_by_role("radio", name="In the ruins").check()
    expect(page.get_by_text(f"Your best here is {worth}.")).to_be_visible()
    inspect(screen, "mars-set-up-with-a-best")
    screen.button("Play", exact=True).tap()
    expect(page.locator(".mars-overlay")).to_contain_text("Three artifacts lie here.")
    screen.open().tap("Stickers")
    row = page.get_by_role("table", name="Best scores").get_by_role("row", name="Ruins")
    expect(row).to_have_accessible_name(f"Ruins None yet {worth} None yet")


def test_tour_of_the_choices(server, device, size, inspect):
    screen = device(server, size)

    def show(name, position, *actions):
        screen.sit_at(stage(server, EXPLORER, position))
        if position.view.turn == 0:
            tap(screen, screen.button("Let's go"))
            inspect(screen, "mars-ruins")
        for action in actions:
            make(screen, action)
        inspect(screen, f"mars-{name}", is_familiar=name in ("choice-of-3", "choice-of-4"))
        for price in screen.page.locator(".mars-outcome-price").all():
            expect(price).to_be_in_viewport(ratio=0.95)

    def laden(suit, event):
        abilities = ", ".join(f"ability {ability}" for ability in suit.split())
        found = "move e, tile utopia, stop, event fresh-crater, resolve, item beetle"
        return built_in(f"{abilities}, tile hellas, {found}, move w, stop, event {event}")

    show("choice-of-2", laden("boots heater radio", "dust-devil"))
    show("choice-of-3", laden("translator radio jets", "whispering-wall"))
    show("choice-of-4", laden("sealant translator floodlight", "green-room"))
    show("star", laden("boots jets radio", "dust-devil"))
    opening = f"{SUIT}, tile hellas, item lantern, item beetle, item guardian"
    show("too-heavy", built_in(opening, start="ruins"), "take lantern")
    make(screen, "vent")
    inspect(screen, "mars-packed", is_familiar=True)
