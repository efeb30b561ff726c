"""Our additions: the start in the ruins, and the score."""

import spacetable
from spacetable import Match
from tests.support.mars import only, position, ruins

WORTH = {item.id: item.worth for item in spacetable.load("mars").content.items if item.artifact}


def test_three_different_artifacts_are_drawn_on_to_the_first_tile():
    assert sorted(ruins().choices) == sorted(f"item {artifact}" for artifact in WORTH)
    assert len(ruins("mask", "shell").choices) == len(WORTH) - 2
    start = ruins("mask", "shell", "guardian")
    assert [item.id for item in start.tile("hellas").items] == ["mask", "shell", "guardian"]
    assert (start.items, start.air, start.view.turn) == ([], 300, 0)
    assert start.choices == ["take mask", "take shell", "take guardian", "leave"]


def test_the_camp_is_the_default_and_has_none():
    assert position().tile("hellas").items == []
    assert spacetable.load("mars").options.start == "camp"


def test_all_may_be_taken_and_then_the_first_turn_begins():
    start = ruins("glass-seed", "shell", "beetle").play("take shell", "take beetle")
    assert start.choices == ["take glass-seed", "leave"]
    start.play("take glass-seed")
    assert (start.view.turn, start.air, start.load) == (1, 300, 300)
    assert "use shell" in start.choices


def test_what_does_not_fit_costs_air_and_packing_goes_on():
    start = ruins("mask", "lantern", "shell").play("take mask", "take lantern")
    assert start.choices == ["drop mask", "drop lantern", "vent"]
    assert start.play("vent").air == 180
    assert start.choices == ["take shell", "leave"]


def test_what_is_put_back_is_not_offered_again_before_the_first_step():
    start = ruins("mask", "lantern", "shell").play("take mask", "take lantern", "drop mask")
    assert start.choices == ["take shell", "leave"]
    assert start.refusal("take mask") == "taken_already"


def test_what_is_left_can_be_fetched_later_and_one_at_a_time():
    walked = ruins("mask", "lantern", "shell").play("leave", "move e", "tile utopia", "move w")
    assert walked.event().choices == ["take mask", "take lantern", "take shell", "leave"]
    assert walked.play("take shell").view.turn == 2


def test_a_win_scores_the_worth_that_came_home():
    packed = ruins("mask", "glass-seed", "guardian").play("take mask", "take glass-seed", "leave")
    won = packed.play("move e", "tile ship")
    score = WORTH["mask"] + WORTH["glass-seed"]
    assert (won.ending, won.view.worth) == (((0,), "reached_ship"), score)
    assert won.game.catalogue().word(won.events[-1]).message.endswith(f"You score {score}.")


def test_a_loss_scores_nothing():
    packed = ruins("mask", "glass-seed", "guardian").play("take guardian", "vent", "leave")
    lost = packed.play("move e", "tile utopia").event().pace(2).play("move w")
    assert (lost.ending, lost.events[-1].params["score"]) == (((), "out_of_air"), 0)


def test_a_pack_without_worths_tells_of_no_score():
    items = [{**item, "worth": 0} for item in only("items", "mask", "shell", "beetle")]
    won = position("draw an item", items=items).play("move e", "tile ship").event("item shell")
    assert won.game.catalogue().word(won.events[-1]).message.endswith("Breathing Shell.")


def test_of_two_built_in_artifacts_the_heavier_is_worth_more():
    artifacts = [item for item in spacetable.load("mars").content.items if item.artifact]
    for one in artifacts:
        assert all(one.worth > other.worth > 0 for other in artifacts if one.weight > other.weight)


def test_a_game_from_the_ruins_replays():
    game = spacetable.load("mars", start="ruins")
    match, bot = Match(game, 3), spacetable.bot("steady", game, 3)
    while match.state.outcome is None:
        match.play(bot.choose(match.state, 0))
    assert spacetable.replay(match.record()).state.view(0) == match.state.view(0)
