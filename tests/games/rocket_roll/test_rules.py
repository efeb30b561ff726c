import pytest

from tests.support.dice import Race

ALL = (1, 2, 3, 4, 5, 6)


def begun(players=2):
    return Race("rocket-roll", players).do(0, "start")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_middle_holds_each_number_once_per_player(players):
    assert begun(players).view.middle == (players,) * 6


def test_a_call_takes_one_token_and_the_same_number_may_be_taken_again():
    view = begun().score(1, 5, 5).view
    assert (view.middle, view.taken) == ((2, 2, 2, 2, 0, 2), ((), (5, 5)))


def test_ruling_only_the_scorers_dice_go_blank():
    race = begun().throw(0, 1123).score(1, 5)
    assert (race.dice(0), race.dice(1)) == ((1, 1, 2, 3), (0, 0, 0, 0))


def test_with_four_of_a_number_that_is_gone_the_only_action_is_to_throw_all_four():
    race = begun().throw(0, 5555).score(1, 5, 5)
    assert race.state.legal(0) == ["roll 1234"]
    assert len(race.throw(0, 5551).state.legal(0)) == 15


def test_when_the_middle_is_empty_most_tokens_wins():
    race = begun().score(0, *ALL[1:]).score(1, *ALL)
    assert race.state.outcome is None
    assert race.score(1, 1).state.outcome.winners == (1,)


def test_ruling_a_tie_for_most_tokens_is_a_shared_win():
    race = begun(3).score(0, *ALL, 1).score(2, *ALL, 2).score(1, 3, 4, 5, 6)
    assert race.state.outcome.winners == (0, 2)
    assert race.events[-1].key == "shared_win"
