import pytest
from playwright.sync_api import expect

from tests.support.device import TABLET
from tests.support.race_player import QUICK, Fingers, Keys, race_to_the_end
from tests.support.sos_player import position
from tests.support.tables import OPEN

pytestmark = pytest.mark.browser

FOX, PANDA, FROG, OWL = ({"avatar": animal} for animal in ("fox", "panda", "frog", "owl"))


def finished(screen):
    """The match, once the screen has shown its winners."""
    match = position(screen.server, screen.code)
    for seat in match.state.outcome.winners:
        expect(screen.page.get_by_role("dialog", name=match.names[seat])).to_be_visible()
    return match


def seats_that(match, verb):
    return {move.seat for move in match.moves if move.action.startswith(verb)}


def test_space_race_on_two_phones_at_once(server, device, inspect):
    table = server.create(FOX, OPEN, game="space-race", settings=QUICK)
    guest = device(server).open(f"/t/{table.code}")
    guest.tap("Join")
    host = device(server).sit_at(table)
    race_to_the_end(Fingers(host), Fingers(guest))
    assert seats_that(finished(host), "roll") == seats_that(finished(guest), "roll") == {0, 1}
    inspect(guest, "space-race-result")


def test_star_count_by_four_people_touching_one_tablet_at_once(server, device, inspect):
    table = server.create(FOX, PANDA, FROG, OWL, game="star-count", settings=QUICK)
    tablet = device(server, TABLET).sit_at(table)
    fingers = Fingers(tablet)
    race_to_the_end(fingers)
    assert fingers.most_at_once == 4
    assert seats_that(finished(tablet), "roll") == {0, 1, 2, 3}
    inspect(tablet, "star-count-result")


def test_rocket_roll_by_two_people_at_one_keyboard(server, device, inspect):
    table = server.create(FOX, PANDA, game="rocket-roll", settings=QUICK)
    desk = device(server, TABLET, has_touch=False).sit_at(table)
    race_to_the_end(Keys(desk))
    assert seats_that(finished(desk), "roll") == {0, 1}
    inspect(desk, "rocket-roll-result")


@pytest.mark.thorough
def test_flip_out_against_bots_with_everything_moving(server, device):
    bots = {"bot": "expert"}, {"bot": "steady"}
    table = server.create(FOX, *bots, game="flip-out", settings={**QUICK, "bot_pause_ms": 60})
    phone = device(server, motion=True).sit_at(table)
    race_to_the_end(Fingers(phone))
    assert seats_that(finished(phone), "roll") == {0, 1, 2}
