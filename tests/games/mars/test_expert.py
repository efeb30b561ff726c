"""The expert's choices and the coach's chances. `benchmarks.mars_expert` measures how good."""

import pickle
from statistics import fmean

import pytest

import spacetable
from spacetable.bots.lookahead import Lookahead
from spacetable.games.mars.coach import MarsCoach
from spacetable.games.mars.features import NAMES, features
from spacetable.games.mars.search_evaluator import MarsEvaluator, fitted_network
from tests.support.mars import Position, carrying, only, outcome, position


def choice(walked):
    return spacetable.bot("expert", walked.game, 0).choose(walked.state, 0)


def chance(walked, action=None):
    state = walked.state.copy()
    if action:
        state.apply(action)
    return MarsCoach(walked.game).win_chances(state)[0]


def real_game(*actions, suit=("jets", "radar", "drone")):
    """With the built-in events."""
    game = spacetable.load("mars")
    return Position(game).play(*(f"ability {one}" for one in suit), "tile hellas", *actions)


def test_the_weights_were_fitted_to_the_present_features():
    assert fitted_network().features == NAMES
    assert len(features(position().state)) == len(NAMES)


def test_the_expert_sees_a_win_two_steps_away():
    walked = carrying("beetle", then=["place a tile"]).play("move w").event("tile ship", "place s")
    walked.play("move n", "tile meridiani").event()
    assert choice(walked) == "move s"
    assert chance(walked) == pytest.approx(1, abs=1e-4)


def test_the_expert_sees_that_an_item_gives_it_the_air_to_get_home():
    walked = carrying("beetle", "candle", then=["place a tile"])
    walked.play("move w", "move e").event("tile ship", "place s").pace(3)
    assert walked.air == 30
    assert choice(walked) == "use candle"
    assert chance(walked) == pytest.approx(1, abs=1e-4)
    assert chance(walked, "move s") == 0


def test_the_expert_takes_the_outcome_that_gives_air():
    outcomes = [outcome("lose air 1", ability="jets"), outcome("gain air 1", ability="radar")]
    drawn = position({"outcomes": outcomes}).play("move e", "tile utopia").draw()
    assert choice(drawn) == "resolve radar"


def test_the_expert_keeps_its_only_artifact():
    walked = real_game("move e", "tile utopia", "stop", "event old-camp", "resolve")
    assert choice(walked.play("item rope", "item beetle")) == "drop rope"


def test_the_expert_explores_on_when_steps_are_free():
    walked = real_game("move e", "tile utopia", "stop", "event long-dune", "resolve")
    walked.play("move e", "tile meridiani")
    assert choice(walked) in ("move n", "move e", "move s")


def test_a_position_is_worth_what_the_hint_leads_to():
    walked = real_game("move e", "tile gale")
    hint = MarsCoach(walked.game).advise(walked.state, 0)
    after = {action: chance(walked, action) for action in walked.choices}
    assert chance(walked) == pytest.approx(max(after.values()), abs=1e-5)
    assert chance(walked) == pytest.approx(after[hint], abs=1e-5)


def test_luck_averages_out_over_the_events():
    walked = real_game("move e", "tile korolev", "stop")
    after = [chance(walked, event) for event in walked.choices]
    assert max(after) - min(after) > 0.15
    assert fmean(after) == pytest.approx(chance(walked), abs=0.04)


def test_an_artifact_raises_the_chances_and_lost_air_lowers_them():
    def after(event, *then):
        return chance(real_game("move e", "tile utopia", "stop", event, "resolve", *then))

    nothing, found = after("event blue-sunset"), after("event stone-garden", "item beetle")
    assert found > nothing + 0.1
    # The same find, for an hour of air.
    assert after("event stragglers", "item beetle") < found - 0.05


def test_thinking_repeats_in_another_process_and_leaves_the_position_alone():
    walked = carrying("balloon", "beetle")
    before, expert = walked.view, spacetable.bot("expert", walked.game, 0)
    twin, state = pickle.loads(pickle.dumps((expert, walked.state)))
    assert twin.choose(state, 0) == expert.choose(walked.state, 0)
    assert MarsCoach(walked.game).win_chances(state) == [chance(walked)]
    assert walked.view == before


def test_the_search_keeps_to_its_budget_with_an_outlandish_pack():
    shapes = ["crossing", "fork", "bend", "straight"] * 24
    tiles = [{"id": f"t{n}", "name": "T", "shape": shape} for n, shape in enumerate(shapes)]
    use = ["draw an item", "fill every side", "rearrange tiles", "draw an item", "move two free"]
    items = [
        {"id": f"i{n}", "name": "I", "weight": 0, "artifact": True, "use": use} for n in range(99)
    ]
    walked = carrying(
        *(f"i{n}" for n in range(6)),
        tiles=[*only("tiles", "ship", "hellas", "utopia"), *tiles],
        items=items,
    )
    search = Lookahead(MarsEvaluator())
    assert search.best(walked.state) in walked.choices
    assert 100 < search.nodes <= MarsEvaluator().budget(walked.state)
