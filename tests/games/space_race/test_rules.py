import pytest

import spacetable
from tests.support.dice import Race


def begun(players=3, **options):
    return Race("space-race", players, **options).do(0, "start")


def lose(race, loser, rounds=1):
    for _ in range(rounds):
        others = [seat for seat in race.state.actors if seat != loser]
        race.do(loser, "start").score(loser, 6)
        for seat in others:
            race.do(seat, "grab")
    return race


@pytest.mark.parametrize("players", [2, 3, 4])
def test_there_is_one_token_fewer_than_seats(players):
    assert begun(players).view.tokens == players - 1


def test_a_call_stops_the_throwing_and_every_seat_may_grab_once():
    race = begun().score(1, 5)
    assert [race.state.legal(seat) for seat in range(3)] == [["grab"]] * 3
    assert race.do(2, "grab").state.actors == (0, 1)


def test_the_caller_is_not_safe():
    assert begun().score(1, 5).do(0, "grab").do(2, "grab").view.letters == (0, 1, 0)


def test_the_last_token_ends_the_round_and_the_next_starts_with_blank_dice_and_all_tokens():
    race = lose(Race("space-race", 3), 2)
    assert race.state.legal(0) == ["start"]
    assert (race.do(0, "start").dice(2), race.view.tokens) == ((0, 0, 0, 0), 2)


def test_five_letters_spell_space_and_put_a_seat_out_with_one_token_fewer():
    race = lose(Race("space-race", 3), 1, rounds=5)
    assert "".join(e.params["letter"] for e in race.events if e.key == "letter") == "SPACE"
    assert (race.state.actors, race.view.tokens) == ((0, 2), 1)
    assert race.do(0, "start").state.actors == (0, 2)


def test_the_last_seat_left_wins():
    race = lose(lose(Race("space-race", 3), 1, rounds=5), 0, rounds=4)
    assert race.state.outcome is None
    assert lose(race, 0).state.outcome == spacetable.Outcome((2,), "last_left")


def test_silent_has_no_call_and_the_first_grab_needs_four_of_a_kind():
    race = begun(variant="silent").throw(0, 2222).throw(1, 2223)
    assert [race.besides_throws(seat) for seat in range(3)] == [["grab"], [], []]


def test_silent_lets_anyone_grab_or_throw_on_after_the_first_grab():
    race = begun(variant="silent").throw(0, 2222).do(0, "grab")
    assert [race.state.legal(seat) for seat in (0, 1)] == [[], ["roll 1234", "grab"]]
    assert race.throw(1, 1234).do(2, "grab").view.letters == (0, 1, 0)


def test_ruling_dash_needs_eight_strides_by_default_before_a_grab():
    race = begun(variant="dash").score(0, 1).do(1, *["stride"] * 7)
    assert race.state.legal(1) == ["stride"]
    race.do(1, "stride")
    assert [race.state.legal(seat) for seat in (0, 1)] == [["stride"], ["grab"]]


def test_ruling_dash_with_no_strides_leaves_the_running_to_the_players():
    race = begun(variant="dash", strides=0).score(0, 1)
    assert (race.state.legal(1), race.game.roles) == (["grab"], {"station": ("grab",)})


def test_strides_count_only_in_dash():
    assert begun(strides=3).score(0, 1).state.legal(1) == ["grab"]
