"""The figures that every game has, worked out afresh from records."""

import csv
from math import ceil

import numpy as np
import pytest

import spacetable
from spacetable.lab import Plan, simulate
from spacetable.lab.files import csv_writer
from spacetable.lab.student import t_95
from spacetable.lab.tables import sections
from tests.support.between_us import track


def run(game, bots, games, **fields):
    played = []
    plan = Plan.of(game, bots.split(","), seed=1, **fields)
    return simulate(plan, games, listeners=[played.extend], keeps_records=True), played


def steps_of(record):
    """Each move, with how many offers its seat had, its events, and the state after it."""
    game = spacetable.replay(record).game
    state = game.new_state()
    for move in record.moves:
        offers, events = 0 if move.seat is None else len(game.offers(state, move.seat)), []
        state.apply(move.action, move.seat, events)
        yield move, offers, events, state


def decisions_in(record):
    return sum(offers > 1 for _, offers, _, _ in steps_of(record))


@pytest.mark.parametrize("game", spacetable.game_ids())
def test_a_decision_is_an_action_that_had_an_alternative(game):
    level = "random" if game == "emotions" else "steady"
    study, played = run(game, ",".join([level] * spacetable.load(game).players), 2)
    counted = [decisions_in(result.record) for result in played]
    assert [result.decisions for result in played] == counted
    assert study.decisions.mean == sum(counted) / 2


def test_short_games_idle_seats_and_games_without_a_decision_are_counted(tmp_path):
    fields = {"content": track("...", "....", "...."), "short_rounds": 2}
    study, played = run("between-us", "random,random,random,random", 40, **fields)
    turns = []
    for result in played:
        story = [event for _, _, events, _ in steps_of(result.record) for event in events]
        seats = [event.params["seat"] for event in story if event.key == "turn"]
        turns.append([seats.count(seat) for seat in range(4)])
    shares = {
        "short_games": np.mean([sum(each) <= 2 * 4 for each in turns]),
        "seat_without_turn": np.mean([0 in each for each in turns]),
        "no_decision": np.mean([decisions_in(result.record) == 0 for result in played]),
    }
    assert all(0 < share < 1 for share in shares.values())
    assert {name: getattr(study, name).share for name in shares} == shares
    assert study.rounds.mean == np.mean([ceil(sum(each) / 4) for each in turns])
    shown = {label: row[0].value for section in sections(study) for label, row in section.rows}
    assert shown["Over within 2 rounds"] == shares["short_games"]

    plan = Plan.of("between-us", ["random"] * 4, seed=1, **fields)
    with csv_writer(plan, tmp_path / "rows", overwrite=False) as write:
        simulate(plan, 40, listeners=[write])
    rows = csv.DictReader((tmp_path / "rows").read_text().splitlines())
    assert [[int(row[f"seat_{seat}_turns"]) for seat in range(4)] for row in rows] == turns


@pytest.mark.parametrize(("game", "games"), [("sos", 20), ("space-race", 12)])
def test_a_comeback_is_a_win_from_behind_at_half_way(game, games):
    study, played = run(game, "steady,steady", games)
    found = []
    for result in played:
        rolls = 0
        for move, _, _, state in steps_of(result.record):
            rolls += move.action == "roll"
            if (rolls if game == "sos" else move.ms) > result.length / 2:
                break
            scores = [*map(len, state.scored)] if game == "sos" else state.scores
        found.append(max(scores[seat] for seat in result.winners) < max(scores))
    assert [result.is_comeback for result in played] == found
    assert 0 < study.comebacks.share == sum(found) / games


def test_a_race_has_no_rounds_of_turns_and_a_game_for_one_no_comebacks():
    race, solo = run("star-count", "steady,steady", 1)[0], run("mars", "random", 1)[0]
    assert (race.rounds, race.short_games, race.seat_without_turn) == (None, None, None)
    assert (solo.comebacks, solo.seat_without_turn, solo.rounds) == (None, None, solo.length)


def test_percentiles_are_by_nearest_rank_and_have_intervals_where_there_are_enough_games():
    study, played = run("between-us", "random,random", 60)
    lengths = sorted(result.length for result in played)
    for one in study.percentiles:
        assert one.length == np.percentile(lengths, one.percent, method="inverted_cdf")
    first, _, median, _, last = study.percentiles
    assert (first.low, median.low, median.high, last.high) == (None, lengths[21], lengths[38], None)


@pytest.mark.parametrize(
    ("count", "t"), [(2, 12.7062), (3, 4.3027), (6, 2.5706), (11, 2.2281), (121, 1.9799)]
)
def test_students_t_is_that_of_the_printed_tables(count, t):
    assert t_95(count) == pytest.approx(t, abs=1e-4)
