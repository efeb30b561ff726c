import threading
from functools import partial

import pytest

from spacetable import SetupError
from spacetable.bots.own import BotError
from spacetable.lab import Plan, simulate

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


def taking(place):
    return lambda state, seat: state.legal(seat)[place]


def steady(state, seat, random, among=1):
    return random.choice(state.legal(seat)[-among:])


def test_functions_play_alike_in_one_process_and_in_several_and_each_has_a_name_of_its_own():
    bots = [taking(0), taking(-1), partial(steady, among=3), "steady"]
    plan = Plan.of("between-us", seed=1, sweep={"bots": [[bot, "random"] for bot in bots]})
    found = simulate(plan, 8)
    assert found == simulate(plan, 8, jobs=2)
    assert [one.bots[0].name for one in found.variants] == [
        *("lambda", "lambda-2", "steady-2", "steady")
    ]
    by_name = simulate(Plan.of("between-us", [f"{HERE}:last", "random"], seed=1), 8)
    assert found.variants[0].steps != found.variants[1].steps == by_name.steps


def test_a_mapping_names_bots_in_the_results_and_the_records():
    played = []
    plan = Plan.of("between-us", {"mine": taking(0), "theirs": "steady"}, seed=1)
    found = simulate(plan, 1, listeners=[played.extend], keeps_records=True)
    assert [bot.name for bot in found.bots] == ["mine", "theirs"]
    assert played[0].record.names == ("mine 1", "Bolt")


def test_a_function_that_cannot_be_sent_still_plays_in_this_process():
    lock = threading.Lock()
    plan = Plan.of("between-us", [lambda state, seat: lock and state.legal(seat)[0]] * 2, seed=1)
    assert simulate(plan, 2).games == 2
    with pytest.raises(SetupError, match=r'"lambda" cannot be sent.*one job'):
        simulate(plan, 2, jobs=2)
