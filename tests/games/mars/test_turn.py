"""Set-up, moving, events, picking up, and the end."""

import pytest

import spacetable
from tests.support.mars import Position, card, carrying, only, outcome, position

WON = ((0,), "reached_ship")
DEAD = ((), "out_of_air")
UNUSED_FIND = outcome("draw an item", ability="radio")


def test_three_different_abilities_are_dealt_and_the_start_is_never_the_ship():
    start = Position(spacetable.load("mars"))
    assert len(start.choices) == 15
    start.play("ability arms", "ability jets")
    assert len(start.choices) == 13
    assert "ability arms" not in start.choices
    start.play("ability radio")
    assert len(start.choices) == 23
    assert "tile ship" not in start.choices
    start.play("tile gale", "move n")
    assert "tile ship" in start.choices
    assert start.items == []


@pytest.mark.parametrize(
    ("difficulty", "air", "limit", "needed"),
    [("standard", 300, 300, 1), ("easy", 420, 180, 1), ("hard", 300, 300, 3)],
)
def test_difficulty_sets_air_weight_and_artifacts(difficulty, air, limit, needed):
    start = position(difficulty=difficulty)
    assert (start.air, start.limit, start.view.artifacts_needed) == (air, limit, needed)


def test_a_turn_has_at_least_one_step_and_at_most_two():
    start = position()
    assert start.choices == ["move n", "move e", "move s", "move w"]
    assert "stop" in start.play("move e", "tile utopia").choices
    start.play("move w")
    assert start.place == "hellas"
    assert start.choices[0].startswith("event")


def test_a_step_uses_thirty_minutes_and_raises_the_limit_as_much():
    walked = position().play("move e", "tile utopia")
    assert (walked.air, walked.limit) == (270, 330)


def test_a_step_needs_a_path():
    assert position(start="ares").choices == ["move n", "move s"]


@pytest.mark.parametrize(
    ("tile", "ways"), [("gusev", ["lay sw", "lay nw"]), ("gale", ["lay esw", "lay nsw", "lay new"])]
)
def test_the_player_turns_a_drawn_tile_so_that_it_joins(tile, ways):
    drawn = position().play("move e", f"tile {tile}")
    assert drawn.choices == ways
    drawn.play(ways[0])
    assert drawn.place == tile
    assert drawn.tile(tile).paths["w"] == "joined"


@pytest.mark.parametrize(("tile", "paths"), [("korolev", "w"), ("ares", "ew"), ("ship", "nesw")])
def test_a_tile_that_joins_in_only_one_way_is_laid_at_once(tile, paths):
    assert "".join(position().play("move e", f"tile {tile}").tile(tile).paths) == paths


def test_between_placed_tiles_both_edges_need_a_path():
    walked = position().play("move e", "tile utopia", "move s", "tile meridiani").event()
    walked.play("move w", "tile ares")
    assert walked.tile("hellas").paths["s"] == "blocked"
    walked.play("move e").event().play("move n", "move w").event()
    assert walked.place == "hellas"
    assert "move s" not in walked.choices
    assert walked.refusal("move s") == "paths_do_not_join"


def test_with_no_tile_left_empty_cells_are_closed():
    walked = position(tiles=only("tiles", "hellas", "ship")).play("move e", "tile ship")
    assert walked.choices == ["move w", "stop"]
    assert walked.tile("ship").paths["e"] == "blocked"


def test_the_map_has_no_edge():
    deck = [card("on", {"plain": outcome("return tiles, gain air 1"), "outcomes": [UNUSED_FIND]})]
    walked = position(events=deck)
    for tile in ["utopia", "hellas"] * 30:
        walked.play("move n", "tile meridiani", "move n", f"tile {tile}", "event on", "resolve")
    assert walked.view.y == -120


def test_at_exactly_thirty_minutes_the_explorer_lives_and_the_next_step_is_legal_and_kills():
    walked = position().play("move e", "tile utopia").event().pace(4)
    assert (walked.air, walked.ending) == (30, None)
    assert walked.offer("move w").warning.key == "fatal"
    assert walked.play("move w").ending == DEAD


def test_a_step_that_leaves_exactly_thirty_minutes_has_no_warning_and_can_win():
    walked = carrying("beetle").pace(3).play("move w").event()
    assert walked.offer("move n").warning is None
    assert walked.play("move n", "tile ship").air == 30
    assert walked.ending == WON


def test_dying_on_the_ships_tile_is_a_defeat():
    walked = carrying("beetle").pace(4).play("move n", "tile ship")
    assert (walked.place, walked.items, walked.ending) == ("ship", ["beetle"], DEAD)
    assert walked.told[-1] == "ending.at_the_hatch"


def test_nobody_is_asked_to_turn_the_tile_on_which_they_die():
    assert carrying("beetle").pace(4).play("move n", "tile gale").ending == DEAD


def test_the_win_comes_at_once_without_a_second_step_or_an_event():
    assert carrying("beetle").play("move n", "tile ship").ending == WON


def test_arriving_without_an_artifact_ends_nothing_and_one_may_come_back():
    walked = carrying("rope", then=["draw an item"]).play("move n", "tile ship")
    assert walked.ending is None
    walked.play("move s").event("item beetle")
    assert walked.play("move n").ending == WON


def test_an_artifact_found_on_the_ships_tile_wins_before_the_cards_next_effect():
    walked = position("draw an item, discard all items").play("move n", "tile ship")
    assert walked.event("item beetle").ending == WON


