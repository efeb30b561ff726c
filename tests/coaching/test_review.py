from itertools import pairwise
from statistics import mean

import pytest

import spacetable
from spacetable import Match, SetupError, review
from spacetable.coaching import turn_review
from tests.support import games, sos
from tests.support.dice import Race
from tests.support.games import finished, record_of


@pytest.mark.parametrize("game", [game for game in spacetable.game_ids() if game != "emotions"])
def test_a_review_charts_the_game_and_picks_its_three_largest_swings(game):
    match = finished(game, "gentle")
    found = review(match.record())
    steps = [point.step for point in found.points]
    assert steps == sorted(set(steps))
    assert steps[-1] == len(match.moves)
    winners = match.state.outcome.winners
    assert [chance > 0 for chance in found.points[-1].chances] == [
        seat in winners for seat in range(match.game.players)
    ]
    for point in found.points:
        assert all(0 <= chance <= 1 for chance in point.chances)
        assert game == "mars" or sum(point.chances) == pytest.approx(1)
    swings = sorted(abs(b.chances[0] - a.chances[0]) for a, b in pairwise(found.points))
    moments = found.turning_points
    assert sorted(abs(moment.after - moment.before) for moment in moments) == pytest.approx(
        swings[-3:]
    )
    assert [moment.start for moment in moments] == sorted(moment.start for moment in moments)
    assert found.exact == (game == "between-us") == ("exact," in found.method.message)


def test_mission_emotions_has_no_review():
    with pytest.raises(SetupError, match="no review"):
        review(finished("emotions").record())


def test_a_game_that_has_not_begun_has_no_turning_points():
    found = review(Match(spacetable.load("sos"), seed=1).record())
    assert (len(found.points), found.turning_points, found.lessons) == (1, [], [])


def test_a_roll_is_luck_and_walking_away_from_a_card_is_a_choice_with_a_better_move():
    game = sos.position("roll", "die 2", "move B 11", "move B 14", cards=("BC", "AG"))
    roll, walk = review(record_of(game)).turning_points
    assert (roll.cause, roll.better, walk.cause, walk.seat) == ("luck", None, "choice", 0)
    assert walk.after < walk.before
    assert walk.better.played.action == "move B 11"
    assert walk.better.hint.offer.action in {"move B 3", "move C 2"}
    assert walk.better.chance > walk.after + 0.1


def test_a_better_move_starts_where_the_expert_would_first_have_differed():
    game = sos.position("roll", "die 2", cards=("AC", "EG"))
    first = spacetable.hint(game.game, game.state, 0).offer.action
    back = "move A 1" if first.startswith("move A") else "move C 3"
    better = review(record_of(game.play(first, back))).turning_points[-1].better
    assert (better.step, better.played.action) == (len(game.moves) - 1, back)


def test_the_exact_chances_start_at_the_solved_odds_and_best_play_loses_nothing():
    match = finished("between-us", "expert", seed=3)
    found = review(match.record())
    assert sorted(found.points[0].chances) == pytest.approx(sorted(match.game.solve().figures.wins))
    assert {moment.cause for moment in found.turning_points} == {"luck"}
    assert found.lessons == []


def test_only_so_much_of_a_very_long_game_is_looked_at(monkeypatch):
    monkeypatch.setattr(turn_review, "LOOKED_AT_CLOSELY", 10)
    monkeypatch.setattr(turn_review, "LOOKED_AT_BRIEFLY", 5)
    found = review(finished("sos").record())
    assert 12 < len(found.points) <= 16
    assert 10 < found.close_from <= found.turning_points[0].start


@pytest.mark.parametrize(
    ("options", "best_mean"), [({}, 63.03314), ({"order": "ascending"}, 6 * 11.92670)]
)
def test_a_whole_star_count_is_held_against_the_exact_mean(options, best_mean):
    match = finished("star-count", "expert", **options)
    (winner,) = match.state.outcome.winners
    throws = review(match.record()).throws[winner]
    assert throws.taken == sum(m.seat == winner and "roll" in m.action for m in match.moves)
    assert (throws.best_mean, throws.by_choice) == pytest.approx((best_mean, 0), abs=1e-4)


def test_best_play_is_on_average_no_luckier_than_the_mean_though_its_tries_are_cut_short():
    reviews = (review(finished("flip-out", "expert", seed).record()) for seed in range(6))
    throws = [own for found in reviews for own in found.throws]
    assert mean(own.best_mean for own in throws) == pytest.approx(
        mean(t.taken for t in throws), rel=0.12
    )


def test_throwing_three_of_a_kind_away_loses_a_token_by_choice():
    race = Race("rocket-roll").do(0, "start").throw(0, 4441).throw(0, 1236).score(1, 2)
    found = review(record_of(race))
    (moment,) = found.turning_points
    assert (moment.cause, moment.seat, moment.before) == ("choice", 0, pytest.approx(0.5))
    assert (moment.better.hint.offer.action, moment.better.step) == ("roll 4", 6)
    assert moment.events[0].message == "Player 1 had 4, 4, 4, 1, and threw them all again."
    assert moment.better.throws_saved == pytest.approx(9.70629 - 6, abs=1e-4)
    assert found.throws[0].by_choice == moment.better.throws_saved


def test_a_token_from_one_throw_is_luck_and_a_scramble_is_speed():
    lucky = Race("rocket-roll").do(0, "start").throw(0, 1236).score(1, 2)
    scramble = Race("space-race").do(0, "start").score(0, 2).do(1, "grab")
    moments = [review(record_of(race)).turning_points[0] for race in (lucky, scramble)]
    assert [(moment.cause, moment.seat) for moment in moments] == [("luck", 1), ("speed", 0)]
    # The loser of the first letter must now win five of the next eight scrambles.
    assert moments[1].after == pytest.approx((56 + 28 + 8 + 1) / 256)


def test_a_review_always_comes_out_the_same(tmp_path):
    record = games.with_a_slip().record()
    record.write(tmp_path / "game.json")
    assert review(tmp_path / "game.json") == review(record)


def test_each_seats_best_moment_is_a_choice_of_its_own_that_scored():
    match = finished("sos", "gentle")
    best = review(match.record()).best
    assert [(one.seat, one.cause) for one in best] == [(0, "choice"), (1, "choice")]
    for one in best:
        scorers = [event.params["seat"] for event in one.events if event.key == "scored"]
        assert scorers == [one.seat] == [match.moves[one.start].seat]


def test_in_a_race_whoever_gained_nothing_is_told_of_no_best_moment():
    race = Race("rocket-roll").do(0, "start").score(0, 4)
    assert [best.seat for best in review(record_of(race)).best] == [0]
