"""Each effect of the table, and what it does when it cannot be carried out."""

import pytest

from tests.support.mars import carrying, only, position

THREE_ARTIFACTS = only("items", "glass-seed", "beetle", "shell")


def struck_by(effects, *later, **set_up):
    """On utopia, east of hellas, with 270 minutes of air, as the card begins to act."""
    return position(effects, *later, **set_up).play("move e", "tile utopia").event()


def test_discard_all_returns_every_item_to_the_deck():
    walked = carrying("rope", "beetle", then=["discard all items, draw an item"])
    walked.play("move w").event()
    assert walked.items == []
    assert len(walked.choices) == 16


def test_discard_one_is_the_players_pick_and_returns_to_the_deck():
    walked = carrying("rope", "beetle", then=["discard an item, draw an item"]).play("move w")
    assert walked.event().choices == ["discard rope", "discard beetle"]
    assert walked.play("discard rope").items == ["beetle"]
    assert "item rope" in walked.choices
    assert walked.tile("hellas").items == []


@pytest.mark.parametrize("effect", ["discard an item", "discard all items"])
def test_with_no_item_nothing_is_discarded(effect):
    assert struck_by(effect).view.turn == 2


def test_a_discarded_ability_is_gone_and_an_item_that_gives_it_stays():
    suit = ("grapple", "jets", "radar")
    events = ["discard ability grapple, discard ability grapple, discard ability radio"]
    walked = carrying("rope", then=events, suit=suit).play("move w").event()
    assert [ability.id for ability in walked.view.abilities] == ["jets", "radar"]
    assert walked.items == ["rope"]
    assert walked.told.count("lost_ability") == 1


def test_a_drawn_item_is_kept_and_weight_is_settled_before_the_next_effect():
    walked = struck_by("draw an item, lose air 1").play("item guardian")
    assert (walked.air, walked.choices) == (270, ["drop guardian", "vent"])
    assert walked.play("vent").air == 120


def test_an_empty_item_deck_gives_nothing():
    walked = struck_by(", ".join(["draw an item"] * 4), items=THREE_ARTIFACTS)
    assert walked.play("item beetle", "item shell", "item glass-seed").view.turn == 2


def test_a_tile_is_drawn_and_placed_where_the_player_picks_with_paths_joined():
    walked = struck_by("place a tile").play("tile gusev")
    assert walked.choices == ["place n", "place e", "place s"]
    assert walked.play("place s").choices == ["lay ne", "lay nw"]
    walked.play("lay ne")
    assert (walked.map[1, 1], walked.place, walked.air) == ("gusev", "utopia", 270)


def test_with_one_open_path_the_tile_goes_there():
    walked = position("place a tile").play("move e", "tile ares").event("tile korolev")
    assert walked.map[2, 0] == "korolev"


@pytest.mark.parametrize("effect", ["place a tile", "place a tile and move"])
def test_no_tile_is_drawn_without_an_open_path_or_a_stack(effect):
    walked = position(effect).play("move e", "tile korolev").event()
    assert (walked.view.turn, walked.air, walked.view.tiles_left) == (2, 270, 22)
    walked = position(effect, tiles=only("tiles", "hellas", "ship")).play("move e", "tile ship")
    assert (walked.event().view.turn, walked.air) == (2, 270)


def test_place_and_move_uses_a_steps_air_and_brings_no_second_event():
    walked = struck_by("place a tile and move").play("tile meridiani", "place n")
    assert (walked.place, walked.air, walked.limit) == ("meridiani", 240, 360)
    assert walked.view.phase == "moving"


def test_filling_puts_a_tile_on_every_empty_side_turned_at_random_joined_or_not():
    walked = position("fill every side").play("move e", "tile korolev").event("tile gusev")
    assert walked.state.chances() == [(f"lay {paths}", 1) for paths in ("ne", "es", "sw", "nw")]
    walked.play("lay ne", "tile ship", "tile ares", "lay ew")
    assert walked.map == {
        (0, 0): "hellas",
        (1, 0): "korolev",
        (1, -1): "gusev",
        (2, 0): "ship",
        (1, 1): "ares",
    }
    assert walked.choices == ["move w"]


def test_filling_stops_when_the_stack_is_empty():
    walked = struck_by("fill every side", tiles=only("tiles", "hellas", "utopia", "ship"))
    assert (len(walked.play("tile ship").map), walked.view.turn) == (3, 2)


def test_a_gain_resets_the_limit_to_ten_less_the_air():
    walked = struck_by("lose air 2, gain air 1")
    assert (walked.air, walked.limit) == (210, 390)


def test_a_gain_stops_at_the_full_tank():
    walked = struck_by("gain air 9")
    assert (walked.air, walked.limit) == (570, 30)


def test_a_gain_forces_an_artifact_down_and_cannot_be_vented():
    walked = carrying("singing-stone", then=["gain air 2"]).play("move w").event()
    assert (walked.air, walked.choices) == (360, ["drop singing-stone"])
    assert walked.refusal("vent") == "no_vent_after_gain"
    walked.play("drop singing-stone")
    assert [item.id for item in walked.tile("hellas").items] == ["singing-stone"]
    assert walked.play("take singing-stone", "vent").air == 300


def test_the_player_picks_what_a_gain_forces_down():
    walked = carrying("lantern", "rope", then=["gain air 2"]).play("move w").event()
    assert walked.choices == ["drop lantern", "drop rope"]


@pytest.mark.parametrize(("hours", "air"), [(1, 210), (2, 150)])
def test_lost_air_leaves_the_limit_where_it_is(hours, air):
    walked = struck_by(f"lose air {hours}")
    assert (walked.air, walked.limit) == (air, 330)


