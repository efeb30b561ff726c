import tracemalloc

import pytest

import spacetable
from spacetable import SetupError
from spacetable.coaching import replay_of
from spacetable.engine.intervals import wilson
from spacetable.games import GAMES
from spacetable.lab import Plan, running, simulate
from spacetable.lab.tables import remarks, sections
from tests.support import sos
from tests.support.between_us import track


def run(game, bots, games, seed=1, **fields):
    """The study, and each game's results."""
    played = []
    plan = Plan.of(game, bots.split(","), seed=seed, **fields)
    return simulate(plan, games, listeners=[played.append], keeps_records=True), played


@pytest.mark.parametrize("game", spacetable.game_ids())
def test_every_game_is_simulated_to_records_that_replay_and_figures_that_have_words(game):
    level = "random" if game == "emotions" else "gentle"
    study, played = run(game, ",".join([level] * spacetable.load(game).box.max_players), 3)
    records = [results[0].record for results in played]
    assert len({record.moves for record in records}) == 3
    assert replay_of(records[0]).outcome == records[0].outcome is not None
    for seat, rate in enumerate(study.seats):
        wins = sum(
            (seat in one.outcome.winners) / (len(one.outcome.winners) or 1) for one in records
        )
        assert (rate.wins, rate.low, rate.high) == pytest.approx((wins / 3, *wilson(wins, 3)))
    assert study.steps.mean == sum(len(record.moves) for record in records) / 3
    assert study.length.mean > 0
    assert study.figures
    assert all(section.rows for section in sections(study))


def test_seats_are_rotated_and_wins_follow_the_bot():
    study, played = run("sos", "steady,random,random", 6)
    assert [results[0].record.names.index("Bolt") for results in played] == [0, 2, 1] * 2
    assert (study.bots[0].name, study.bots[0].wins) == ("steady", 1)
    assert [seat.wins for seat in study.seats] == [1 / 3] * 3


def test_games_that_are_cut_off_are_counted_apart():
    study, played = run("sos", "steady,steady", 12, most_steps=75)
    finished = [result for (result,) in played if result.record.outcome]
    assert 0 < study.truncated == 12 - len(finished) < study.games == 12
    assert sum(seat.wins for seat in study.seats) == pytest.approx(len(finished) / 12)
    assert study.steps.mean == pytest.approx(sum(one.steps for one in finished) / len(finished))
    assert f"{study.truncated} of 12 games were cut off" in next(remarks(study))


@pytest.mark.parametrize("game", ["sos", "flip-out"])
def test_when_every_game_is_cut_off_nobody_wins_and_there_is_no_mean(game):
    study, played = run(game, "random,random", 2, most_steps=30)
    assert (study.truncated, study.length.mean, study.seats[0].wins) == (2, None, 0)
    assert spacetable.replay(played[0][0].record).state.outcome is None
    by_seat, _, means, _ = sections(study)
    assert (by_seat.rows[-1][0], by_seat.rows[-1][1][0].value) == ("Cut off", 1)
    assert means.text(means.rows[0][1][0]) == "none"


def test_a_sweep_plays_the_same_seeds_and_gives_paired_differences():
    study, played = run("between-us", "gentle,steady", 30, sweep=("overshoot", ["wrap", "stop"]))
    assert all(wrap.record.moves[:5] == stop.record.moves[:5] for wrap, stop in played)
    wrap, stop = study.variants
    alone = run("between-us", "gentle,steady", 30, options={"overshoot": "stop"})[0]
    assert (stop.seats, stop.length) == (alone.seats, alone.length)
    assert stop.difference.length.mean == pytest.approx(stop.length.mean - wrap.length.mean)
    assert stop.difference.bots[1].mean == pytest.approx(stop.bots[1].wins - wrap.bots[1].wins)


def test_an_option_that_changes_no_move_makes_no_difference_at_all():
    study, _ = run("emotions", "random", 10, sweep=("guide", [True, False]))
    length = study.variants[1].difference.length
    assert (length.low, length.high) == (0, 0)


def test_packs_can_be_swept():
    packs = [sos.pack(faces=["1", "comet1", "hole1"]), sos.pack(faces=["3", "comet3", "hole3"])]
    study, _ = run("sos", "steady,steady", 6, sweep=("content", packs))
    assert study.variants[1].difference.length.high < 0
    assert len(set(study.content_sha256)) == 2


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"bots": ["steady"]}, "not for 1 players"),
        ({"bots": ["steady", "clever"]}, "Its bots are: random"),
        ({"sweep": ("dice", ["6", "6"])}, "values that all differ"),
        ({"sweep": ("dice", [])}, "values that all differ"),
        ({"sweep": ("dice", ["6", "7"])}, "The choices are"),
        ({"sweep": ("dice", ["6"]), "options": {"dice": 6}}, "both swept and set"),
        ({"most_steps": 0}, "at least 1"),
    ],
)
def test_a_bad_plan_is_refused_before_any_game(fields, words):
    with pytest.raises(SetupError, match=words):
        Plan.of("between-us", **{"bots": ["random"] * 2, "seed": 1, **fields})


def test_a_game_is_the_same_alone_as_in_a_run_and_another_seed_gives_others():
    _, played = run("star-count", "steady,gentle", 3)
    assert run("star-count", "steady,gentle", range(3, 4))[1] == played[2:]
    assert not any(one in played for one in run("star-count", "steady,gentle", 3, seed=2)[1])


def test_a_bots_thinking_does_not_shift_the_dice():
    def dice(bots):
        moves = run("between-us", bots, 1, content=track("." * 20, "." * 10, "." * 10))[1][0][0]
        return [move.action for move in moves.record.moves if move.seat is None]

    first, second = sorted([dice("random,random"), dice("gentle,steady")], key=len)
    assert second[: len(first)] == first


def test_memory_does_not_grow_with_the_games(monkeypatch):
    monkeypatch.setattr(running, "LARGEST_BATCH", 10)
    plan = Plan.of("between-us", ["random"] * 2, seed=1, content=track("s.", ".o", ".."))

    def peak_bytes(*listeners):
        tracemalloc.start()
        simulate(plan, 1000, listeners=listeners)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    simulate(plan, 200)
    assert 3 * peak_bytes() < peak_bytes([].append)


def test_chance_picks_who_acts_first_among_several_actors(monkeypatch):
    monkeypatch.setitem(GAMES, "bids", "tests.support.odd_games.bids:BidsGame")
    _, played = run("bids", "random,random", 20)
    assert {result.record.moves[0].seat for (result,) in played} == {0, 1}
