"""Air against weight, and the cards that change them."""

import pickle

from tests.support.mars import carrying, only, outcome, position

ARMS = ("arms", "jets", "radar")
FILTERS = ("filters", "jets", "radar")


def test_a_load_exactly_at_the_limit_fits():
    walked = carrying("mask", then=["draw an item"]).play("move w").event("item beetle")
    assert (walked.load, walked.limit, walked.view.phase) == (360, 360, "moving")


def test_over_the_limit_the_player_drops_or_vents_exactly_the_excess():
    walked = carrying("guardian")
    assert walked.choices == ["drop guardian", "vent"]
    assert walked.offer("vent").label.params["minutes"] == 90
    walked.play("vent")
    assert (walked.air, walked.limit, walked.load) == (180, 420, 420)


def test_dropping_goes_on_until_the_load_fits():
    walked = carrying("candle", "balloon", "guardian").play("drop candle")
    assert walked.choices == ["drop balloon", "drop guardian", "vent"]
    assert walked.play("drop guardian").choices == ["take candle", "take guardian", "leave"]


def test_a_vent_that_would_kill_is_not_offered():
    walked = position("lose air 2, draw an item").play("move e", "tile utopia", "move w")
    assert walked.event("item guardian", "vent").air == 60
    walked = position("lose air 2, lose air 1, draw an item").play("move e", "tile utopia")
    assert walked.event("item guardian").choices == ["drop guardian"]
    assert walked.refusal("vent") == "vent_would_kill"


def test_venting_is_allowed_again_for_an_item_drawn_after_a_gain():
    walked = position("gain air 1, draw an item").play("move e", "tile utopia")
    assert walked.event("item guardian", "vent").air == 180


def test_a_heavy_item_may_be_picked_up_and_its_price_is_shown_first():
    walked = carrying("guardian").play("drop guardian")
    assert walked.offer("take guardian").label.params["excess_minutes"] == 90
    assert walked.play("take guardian", "vent").air == 180


def test_items_are_dropped_and_used_before_moving_and_not_between_steps():
    walked = carrying("candle", "rope")
    assert walked.choices[4:] == ["use candle", "drop candle", "drop rope"]
    assert walked.play("move w").choices == ["move n", "move e", "move s", "move w", "stop"]


def test_a_used_item_has_its_effects_and_returns_to_the_deck():
    walked = carrying("candle", then=["draw an item"])
    assert walked.offer("use candle").label.params["flow"] == "gains"
    walked.play("use candle")
    assert (walked.air, walked.items, walked.view.turn) == (330, [], 2)
    assert "stop" not in walked.choices
    assert "item candle" in walked.play("move w").event().choices


def test_using_up_an_artifact_that_is_needed_has_a_warning():
    assert carrying("shell").offer("use shell").warning.key == "needed_artifact"
    assert carrying("shell", "beetle").offer("use shell").warning is None


def test_an_item_is_used_at_most_once_a_turn():
    crate = {"id": "crate", "name": "Crate", "weight": 1, "use": ["draw an item"]}
    walked = carrying("crate", items=[crate, *only("items", "mask", "beetle", "lantern")])
    walked.play("use crate", "item crate")
    assert walked.refusal("use crate") == "used_already"
    assert "use crate" in walked.play("move w").event().choices


def test_filters_make_a_step_use_twenty_minutes():
    walked = position(suit=FILTERS).play("move e", "tile utopia")
    assert (walked.air, walked.limit) == (280, 320)


def test_filters_change_the_steps_of_events_and_not_losses_gains_or_venting():
    walked = position("move one, lose air 1, gain air 2, draw an item", suit=FILTERS)
    assert walked.play("move e", "tile utopia").event("move w").air == 280 - 20 - 60 + 120
    assert walked.play("item guardian", "vent").air == 320 - (420 - 280)


def test_with_filters_twenty_minutes_is_death():
    walked = position("lose air 2, lose air 2", suit=FILTERS).play("move e", "tile utopia").event()
    assert walked.air == 40
    assert walked.play("move w").ending == ((), "out_of_air")


