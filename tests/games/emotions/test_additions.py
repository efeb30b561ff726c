"""The short route, calling ships home, saying why, and teams."""

import pytest

import spacetable
from spacetable import SetupError
from spacetable.cli.play import play
from spacetable.lab import Plan, simulate
from tests.support.emotions import asked, pack, position

ENDINGS = pytest.mark.parametrize("ending", ["first", "everyone"])


def test_the_short_route_has_every_kind_of_square_and_takes_four_to_six_turns():
    game = position(route="short")
    route = game.view.route
    assert all((route.green, route.stops, route.black_holes))
    turns = game.game.solve().figures.turns
    assert 4 <= turns <= 6
    assert 4 * (turns - 1) <= 24, "the cards that four children have"


@pytest.mark.parametrize(
    ("dice", "square"), [((2,), 5), ((6, 6), 7), ((6, 1, 4), 9), ((6, 1, 6, 6), 15)]
)
def test_the_short_route(dice, square):
    assert position(route="short").turn(*dice).view.ships == [square]


def test_a_pack_may_have_a_short_route_of_its_own_which_is_checked():
    assert position(content=pack(short_route={"earth": 9}), route="short").view.route.earth == 9
    with pytest.raises(spacetable.ContentError, match=r"short_route\.stops\[0\]"):
        position(content=pack(short_route={"earth": 9, "stops": [9]}))


def landings(game):
    """Plays to the end, and gives the seats in the order in which they guess."""
    seats = []
    while not game.state.outcome:
        assert "roll" not in game.choices
        if game.view.stage == "guessing":
            seats.append(game.view.active)
        game.play("reveal" if "reveal" in game.choices else game.choices[0])
    return seats


@ENDINGS
@pytest.mark.parametrize(
    ("before", "order"),
    [
        pytest.param([], [1, 2, 0], id="ready"),
        pytest.param(["roll", "die 1", "card big-fish"], [2, 0, 1], id="asking"),
        pytest.param(["roll", "die 1", "card big-fish", "accept"], [2, 0, 1], id="answered"),
        pytest.param(["roll", "die 5"], [1, 2, 0], id="guessing"),
        pytest.param(["roll", "die 5", "guess sad", "finale puppy"], [2, 0], id="arrived"),
    ],
)
def test_ships_that_are_called_home_land_in_turn_and_all_win(ending, before, order):
    game = position(3, ending=ending, calls_home=True).near_earth().turn(1).play(*before, "home")
    assert game.refusal("home") == "called_already"
    assert landings(game) == order
    assert (game.state.outcome.winners, game.state.outcome.reason) == ((0, 1, 2), "all_on_earth")
    assert (game.told.count("landed"), game.told.count("finale")) == (3, 3)
    assert game.told[-1] == "over.everyone"


def test_a_call_home_leaves_the_card_that_is_showing_as_it_is():
    game = asked(calls_home=True).play("answer happy")
    before = game.view
    after = game.play("home").view
    assert (after.card, after.answer, after.ships) == (before.card, "happy", [1])


def test_a_ship_on_earth_does_not_land_again_and_the_others_say_where_they_fly_from():
    game = position(2, calls_home=True).near_earth().turn(5, 2).play("home")
    assert landings(game) == [1]
    flights = [event.params for event in game.events if event.key == "flew_home"]
    assert flights == [{"seat": 1, "start": 27}]


def test_there_is_no_call_home_once_every_ship_is_on_earth():
    game = position(calls_home=True).near_earth().play("roll", "die 5")
    assert game.refusal("home") == "called_already"


def test_why_toggles_tells_nobody_and_lasts_for_one_card():
    game = asked(whys=True).play("answer sad")
    told = game.told

    def is_noted():
        return game.game.view_without(game.state, None, roles=()).said_why

    assert [game.play("why") and is_noted() for _ in range(3)] == [True, False, True]
    assert game.told == told
    assert not game.view.said_why
    assert not game.game.view_without(game.state, 0, roles=["grown_up"]).said_why
    game.play("next", "roll", "die 1", "card stinky-bin", "reveal")
    assert not is_noted()


@pytest.mark.parametrize(
    ("game", "action", "reason"),
    [
        (position(), "home", "no_calls_home"),
        (asked().play("reveal"), "why", "no_whys"),
        (asked(whys=True), "why", "first.asking"),
        (asked(whys=True).play("reveal", "next"), "why", "first.ready"),
    ],
)
def test_a_refusal_names_its_cause(game, action, reason):
    assert game.refusal(action) == reason


def test_children_are_dealt_round_the_ships_and_take_turns_in_their_teams():
    game, turns = position(2, children=5), []
    for _ in range(8):
        turns.append((game.state.child, game.view.member, game.view.is_first_round))
        game.turn(1)
    children, members, are_first = zip(*turns, strict=True)
    assert children == (0, 1, 2, 3, 4, 1, 0, 3)
    assert members == (0, 0, 1, 1, 2, 0, 0, 1)
    assert are_first == (True, True, *[False] * 6)


def test_a_skipped_card_does_not_cost_a_child_her_turn():
    assert asked(children=2, skips=True).play("skip", "card stinky-bin").view.member == 0


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"children": 1}, "Each of the 2 ships needs a child"),
        ({"children": 17}, 'children cannot be "17"'),
        ({"targets": "sad;sad;sad"}, "one list for each child, so at most 2"),
        ({"missed": [[], [], []]}, "one list for each child, so at most 2"),
        ({"targets": [["proud"]]}, '"proud" is not in play today'),
    ],
)
def test_a_lesson_that_cannot_be_played_is_refused(options, why):
    with pytest.raises(SetupError, match=why):
        position(2, **options)


def test_a_lesson_is_played_in_the_terminal(monkeypatch, capsys):
    typed = iter(["roll", "reveal", "why", "home", "next", "guess sad", ""])
    monkeypatch.setattr("builtins.input", lambda: next(typed))
    options = ["route=short", "whys=true", "calls_home=true", "children=2", "targets=sad;angry"]
    play("emotions", option=options, seed=1)
    shown = capsys.readouterr().out
    assert "it is the turn of child 2 of 2" in shown
    assert shown.endswith("Every ship is on Earth. You all win!\n")


def test_the_labs_bots_leave_the_grown_ups_actions_alone_and_agree_with_the_solver():
    options = {"route": "short", "calls_home": True, "whys": True, "targets": "sad,angry"}
    length = simulate(Plan.of("emotions", ["random"], seed=1, options=options), 200).length
    assert length.low < spacetable.load("emotions", **options).solve().figures.turns < length.high
