"""Refusals, and the map in the terminal."""

import pytest

from tests.support.mars import carrying, only, position

THE_LAST_TILE = position(tiles=only("tiles", "hellas", "ship")).play("move e", "tile ship")


@pytest.mark.parametrize(
    ("walked", "action", "reason"),
    [
        (position(), "dance", "unknown_action"),
        (position(), "stop", "must_step"),
        (position(), "move up", "not_a_choice"),
        (position(), "vent", "first.moving"),
        (position(), "drop rope", "not_carried"),
        (position(start="ares"), "move e", "no_path"),
        (position().play("move e", "tile utopia"), "drive e", "no_buggy"),
        (position().play("move e", "tile gale"), "move e", "first.turning"),
        (position().play("move e", "tile gale"), "lay nes", "not_a_choice"),
        (THE_LAST_TILE, "move e", "no_tiles_left"),
        (carrying("rope"), "use rope", "has_no_use"),
        (carrying("rope").play("move w"), "drop rope", "before_moving"),
        (carrying("buggy").play("move w", "move e"), "move e", "no_steps_left"),
        (carrying("guardian"), "move e", "first.settling"),
        (carrying("guardian").play("drop guardian"), "take rope", "not_here"),
    ],
)
def test_a_refusal_names_its_cause(walked, action, reason):
    assert walked.refusal(action) == reason


def test_the_terminals_map_shows_which_paths_join():
    walked = carrying("rope").play("drop rope", "move s", "tile ship", "move w", "tile ares")
    assert walked.game.sketch(walked.state, []).splitlines()[:6] == [
        "      :            :",
        "..[ hellas]----[*utopia]..",
        "      x            |",
        "                   |",
        "..[ @ares ]----[  SHIP ]..",
        "                   :",
    ]
