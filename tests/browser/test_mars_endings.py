"""A lost expedition is told what it lacked, and nothing that did not happen."""

import pytest
from playwright.sync_api import expect

from tests.support import mars
from tests.support.mars_player import make
from tests.support.staging import stage

pytestmark = pytest.mark.browser

FATAL = "lose air 2, lose air 2, lose air 2"


def never_found():
    return mars.carrying("beetle", then=[FATAL]).play("move w")


def found_and_lost():
    walked = mars.carrying("beetle", then=["place a tile", f"return tiles, {FATAL}"])
    return walked.play("move w").event("tile ship", "place s").play("move e")


def artifact_lost():
    walked = mars.carrying("beetle", then=["place a tile", f"discard all items, {FATAL}"])
    return walked.play("move w").event("tile ship", "place s").play("move e")


def test_the_ending_says_what_became_of_the_ship_and_the_artifacts(server, device):
    screen = device(server)
    for walk, words in (
        (never_found, "You were carrying enough artifacts, but never found your ship."),
        (found_and_lost, "but dust had hidden your ship again."),
        (artifact_lost, "You had found your ship, but were not carrying enough artifacts."),
    ):
        screen.sit_at(stage(server, [{"avatar": "fox"}], walk().draw()))
        make(screen, "resolve")
        expect(screen.page.get_by_role("dialog", name="Out of air")).to_contain_text(words)
