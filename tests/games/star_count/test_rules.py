import pytest

from tests.support.dice import Race

ALL = (1, 2, 3, 4, 5, 6)


def begun(**options):
    return Race("star-count", **options).do(0, "start")


def test_a_call_turns_that_seats_token_of_that_number():
    assert begun().score(0, 4, 1).view.face_up == ((2, 3, 5, 6), ALL)


def test_ruling_dice_go_blank_after_a_score():
    assert begun().score(0, 4).state.legal(0) == ["roll 1234"]


def test_a_number_that_is_turned_already_counts_for_nothing():
    assert begun().score(0, 4).throw(0, 4444).besides_throws(0) == []


@pytest.mark.parametrize(("order", "numbers"), [("ascending", ALL), ("descending", ALL[::-1])])
@pytest.mark.parametrize("seat", [0, 1])
def test_ruling_an_order_holds_for_the_whole_table_and_other_numbers_count_for_nothing(
    order, numbers, seat
):
    race = begun(order=order).score(seat, numbers[0])
    assert race.throw(seat, str(numbers[2]) * 4).besides_throws(seat) == []
    assert race.score(seat, *numbers[1:]).view.face_up[seat] == ()


def test_with_all_six_turned_the_only_action_is_done():
    race = begun().score(0, *ALL)
    assert (race.state.legal(0), race.state.outcome) == (["done"], None)


def test_the_first_done_takes_the_round_and_not_the_first_to_turn_six():
    assert begun().score(0, *ALL).score(1, *ALL).do(1, "done").state.outcome.winners == (1,)


def test_the_long_game_needs_three_rounds_and_each_starts_with_all_tokens_face_up():
    race = Race("star-count", wins=3)
    for winner in (0, 1, 1, 0, 1):
        assert race.do(0, "start").view.face_up == (ALL, ALL)
        race.score(1 - winner, 2).score(winner, *ALL).do(winner, "done")
    assert (race.view.wins, race.state.outcome.winners) == ((2, 3), (1,))
