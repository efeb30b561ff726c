"""The dice games' screens. `--screenshots=FOLDER` keeps a picture of each."""

import pytest
from playwright.sync_api import expect

from tests.support.device import PHONE, TABLET, TELEVISION
from tests.support.dice import Race
from tests.support.staging import stage

pytestmark = pytest.mark.browser

CREW = [{"name": "Mia"}, {"avatar": "panda"}, {"avatar": "frog"}, {"avatar": "owl"}]
CREW[1]["handicap"] = {"tumble_ms": 1300, "reach_ms": 350}


def in_full_swing(game, players, **options):
    race = Race(game, players, **options)
    if game == "flip-out":
        race.do(0, "flip").do(None, "token 2").score(0, 2).do(0, "flip").do(None, "token 5")
    elif game == "space-race":
        race.do(0, "start").throw(0, 6666)
        race.do(0, "grab" if options.get("variant") == "silent" else "call")
        while race.view.is_racing:
            race.do(seat := race.state.actors[0], race.state.legal(seat)[-1])
        race.do(0, "start")
    else:
        race.do(0, "start").score(0, 1, 4).score(1, 4)
    for seat, dice in enumerate([5525, 3136, 4462, 2256][:players]):
        race.throw(seat, dice)
    return race


def sit(server, device, size, race, own, **options):
    """A device with the first `own` seats. The others are on a phone that is never opened."""
    table = stage(server, [*CREW[:own], *[{}] * (race.game.players - own)], race)
    for person in CREW[own : race.game.players]:
        table.post("join", **{key: person[key] for key in person.keys() - {"handicap"}})
    screen = device(server, size, **options).sit_at(table)
    for wand in screen.button("Keep my best dice").all()[::2]:
        wand.click()
    return screen


@pytest.mark.parametrize(
    ("game", "players", "own"),
    [
        ("space-race", 4, 1),
        ("star-count", 2, 1),
        ("rocket-roll", 4, 2),
        ("flip-out", 3, 0),
        ("star-count", 4, 4),
    ],
)
def test_a_race_in_full_swing(server, device, size, inspect, game, players, own):
    inspect(
        sit(server, device, size, in_full_swing(game, players), own), f"{game}-{own}-of-{players}"
    )


def test_three_at_a_keyboard(server, device, inspect):
    race = in_full_swing("space-race", 3, variant="dash").score(1, 2).do(2, *["stride"] * 5)
    inspect(sit(server, device, TELEVISION, race, 3, has_touch=False), "keyboard")


@pytest.mark.parametrize(("screen_size", "own"), [(PHONE, 1), (TABLET, 4)])
def test_glowing_in_the_dark(server, device, inspect, screen_size, own):
    screen = sit(server, device, screen_size, in_full_swing("space-race", 4, variant="silent"), own)
    screen.tap("Menu", "Glow in the dark", "Close")
    expect(screen.page.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")
    inspect(screen, "glow")
    screen.tap("All games")
    expect(screen.page.locator("body")).not_to_have_css("background-color", "rgb(0, 0, 0)")


@pytest.mark.parametrize(
    "title",
    [
        "Space Race",
        *(
            pytest.param(one, marks=pytest.mark.thorough)
            for one in ("Star Count", "Rocket Roll", "Flip Out")
        ),
    ],
)
def test_from_the_shelf_to_the_first_throw(server, device, inspect, title):
    name = title.lower().replace(" ", "-")
    phone = device(server).open()
    phone.tap(title)
    phone.page.get_by_text("More options").tap()
    phone.page.get_by_role("group", name="Speed for Pip").get_by_label("Snail").check()
    inspect(phone, f"{name}-set-up")
    phone.tap("How to play")
    for panel in range(1, 6):
        expect(phone.page.get_by_label(f"{panel} of 5")).to_be_visible()
        inspect(phone, f"{name}-how-{panel}")
        phone.tap("Next" if panel < 5 else "Got it")
    phone.button("Play", exact=True).tap()
    expect(phone.page.get_by_alt_text("Snail")).to_be_visible()
    inspect(phone, f"{name}-ready")
    phone.tap("Flip" if title == "Flip Out" else "Start")
    phone.page.get_by_role("button", name="Roll", exact=True).tap()
    expect(phone.page.get_by_label("Die 1: blank")).to_have_count(0)
