"""What all four dice games share."""

import pytest

from spacetable import IllegalAction
from spacetable.engine.referee import require_legal
from tests.support.dice import Race

BLANK = (0, 0, 0, 0)


@pytest.fixture(params=["space-race", "star-count", "rocket-roll", "flip-out"])
def race(request):
    """Three seats, in a round in which four 3s are wanted."""
    race = Race(request.param, 3)
    return (
        race.do(0, "flip").do(None, "token 3")
        if request.param == "flip-out"
        else race.do(0, "start")
    )


def test_there_are_no_turns(race):
    for seat in (2, 2, 0, 2):
        assert race.state.actors == (0, 1, 2)
        race.throw(seat, 1234)


def test_ruling_dice_start_blank_and_blank_dice_are_all_thrown_together(race):
    assert (race.dice(1), race.state.legal(1)) == (BLANK, ["roll 1234"])


def test_any_dice_may_be_thrown_and_they_land_by_rising_position(race):
    assert len(race.throw(0, 1234).state.legal(0)) == 15
    assert race.throw(0, 65, "24").dice(0) == (1, 6, 3, 5)
    assert race.dice(1) == BLANK


def test_kept_dice_are_never_locked(race):
    assert race.throw(0, 3312).throw(0, 33, "34").throw(0, 5, "1").dice(0) == (5, 3, 3, 3)


def test_each_die_is_a_fair_chance_step_during_which_nobody_acts(race):
    state = race.do(1, "roll 1234").state
    assert (state.chances(), state.actors) == ([(f"die {n}", 1) for n in range(1, 7)], ())


def test_four_of_a_kind_does_nothing_until_it_is_called(race):
    assert race.throw(1, 3331).besides_throws(1) == []
    assert race.throw(1, 3, "4").besides_throws(1) == ["call"]
    assert (race.dice(1), race.besides_throws(0)) == ((3, 3, 3, 3), [])


@pytest.mark.parametrize("game", ["space-race", "star-count", "rocket-roll"])
def test_any_seat_may_start_a_round_and_nothing_else_comes_first(game):
    race = Race(game, 3)
    assert [race.state.legal(seat) for seat in range(3)] == [["start"]] * 3
    assert race.do(2, "start").besides_throws(0) == []


@pytest.mark.parametrize(
    ("race", "action", "why"),
    [
        (Race("space-race"), "roll 1234", "The round has not begun."),
        (Race("space-race").do(0, "start"), "roll 12", "all thrown together"),
        (Race("space-race").do(0, "start"), "roll 21", "not an action"),
        (Race("space-race").do(0, "start"), "call", "four of a kind first"),
        (Race("space-race").do(0, "start"), "grab", "not in reach yet"),
        (Race("space-race").do(0, "start").score(0, 2), "roll 1234", "throwing is over"),
        (Race("space-race", variant="silent").do(0, "start").throw(1, 2222), "call", "no call"),
        (Race("star-count").do(0, "start").score(1, 2).throw(1, 2222), "call", "2 is no use"),
        (Race("star-count").do(0, "start"), "done", "all six"),
        (Race("rocket-roll").do(0, "start").score(0, 2, 2).throw(1, 2222), "roll 1", "is gone"),
        (Race("flip-out"), "flip", "Wait for the next token"),
    ],
)
def test_a_refusal_names_its_cause(race, action, why):
    with pytest.raises(IllegalAction, match=why):
        require_legal(race.game, race.state, action, 1)
