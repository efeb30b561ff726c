"""A review's chances follow the level and the pack. `benchmarks.mars_chances` measures them."""

import tomllib
from statistics import fmean

import pytest

import spacetable
from spacetable import Match


def opening_chance(game):
    reviews = [spacetable.review(Match(game, seed).record()) for seed in range(25)]
    return fmean(review.points[0].chances[0] for review in reviews), reviews[0].method.message


@pytest.mark.parametrize(("level", "won"), [("easy", 0.83), ("standard", 0.63), ("hard", 0.14)])
def test_a_game_opens_at_about_the_rate_at_which_the_expert_wins(level, won):
    chance, _ = opening_chance(spacetable.load("mars", difficulty=level))
    assert chance == pytest.approx(won, abs=0.06)


def test_a_pack_in_which_no_artifact_can_be_lifted_gives_next_to_no_chance():
    pack = tomllib.loads(spacetable.load("mars").default_pack())
    pack["abilities"] = [{**card, "power": None} for card in pack["abilities"]]
    pack["items"] = [{**card, "weight": 20, "buggy": False} for card in pack["items"]]
    chance, method = opening_chance(spacetable.load("mars", content=pack))
    assert chance < 0.03
    assert "quick games with yours" in method
