"""Wins, defeats and games that were cut off add up to all games, wherever they are shown."""

import csv
import json
import re
import subprocess

import pytest

from spacetable.lab import Plan, simulate
from tests.support import mars
from tests.support.server import SPACETABLE


def test_ties_are_divided_and_games_that_were_cut_off_are_counted(tmp_path):
    def run(flags):
        line = f"simulate rocket-roll --games 20 --seed 1 --max-steps 480 {flags}"
        command = [*SPACETABLE, *line.split()]
        return subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, timeout=120
        ).stdout

    found = json.loads(run("--json --save games"))
    outcomes = [json.loads(path.read_text())["outcome"] for path in tmp_path.glob("games/*")]
    winners = [outcome["winners"] for outcome in outcomes if outcome]
    assert {(0,), (1,), (0, 1)} == set(map(tuple, winners))
    assert len(winners) < len(outcomes) == 20
    wins = [sum((seat in each) / len(each) for each in winners) / 20 for seat in (0, 1)]
    shares = [*wins, 1 - len(winners) / 20]

    assert [seat["wins"] for seat in found["seats"]] == pytest.approx(wins)
    assert sum(bot["wins"] for bot in found["bots"]) + found["cut_off"]["share"] == pytest.approx(1)

    table = run("--csv out.csv --report out.html")
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    columns = ("seat_0_won", "seat_1_won", "truncated")
    assert [sum(float(row[key]) for row in rows) / 20 for key in columns] == pytest.approx(shares)
    page = re.sub(r"<[^>]+>", " ", (tmp_path / "out.html").read_text())
    for text in (table, page):
        for label, share in zip(("Seat 0", "Seat 1", "Cut off"), shares, strict=True):
            assert re.search(rf"{label} +{share:.1%} \(", text)


def test_a_game_for_one_has_its_defeats_and_an_abilitys_games_include_those_cut_off():
    study = simulate(Plan.of("mars", ["steady"], seed=1, most_steps=60), 30)
    assert sum(label.games for label in study.labels["ability"]) == 3 * 30
    shares = study.bots[0].wins, study.no_winner.share, study.cut_off.share
    assert (min(shares) > 0, sum(shares)) == (True, pytest.approx(1))
    for name in ("cause_of_death", "still_missing"):
        assert sum(one.share for one in study.labels[name]) == pytest.approx(study.no_winner.share)


def test_a_sweeps_change_in_wins_is_that_of_its_rates_when_games_are_cut_off():
    plan = Plan.of("between-us", ["random"] * 2, seed=1, sweep=("dice", [10, 6]), most_steps=80)
    first, second = simulate(plan, 40).variants
    assert second.difference.pairs < 40
    for before, after, change in zip(
        first.seats, second.seats, second.difference.seats, strict=True
    ):
        assert change.mean == pytest.approx(after.wins - before.wins)


def test_cards_of_one_name_count_once_in_a_game():
    pack = mars.pack()
    pack["abilities"] = [{**card, "name": "Gadget"} for card in pack["abilities"]]
    (label,) = simulate(Plan.of("mars", ["random"], seed=1, content=pack), 5).labels["ability"]
    assert (label.games, label.share) == (5, 1)