def test_a_loss_to_thirty_minutes_is_survived_and_a_greater_one_kills_before_any_gain():
    assert struck_by("lose air 2, lose air 2").ending is None
    assert struck_by("lose air 2, lose air 2, lose air 1, gain air 5").ending == ((), "out_of_air")


def test_two_free_moves_are_compulsory_on_placed_tiles_and_bring_no_second_event():
    walked = struck_by("move two free")
    assert walked.choices == ["move w"]
    assert walked.refusal("move n") == "placed_tiles_only"
    assert walked.play("move w").choices == ["move e"]
    walked.play("move e")
    assert (walked.air, walked.limit, walked.view.turn) == (270, 330, 2)


def test_the_first_of_two_free_moves_can_win():
    walked = carrying("beetle", then=["place a tile, move two free"]).play("move w")
    assert walked.event("tile ship", "place n", "move n").ending == ((0,), "reached_ship")


def test_moving_one_uses_a_steps_air():
    walked = struck_by("move one")
    assert walked.choices == ["move w"]
    assert (walked.play("move w").air, walked.limit, walked.view.turn) == (240, 360, 2)


@pytest.mark.parametrize("effect", ["move one", "move two free"])
def test_with_no_placed_neighbour_the_explorer_stays(effect):
    walked = struck_by(f"return tiles, {effect}")
    assert (walked.place, walked.air, walked.view.turn) == ("utopia", 270, 2)


def test_a_free_turn_covers_both_steps_and_does_not_stack():
    walked = struck_by("free turn, free turn").play("move w", "move e")
    assert (walked.air, walked.limit) == (270, 330)
    assert walked.event().play("move w").air == 240


def test_events_still_take_air_in_a_free_turn():
    walked = struck_by("free turn", "move one, lose air 1").play("move w").event("move e")
    assert walked.air == 270 - 30 - 60


def test_a_free_turn_outlasts_a_skipped_move():
    assert struck_by("free turn, skip move").event().play("move w").air == 270


def test_returning_tiles_leaves_only_this_one_and_sends_their_items_to_the_deck():
    walked = carrying("rope", "beetle", then=["return tiles, draw an item"])
    walked.play("drop rope", "move w").event()
    assert (walked.map, walked.view.tiles_left) == ({(0, 0): "hellas"}, 23)
    assert "item rope" in walked.choices


def test_rearranged_tiles_land_at_random_each_joined_to_a_placed_one():
    walked = carrying("rope", then=["rearrange tiles, draw an item"])
    walked.play("drop rope", "move n", "tile gusev", "lay sw").event()
    assert walked.state.chances() == [("tile hellas", 1), ("tile utopia", 1)]
    assert walked.play("tile utopia").choices == ["spot 0 1", "spot -1 0"]
    walked.play("spot -1 0", "tile hellas")
    assert walked.choices == ["spot 0 1", "spot -1 -1", "spot -1 1", "spot -2 0"]
    walked.play("spot -2 0")
    assert walked.map == {(1, -1): "gusev", (0, -1): "utopia", (-1, -1): "hellas"}
    assert "item rope" in walked.choices


def test_a_rearranged_tile_is_turned_at_random_among_the_ways_that_join():
    walked = position("rearrange tiles", start="gusev").play("move e", "tile korolev")
    assert walked.event("tile gusev", "spot -1 0").choices == ["lay ne", "lay es"]
    assert walked.state.actors == ()


def test_rearranged_tiles_that_fit_nowhere_return_to_the_stack():
    walked = position("rearrange tiles, draw an item", start="korolev")
    walked.play("move n", "tile utopia", "move n", "tile arsia").event("tile korolev", "spot 0 1")
    assert (sorted(walked.map.values()), walked.view.tiles_left) == (["arsia", "korolev"], 22)


def test_a_retreat_uses_a_steps_air_and_loses_the_tile_and_its_items():
    walked = carrying("rope", then=["retreat, draw an item"]).play("drop rope", "move w", "move e")
    walked.event()
    assert (walked.map, walked.air, walked.limit) == ({(0, 0): "hellas"}, 180, 420)
    assert "item rope" in walked.choices
    assert "tile utopia" in walked.play("item rope", "move e").choices


@pytest.mark.parametrize(
    ("first", "chance"),
    [("retreat", []), ("return tiles", []), ("rearrange tiles", ["tile hellas", "spot -1 0"])],
)
def test_nothing_happens_on_a_retreat_once_the_previous_tile_is_forgotten(first, chance):
    once = struck_by(first).play(*chance)
    twice = struck_by(f"{first}, retreat").play(*chance)
    assert (twice.map, twice.place, twice.air) == (once.map, once.place, once.air)


def test_a_storm_forgets_the_previous_tile():
    retreat = {"id": "yoyo", "name": "Yo-yo", "weight": 1, "use": ["retreat"]}
    walked = position("draw an item", start="korolev", items=[retreat, *THREE_ARTIFACTS])
    walked.play("move n", "tile arsia").event("item yoyo", "use yoyo")
    assert (walked.place, walked.air, walked.told[-1]) == ("arsia", 270, "no_way")


def test_a_skipped_move_uses_no_air_and_opens_with_another_event_here():
    walked = struck_by("skip move")
    assert (walked.view.turn, walked.choices[0]) == (2, "event card-1")
    assert (walked.event().place, walked.air, walked.view.phase) == ("utopia", 270, "moving")


def test_an_item_may_be_picked_up_before_a_skipped_move():
    walked = struck_by("draw an item, skip move").play("item guardian", "drop guardian")
    assert walked.play("leave").choices[0] == "event card-1"
