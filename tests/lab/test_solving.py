"""Exact figures, against the known ones and against play."""

from statistics import mean, stdev

import pytest

import spacetable
from spacetable import Match
from spacetable.lab import Plan, simulate
from tests.support.emotions import pack


@pytest.mark.parametrize(
    ("game", "options", "throws"),
    [
        ("space-race", {}, 9.70629),
        ("rocket-roll", {}, 9.70629),
        ("flip-out", {}, 11.92670),
        ("star-count", {}, 63.03314),
        ("star-count", {"order": "descending"}, 6 * 11.92670),
    ],
)
def test_the_mean_throws_are_the_known_ones_and_best_play_needs_as_many(game, options, throws):
    loaded = spacetable.load(game, **options)
    assert loaded.solve().figures.throws == pytest.approx(throws, abs=3e-5)
    fours = 6 if game == "star-count" else 1
    taken = [throws_for(fours, loaded, seed) for seed in range(600 // fours)]
    assert mean(taken) == pytest.approx(throws, abs=3 * stdev(taken) / len(taken) ** 0.5)


def throws_for(fours, game, seed):
    match, expert = Match(game, seed), spacetable.bot("expert", game, seed)
    actions = []
    while actions.count("call") < fours:
        actions.append(expert.choose(match.state, 0))
        match.play(actions[-1], 0)
    return sum(action.startswith("roll") for action in actions)


def test_the_route_takes_the_known_number_of_turns():
    assert spacetable.load("emotions").solve().figures.turns == pytest.approx(9.95695, abs=5e-6)


@pytest.mark.parametrize(
    "route", [None, {"earth": 12, "stops": [4], "black_holes": [{"square": 9, "back_to": 0}]}]
)
def test_a_routes_odds_are_what_simulation_finds(route):
    content = route and {**pack(), "route": route}
    solved = spacetable.load("emotions", 2, content).solve().figures
    alone = simulate(Plan.of("emotions", ["random"], seed=1, content=content), 400)
    assert alone.length.low < solved.turns < alone.length.high
    plan = Plan.of("emotions", ["random"] * 2, seed=1, content=content, options={"ending": "first"})
    first = simulate(plan, 400).seats[0]
    assert first.low < solved.first[0] < first.high
    assert sum(solved.first) == pytest.approx(1)