def test_the_win_waits_until_weight_is_settled():
    walked = position("draw an item").play("move n", "tile ship").event("item guardian")
    assert walked.ending is None
    assert walked.play("drop guardian").ending is None
    assert walked.play("take guardian").ending is None
    assert walked.play("vent").ending == WON


def test_hard_needs_three_artifacts():
    walked = carrying("glass-seed", "beetle", then=["draw an item"], difficulty="hard")
    assert walked.play("move n", "tile ship").ending is None
    assert walked.event("item shell").ending == WON


FORKED = {
    "plain": outcome("lose air 1"),
    "outcomes": [
        outcome("gain air 1", ability="grapple"),
        outcome("gain air 2", ability="drill"),
        outcome("lose air 2", ability="heater", star=True),
    ],
}


@pytest.mark.parametrize(
    ("suit", "choices", "air"),
    [
        (("jets", "radar", "drone"), ["resolve"], 210),
        (("jets", "radar", "drill"), ["resolve drill"], 390),
        (("jets", "drill", "grapple"), ["resolve grapple", "resolve drill"], 330),
        (("grapple", "drill", "heater"), ["resolve heater"], 150),
    ],
    ids=["none: plain", "one: its own", "several: the player picks", "the star overrules"],
)
def test_abilities_decide_which_outcome_applies(suit, choices, air):
    drawn = position(FORKED, suit=suit).play("move e", "tile utopia").draw()
    assert drawn.choices == choices
    verdicts = [outcome.verdict for outcome in drawn.view.event.outcomes]
    assert verdicts.count("applies") == len(choices)
    assert drawn.play(choices[0]).air == air


def test_an_ability_from_an_item_counts_alike_and_the_card_says_where_it_came_from():
    drawn = carrying("rope", then=[FORKED]).play("move w").draw()
    assert drawn.choices == ["resolve grapple"]
    assert drawn.view.event.outcomes[0].source == "Climbing Rope"


def test_an_empty_outcome_does_nothing():
    walked = position("").play("move e", "tile utopia").event()
    assert (walked.air, walked.limit, walked.view.turn, len(walked.map)) == (270, 330, 2, 2)


def test_no_event_comes_twice_until_the_deck_has_run_out():
    deck = [card("a", ""), card("b", ""), card("c", "draw an item")]
    walked = position(events=deck).play("move e", "tile utopia", "stop", "event b", "resolve")
    assert walked.play("move w", "stop").choices == ["event a", "event c"]
    walked.play("event c", "resolve", "item rope", "move e", "stop", "event a", "resolve")
    assert walked.play("move w", "stop").choices == ["event a", "event b", "event c"]


def test_one_item_may_be_picked_up_and_only_after_the_event():
    walked = carrying("rope", "candle").play("drop rope", "drop candle", "move w", "move e")
    assert walked.event().choices == ["take rope", "take candle", "leave"]
    walked.play("take candle")
    assert (walked.items, walked.view.phase) == (["candle"], "moving")
    assert [item.id for item in walked.tile("utopia").items] == ["rope"]


def test_picking_up_is_from_the_tile_where_the_event_leaves_the_explorer():
    walked = carrying("rope", then=["move one"]).play("drop rope", "move w", "move e")
    assert walked.event("move w").view.phase == "moving"
    walked = carrying("rope", then=["move one"]).play("drop rope", "move w")
    assert walked.event("move e").choices == ["take rope", "leave"]


def test_a_storm_clears_paths_that_lead_nowhere_and_costs_no_air():
    walked = position("draw an item", start="korolev").play("move n", "tile arsia")
    walked.event("item guardian", "drop guardian", "leave")
    assert "storm" in walked.told
    assert (walked.map, walked.air, walked.view.tiles_left) == ({(0, -1): "arsia"}, 270, 23)
    assert walked.choices == ["move s"]


def test_a_storm_frees_an_explorer_who_has_no_step_even_on_the_ship():
    dead_ends = [{"id": f"end-{n}", "name": "End", "shape": "dead end"} for n in range(4)]
    walked = position(
        "return tiles, fill every side", start="end-0", tiles=[*only("tiles", "ship"), *dead_ends]
    )
    walked.play("move n", "tile ship").event()
    for number, side in enumerate("nesw"):
        walked.play(f"tile end-{number}", f"lay {side}")
    assert "storm" in walked.told
    assert list(walked.map.values()) == ["ship"]


def test_no_storm_comes_while_paths_lead_to_the_ship():
    walked = position(tiles=only("tiles", "hellas", "ship")).play("move e", "tile ship", "move w")
    assert "storm" not in walked.event().told


def test_with_no_legal_step_the_move_may_be_ended():
    tiles = only("tiles", "korolev", "arsia", "boreale", "ship", "ares", "gusev")
    walked = position("return tiles, draw an item", start="korolev", tiles=tiles)
    walked.play("move n", "tile arsia").event("item flare", "use flare")
    walked.play("tile ship", "tile ares", "lay ns", "tile boreale", "lay s", "tile gusev", "lay nw")
    assert walked.choices == ["stop"]


def test_the_expedition_is_lost_after_two_hundred_turns():
    deck = [card("wait", {"plain": outcome("skip move"), "outcomes": [UNUSED_FIND]})]
    walked = position(events=deck).play("move e", "tile utopia", "stop")
    for _ in range(199):
        walked.play("event wait", "resolve")
    assert (walked.view.turn, walked.ending) == (200, None)
    assert walked.play("event wait", "resolve").ending == ((), "out_of_time")
