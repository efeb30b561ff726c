"""The chances and choices that need no solve, held against the solution."""

from statistics import mean

import pytest

import spacetable
from spacetable.engine.estimating import with_estimates
from spacetable.games.between_us.bots import chance_by_duels
from spacetable.games.between_us.estimate import estimated_chances
from tests.support import games
from tests.support.between_us import position, track


@pytest.mark.parametrize("options", [{}, {"dice": 6, "overshoot": "stop"}], ids=str)
def test_an_estimating_expert_loses_little_against_the_solution_and_less_than_steady(options):
    game = spacetable.load("between-us", content=track("..o.s", ".os..o.s", "o..s.os"), **options)
    expert, steady = (spacetable.bot(level, game, 1) for level in ("expert", "steady"))
    costs, steadys, errors = [], [], []
    for seed in range(60):
        match = spacetable.Match(game, seed)
        while match.state.outcome is None:
            match.play(steady.choose(match.state, match.state.active))
        for state, seat, played in games.decisions(match):
            ends = {action: state.after(action, seat) for action in state.legal(seat)}
            if not any(end.outcome for end in ends.values()):
                exact = {action: chance_by_duels(end, seat) for action, end in ends.items()}
                chosen = with_estimates(lambda: expert.choose(state, seat))  # noqa: B023
                costs.append(max(exact.values()) - exact[chosen])
                steadys.append(max(exact.values()) - exact[played])
                errors.append(abs(estimated_chances(ends[chosen])[seat] - exact[chosen]))
    assert mean(costs) < min(0.003, mean(steadys))
    assert mean(errors) < 0.06


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_chances_add_up_and_rise_for_whoever_is_a_likely_roll_from_the_goal(players):
    state = position(players=players).state
    at_start = estimated_chances(state)
    state.positions[1] = state.goal(1) - 9
    chances = estimated_chances(state)
    assert sum(chances) == pytest.approx(1)
    assert [seat for seat in range(players) if chances[seat] > at_start[seat]] == [1]
