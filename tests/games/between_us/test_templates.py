"""What is promised of the built-in tracks."""

import tomllib
from importlib.resources import files

import pytest

import spacetable
from benchmarks.between_us_tracks import early_ends, median_minutes
from spacetable.engine import SetupError
from spacetable.engine.estimating import WorthSolving, with_estimates
from spacetable.engine.intervals import wilson
from spacetable.games.between_us import solutions
from spacetable.games.between_us.bots import chance_to_win
from tests.support import games
from tests.support.between_us import Position

GRAND_TOUR = {"template": 3, "dice": 6}


def test_the_long_track_gives_two_players_even_chances():
    assert 0.48 < spacetable.load("between-us", **GRAND_TOUR).solve().figures.wins[0] < 0.52


@pytest.mark.parametrize(("players", "most"), [(2, 0.05), (4, 0.12)])
def test_the_long_track_seldom_ends_within_three_rounds(players, most):
    game = spacetable.load("between-us", players, **GRAND_TOUR)
    low, high = wilson(early_ends(game, "steady", 2000), 2000)
    assert 0 < low < high < most


@pytest.mark.parametrize("template", [1, 2, 3])
def test_the_minutes_that_set_up_shows_are_near_those_of_fresh_games(template):
    text = files("spacetable.games.between_us").joinpath("templates.toml").read_text()
    about = tomllib.loads(text)["templates"][template - 1]
    measured = median_minutes(template, about["dice"], players=2, games=200)
    assert about["minutes"][str(about["dice"])][0] == pytest.approx(measured, abs=0.25)


def test_a_table_solves_the_long_track_only_with_the_dice_that_it_is_made_for():
    def chance(**options):
        state = Position(spacetable.load("between-us", **options)).play("die 1", "die 5").state
        return with_estimates(lambda: chance_to_win(state, 0))

    assert 0 < chance(template=3) < 1
    with pytest.raises(WorthSolving):
        chance(**GRAND_TOUR)


def test_the_stored_solution_agrees_with_the_solver_all_through_a_game():
    match = games.finished("between-us", **GRAND_TOUR)
    course = match.game.course
    stored, solved = solutions._to_store(course), solutions.solution_of(course)
    states = [state for state, _, _ in games.decisions(match)]
    assert states
    for state in states:
        where = state.sides[state.active], state.split, *(state.positions[s] for s in state.order)
        assert stored.value(*where) == pytest.approx(solved.value(*where), abs=1e-7)


def test_a_pack_of_two_tracks_plays_them_and_refuses_a_third():
    pack = tomllib.loads(spacetable.load("between-us").default_pack())
    del pack["tracks"][2]
    assert spacetable.load("between-us", content=pack, template=2).course.track.trunk == ".s.o"
    with pytest.raises(SetupError, match="This pack has 2 tracks, so template cannot be 3"):
        spacetable.load("between-us", content=pack, template=3)