def test_mechanical_arms_carry_the_two_heaviest_items():
    walked = carrying("beetle", "guardian", "candle", "singing-stone", suit=ARMS)
    assert walked.load == 3 * 60
    weightless = [item.id for item in walked.view.items if item.weightless]
    assert weightless == ["guardian", "singing-stone"]


def test_losing_the_arms_makes_their_load_count():
    walked = carrying("guardian", then=["discard ability arms"], suit=ARMS).play("move w").event()
    assert walked.choices == ["drop guardian", "vent"]


def test_an_item_that_gives_an_ability_gives_its_power():
    mask = {"id": "gas-mask", "name": "Gas Mask", "weight": 1, "ability": "filters"}
    walked = carrying("gas-mask", items=[mask, *only("items", "mask", "beetle", "lantern")])
    assert walked.play("move w").air == 250


def test_the_buggy_weighs_nothing_and_carries_one_more_item_than_the_arms():
    assert carrying("buggy", "guardian", "beetle").load == 2 * 60
    assert carrying("buggy", "guardian", "mask", "lantern", "beetle", suit=ARMS).load == 2 * 60


def test_the_buggy_gives_one_free_step_a_turn_after_an_ordinary_one():
    walked = carrying("buggy")
    assert walked.refusal("drive w") == "walk_first"
    walked.play("move w", "drive n", "tile meridiani")
    assert (walked.place, walked.air, walked.limit) == ("meridiani", 240, 360)
    assert walked.refusal("drive s") == "drove_already"
    assert walked.play("move s").choices[0].startswith("event")


def test_the_buggys_step_may_follow_two_ordinary_ones_or_be_left_out():
    walked = carrying("buggy").play("move w", "move e")
    assert walked.choices == ["drive n", "drive e", "drive s", "drive w", "stop"]
    assert walked.event().view.items[0].trips_left == 3


def driven_twice(*items, then=()):
    walked = carrying("buggy", *items, then=["", "", *then])
    return walked.play("move w", "drive e").event().play("move w", "drive e").event()


def test_after_its_third_use_the_buggy_returns_to_the_deck_and_its_uses_reset():
    walked = driven_twice(then=["draw an item"])
    assert walked.view.items[0].trips_left == 1
    assert walked.play("move w", "drive e").items == []
    assert walked.event("item buggy").view.items[0].trips_left == 3


def test_the_buggys_third_use_makes_its_load_count_before_the_ship_does():
    walked = driven_twice("guardian", "beetle").play("move w", "drive n", "tile ship")
    assert walked.ending is None
    assert walked.choices == ["drop guardian", "drop beetle", "vent"]
    assert walked.play("drop guardian").ending == ((0,), "reached_ship")


def test_a_dropped_buggy_keeps_its_uses():
    walked = driven_twice().play("drop buggy", "move w", "move e").event("take buggy")
    assert walked.view.items[0].trips_left == 1


def test_a_buggy_on_a_lost_tile_has_its_uses_reset():
    walked = driven_twice(then=["return tiles, draw an item"]).play("drop buggy", "move w")
    assert walked.event("item buggy").view.items[0].trips_left == 3


def test_a_choice_of_outcomes_shows_each_cost_and_warns_of_a_fatal_one():
    outcomes = [
        outcome("place a tile and move, gain air 1", ability="jets"),
        outcome("lose air 2, lose air 2, lose air 1", ability="radar"),
    ]
    drawn = position({"outcomes": outcomes}).play("move e", "tile utopia").draw()
    safe, fatal = drawn.offer("resolve jets"), drawn.offer("resolve radar")
    assert (safe.label.params["flow"], safe.label.params["minutes"]) == ("gains", 30)
    assert (safe.warning, fatal.warning.key) == (None, "fatal")


def test_a_drive_uses_a_trip_also_in_a_state_that_was_sent_to_another_process():
    driving = carrying("buggy").play("move w", "drive n")
    sent = pickle.loads(pickle.dumps(driving.state))
    assert sent.after("tile meridiani").buggy_trips == driving.state.buggy_trips + 1
