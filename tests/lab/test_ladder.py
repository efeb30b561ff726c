from itertools import combinations
from math import comb, log10

import numpy as np
import pytest

from spacetable import SetupError, lab
from spacetable.lab.ladder_tables import remarks
from spacetable.lab.ratings import Ratings


def points(chance):
    return 400 * log10(chance / (1 - chance))


def chance(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def table(strengths, wins_of):
    wins = np.zeros((len(strengths), len(strengths)))
    for one, other in combinations(range(len(strengths)), 2):
        wins[one, other] = wins_of(100, chance(strengths[one] - strengths[other]))
        wins[other, one] = 100 - wins[one, other]
    return wins


def test_the_ratings_are_those_that_gave_the_wins():
    strengths = [0, 350, -120, 80]
    rated = Ratings(table(strengths, lambda games, share: games * share))
    assert [rated.lead(one, 0).points for one in range(4)] == pytest.approx(strengths, abs=0.1)
    assert rated.ranking() == [1, 3, 0, 2]


def test_about_nineteen_intervals_in_twenty_hold_the_true_lead():
    random, trials = np.random.default_rng(1), 60
    leads = [Ratings(table([0, 150, 500], random.binomial)).lead(2, 0) for _ in range(trials)]
    held = np.mean([lead.low <= 500 <= lead.high for lead in leads])
    assert held == pytest.approx(0.95, abs=2.5 * (0.95 * 0.05 / trials) ** 0.5)
    spread = np.std([lead.points for lead in leads])
    widths = np.mean([lead.high - lead.low for lead in leads])
    assert widths == pytest.approx(2 * 1.96 * spread, rel=0.25)


@pytest.mark.thorough
def test_so_they_do_when_every_likely_result_is_weighed_by_its_chance():
    def chances_of_each_count(lead):
        share = chance(lead)
        return [comb(100, wins) * share**wins * (1 - share) ** (100 - wins) for wins in range(101)]

    chances = np.einsum("a,b,c", *map(chances_of_each_count, (-150, -500, -350)))
    held = missed = 0
    for a, b, c in np.argwhere(chances > 1e-5):
        lead = Ratings([[0, a, b], [100 - a, 0, c], [100 - b, 100 - c, 0]]).lead(2, 0)
        if lead.low <= 500 <= lead.high:
            held += chances[a, b, c]
        else:
            missed += chances[a, b, c]
    assert held > 0.94
    assert missed > 0.04


def test_a_clean_sweep_gives_the_exact_bound_and_leaves_the_others_ratings_alone():
    lead = Ratings([[0, 50], [0, 0]]).lead(0, 1)
    assert (lead.points, lead.high) == (None, None)
    assert lead.low == pytest.approx(points(0.025 ** (1 / 50)), abs=0.2)
    rated = Ratings([[0, 50, 50], [0, 0, 30], [0, 20, 0]])
    assert rated.lead(1, 2) == Ratings([[0, 30], [20, 0]]).lead(0, 1)
    assert (rated.lead(1, 0).low, rated.lead(1, 0).high) == (None, -rated.lead(0, 1).low)


def test_a_bot_that_never_lost_to_another_is_rated_through_a_third():
    lead = Ratings([[0, 45, 50], [5, 0, 45], [0, 5, 0]]).lead(0, 2)
    assert 0 < lead.low < lead.points < lead.high


def test_a_race_has_a_ladder_in_which_each_pair_has_dice_of_its_own():
    played, bots = [], {"slow": "gentle", "a": "expert", "b": "expert"}
    found = lab.ladder("star-count", bots, seed=1, games=10, anchor="a", listeners=[played.append])
    assert [[bot.name for bot in one.bots] for one in found.pairings] == [
        *(["slow", "a"], ["slow", "b"], ["a", "b"])
    ]
    assert [first.length for first, _, _ in played] != [second.length for _, second, _ in played]
    last = found.ratings[-1]
    assert (last.name, last.points, last.low, last.high < 0) == ("slow", None, None, True)
    assert any("won every game" in remark for remark in remarks(found))


def test_in_a_game_for_one_a_rating_is_the_odds_of_winning():
    bots = ["steady", lambda state, seat, random: random.choice(state.legal(seat))]
    found = lab.ladder("mars", bots, seed=1, games=30, options={"difficulty": "easy"})
    best, (steady,) = found.ratings[0], found.pairings[0].bots
    assert (found.anchor, [one.name for one in found.ratings]) == (None, ["steady", "lambda"])
    assert best.points == pytest.approx(points(steady.wins), abs=0.1)
    assert (chance(best.low), chance(best.high)) == pytest.approx(
        (steady.low, steady.high), abs=0.03
    )


def test_games_that_are_cut_off_rate_nobody():
    found = lab.ladder("sos", ["random", "gentle"], seed=1, games=2, most_steps=20)
    lead = found.ratings[0].lead
    assert (lead.points, lead.low, lead.high) == (None, None, None)
    assert "2 games were cut off" in [*remarks(found)][-1]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"bots": ["steady"]}, "from 2 to 20 bots"),
        ({"bots": ["steady", "steady"]}, "each of them once"),
        ({"bots": {str(number): "steady" for number in range(21)}}, "from 2 to 20 bots"),
        ({"bots": "steady,gentle"}, "as a list"),
        ({"bots": ["steady", 7]}, "is no bot"),
        ({"anchor": "level-1"}, "not on the ladder"),
    ],
)
def test_a_bad_ladder_is_refused(fields, words):
    with pytest.raises(SetupError, match=words):
        lab.ladder("sos", seed=1, **fields)
