import pytest

from tests.support.dice import Race


def flip(race, number):
    return race.do(race.view.flipper, "flip").do(None, f"token {number}")


def take(race, takers):
    for taker, number in zip(takers, [1, 2, 3, 4, 5, 6] * 4, strict=False):
        flip(race, number).score(taker, number)
    return race


@pytest.mark.parametrize("players", [2, 4])
def test_all_24_tokens_lie_face_down_whatever_the_number_of_players(players):
    race = Race("flip-out", players).do(0, "flip")
    assert race.state.chances() == [(f"token {number}", 4) for number in range(1, 7)]


def test_there_is_no_start_and_seat_0_flips_first():
    state = Race("flip-out").state
    assert (state.actors, state.legal(0)) == ((0,), ["flip"])


def test_a_token_is_weighted_by_how_many_of_its_number_are_left():
    race = Race("flip-out")
    for number in (2, 2, 2, 2, 5):
        flip(race, number).score(0, number)
    chances = dict(race.do(0, "flip").state.chances())
    assert (chances["token 5"], chances["token 6"], "token 2" in chances) == (3, 4, False)


def test_only_four_of_the_number_that_shows_can_be_called():
    race = flip(Race("flip-out"), 3).throw(0, 4444).throw(1, 3333)
    assert (race.besides_throws(0), race.besides_throws(1)) == ([], ["call"])


def test_the_first_to_call_takes_it_and_nobody_throws_until_they_flip_the_next():
    race = flip(Race("flip-out"), 3).throw(0, 3333).score(1, 3)
    assert (race.view.taken, race.state.actors, race.state.legal(1)) == (((), (3,)), (1,), ["flip"])


def test_a_flip_makes_every_seats_dice_blank():
    race = flip(Race("flip-out"), 3).throw(0, 3333).score(1, 3)
    assert flip(race, 3).dice(0) == (0, 0, 0, 0)


def test_after_the_last_token_most_tokens_wins():
    assert take(Race("flip-out"), [1] * 13 + [0] * 10).state.outcome is None
    assert take(Race("flip-out"), [1] * 13 + [0] * 11).state.outcome.winners == (1,)


def test_ruling_a_tie_for_most_tokens_is_a_shared_win():
    assert take(Race("flip-out"), [0, 1] * 12).state.outcome.winners == (0, 1)
