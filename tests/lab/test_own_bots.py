import pytest

from spacetable import SetupError
from spacetable.lab import Plan, simulate
from spacetable.lab.players import BotError

HERE = "tests.lab.own_bots"


def study(name, game="between-us"):
    return simulate(Plan.of(game, [f"{HERE}:{name}", "steady"], seed=1), 4)


@pytest.mark.parametrize("game", ["between-us", "star-count"])
def test_a_class_a_maker_an_object_and_a_function_all_play_and_a_vandal_harms_nothing(game):
    forms = ("Last", "PlainLast", "make", "ready_made", "last", "vandal")
    found = [study(name, game) for name in forms]
    assert all((one.seats, one.steps) == (found[0].seats, found[0].steps) for one in found)
    assert found[0].truncated == 0


def test_a_bot_may_have_reflexes_of_its_own():
    assert study("Lightning", "space-race").bots[0].wins == 1


@pytest.mark.parametrize("game", ["sos", "flip-out"])
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("cheat", r'In game 1: .* chose "win", which is not allowed'),
        ("broken", r"In game 1: .*ZeroDivisionError.*own_bots.py, line \d+"),
    ],
)
def test_a_bot_that_cheats_or_fails_is_named_with_the_game_and_the_line(game, name, words):
    with pytest.raises(BotError, match=words):
        study(name, game)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("nowhere:Bot", "No module named 'nowhere'"),
        (f"{HERE}:Nobody", "no attribute"),
        (":", "Empty"),
        (f"{HERE}:__doc__", "is no bot"),
    ],
)
def test_a_bot_that_is_not_there_is_refused_at_once(name, words):
    with pytest.raises(SetupError, match=words):
        Plan.of("sos", [name, "steady"], seed=1)
