import pytest

import spacetable
from benchmarks.mars_games import is_won, play
from tests.support.mars import carrying, outcome, position


def choice(level, walked, seed=0):
    return spacetable.bot(level, walked.game, seed).choose(walked.state, 0)


@pytest.mark.parametrize("level", ["gentle", "steady"])
def test_a_bot_takes_a_winning_step(level):
    walked = carrying("beetle", then=["place a tile"]).play("move w").event("tile ship", "place s")
    assert {choice(level, walked, seed) for seed in range(20)} == {"move s"}


def test_steady_stops_after_one_step_while_it_searches():
    assert choice("steady", position().play("move e", "tile utopia")) == "stop"


def test_steady_uses_air_that_it_carries_before_it_chokes():
    assert choice("steady", carrying("candle").pace(4)) == "use candle"


def test_steady_keeps_its_only_artifact_and_drops_a_tool():
    assert choice("steady", carrying("pickaxe", "mask")) == "drop pickaxe"


def test_steady_picks_the_better_outcome():
    outcomes = [outcome("lose air 1", ability="jets"), outcome("gain air 1", ability="radar")]
    drawn = position({"outcomes": outcomes}).play("move e", "tile utopia").draw()
    assert choice("steady", drawn) == "resolve radar"


def test_the_deck_is_a_fair_fight_and_each_bot_beats_the_one_below():
    game = spacetable.load("mars")
    random, gentle, steady = (
        sum(is_won(play(game, level, seed)) for seed in range(200))
        for level in ("random", "gentle", "steady")
    )
    assert 3 * random < steady
    assert random < gentle < steady
    assert 0.30 * 200 < steady < 0.55 * 200
