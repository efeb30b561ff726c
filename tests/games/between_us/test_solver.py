import gc
import random
import weakref
from statistics import mean, stdev

import numpy as np
import pytest

import spacetable
from spacetable import lab
from spacetable.games.between_us import gmres, solver
from spacetable.games.between_us.solver import Positions, Solution, solve
from tests.support.between_us import position, track

EVEN = track("..o..s", ".o..s..o..s.", ".o..s..o..s.")
SMALL = track("s.o", ".os.o.s", "o.s.os")


@pytest.mark.parametrize(
    ("set_up", "chance"), [({}, 0.51331), ({"template": 2}, 0.50874), ({"content": EVEN}, 0.60643)]
)
def test_the_known_figures_to_five_places(set_up, chance):
    odds = spacetable.load("between-us", **set_up).solve().figures
    assert [round(wins, 5) for wins in odds.wins] == [chance, round(1 - chance, 5)]


def looked_up(state):
    if state.outcome:
        return float(state.outcome.winners == (0,))
    return solve(state.course).value(state.sides[state.active], state.split, *state.positions)


def backed_up(state, is_first=True):
    """The engine's own odds and moves, as far as the next roll."""
    if not is_first and (state.outcome or state.legal(state.active) == ["roll"]):
        return looked_up(state)

    def after(action):
        twin = state.copy()
        twin.apply(action)
        return backed_up(twin, is_first=False)

    if chances := state.chances():
        return sum(weight * after(die) for die, weight in chances) / sum(w for _, w in chances)
    return (min if state.active else max)(map(after, state.legal(state.active)))


@pytest.mark.parametrize(
    "options", [{}, {"dice": 6}, {"overshoot": "stop"}, {"push": "printed"}], ids=str
)
def test_every_value_is_what_the_engines_own_odds_and_moves_make_it(options):
    state = position(**SMALL["tracks"][0], **options).state
    positions = Positions(state.course)
    every = list(zip(positions.split, positions.shwuuu, positions.gloop, strict=True))
    for split, *travellers in random.Random(1).sample(every, 60):
        state.split, state.positions = int(split), [int(at) for at in travellers]
        for seat in (0, 1):
            state.active, state.actors = seat, (seat,)
            assert backed_up(state) == pytest.approx(looked_up(state), abs=1e-8)


def test_improving_one_side_at_a_time_finds_the_same_solution(monkeypatch):
    course = spacetable.load("between-us", content=SMALL).course
    eager = solve(course).shwuuu_wins
    monkeypatch.setattr(solver, "EAGER_ROUNDS", 0)
    assert Solution(course).shwuuu_wins == pytest.approx(eager, abs=1e-8)


def test_a_sweep_solves_each_of_many_tracks_once(monkeypatch):
    solved = []
    monkeypatch.setattr(solver, "Solution", lambda one: solved.append(one) or Solution(one))
    tracks = [track("." * length, "s..o", "o..s.") for length in range(1, 11)]
    plan = lab.Plan.of("between-us", ["expert", "expert"], seed=1, sweep={"content": tracks})
    lab.simulate(plan, 8)
    assert len(solved) == len(set(solved)) == 10


def test_a_solution_is_let_go_once_its_track_is_out_of_use():
    unshared = track("so", "s.so", "os.s")
    solution = weakref.ref(solve(spacetable.load("between-us", content=unshared).course))
    solve.cache_clear()
    gc.collect()
    assert solution() is None


def test_the_equations_are_solved_through_restarts_or_refused(monkeypatch):
    monkeypatch.setattr(gmres, "STEPS_BETWEEN_RESTARTS", 3)
    matrix, wanted = 4 * np.eye(20) + np.random.default_rng(1).random((20, 20)), np.arange(20.0)
    assert gmres.gmres(matrix.dot, wanted, 1e-10) == pytest.approx(np.linalg.solve(matrix, wanted))
    with pytest.raises(ArithmeticError):
        gmres.gmres(np.zeros((20, 20)).dot, wanted, 1e-10)


def test_experts_win_as_often_and_play_as_long_as_the_solution_says():
    game = spacetable.load("between-us", content=SMALL)
    expert, wins, turns = spacetable.bot("expert", game, 1), [], []
    for seed in range(3000):
        match = spacetable.Match(game, seed)
        while match.state.outcome is None:
            match.play(expert.choose(match.state, match.state.active))
        actions = [move.action for move in match.moves]
        wins.append(float(match.state.view(None).travellers[match.state.active].side == "shwuuu"))
        turns.append(actions.count("roll") - actions.count("again"))
    odds = game.solve().figures
    for sample, exact in ((wins, odds.wins[0]), (turns, odds.turns)):
        assert abs(mean(sample) - exact) < 3 * stdev(sample) / len(sample) ** 0.5


@pytest.mark.parametrize("rolls", [["33"], ["12", "45", "22"], ["23", "22"], ["00", "11"]])
def test_with_two_players_expert_makes_the_best_choice(rolls):
    state = position(**EVEN["tracks"][0]).roll(*rolls).state
    best = backed_up(state)
    state.apply(spacetable.bot("expert", spacetable.load("between-us")).choose(state, state.active))
    assert looked_up(state) == pytest.approx(best)


@pytest.mark.parametrize("level", ["gentle", "steady", "expert"])
def test_no_bot_passes_up_a_win(level):
    game = position("...", "....", "....", players=4).roll("99")
    action = spacetable.bot(level, game.game).choose(game.state, 0)
    assert game.play(action).state.outcome.winners == (0,)


def test_more_players_are_simulated_with_an_interval_and_always_alike():
    odds = spacetable.load("between-us", 3, SMALL).solve().figures
    assert (odds.exact, odds.games, sum(odds.wins)) == (False, 4000, pytest.approx(1))
    assert odds.low[0] < odds.wins[0] < odds.high[0] < odds.low[0] + 0.04
    assert spacetable.load("between-us", 3, SMALL).solve().figures == odds
