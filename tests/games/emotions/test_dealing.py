from fractions import Fraction

import pytest

import spacetable
from benchmarks.emotions_dealing import MIXES, game_for, measure
from spacetable import Match, Record
from tests.support.emotions import pack, position


def listing(emotion):
    return [card["id"] for card in pack()["cards"] if emotion in card["emotions"]]


def chance_of(cards, game):
    """At the draw that follows the next roll."""
    state = game.state.copy()
    state.apply("roll", state.active)
    state.apply("die 1")
    weights = dict(state.chances())
    return Fraction(sum(weights.get(f"card {card}", 0) for card in cards), sum(weights.values()))


def test_two_cards_in_three_list_a_target_of_the_child_whose_turn_it_is():
    game = position(2, children=3, targets=[["angry"], ["Scared "], ["sad", "happy"]])
    assert chance_of(listing("angry"), game) == Fraction(2, 3)
    assert chance_of(listing("scared"), game.turn(1)) == Fraction(2, 3)
    assert chance_of({*listing("sad"), *listing("happy")}, game.turn(1)) == Fraction(2, 3)


@pytest.mark.parametrize("targets", [";sad", [[], ["sad"]]])
def test_a_child_without_targets_draws_evenly(targets):
    weights = position(2, targets=targets).play("roll", "die 1").state.chances()
    assert weights == [(card, weights[0][1]) for card in position().play("roll", "die 1").choices]


def test_lists_for_each_child_can_be_written_as_text():
    options = position(3, targets="sad, angry;;happy", missed="").game.options
    assert (options.targets, options.missed) == ((("sad", "angry"), (), ("happy",)), ())


def test_when_her_targets_run_out_the_other_cards_come_before_any_repeats():
    game = position(content=pack(cards=pack()["cards"][:3]), targets="sad")
    game.play("roll", "die 1", "card broken-teddy", "reveal", "next", "roll", "die 1")
    assert game.choices == ["card grandma-visit", "card thunder-night"]


def test_a_missed_card_comes_back_one_time_in_three_and_only_to_her():
    game = position(2, missed=[["dropped-cone"]], seen=["dropped-cone"])
    assert chance_of(["dropped-cone"], game) == Fraction(1, 3)
    game.play("roll", "die 1", "card stinky-bin", "reveal", "next")
    assert chance_of(["dropped-cone"], game) == 0


def test_missed_and_seen_cards_leave_the_targets_share_as_it_is():
    sad = listing("sad")
    game = position(targets="sad", missed=[[*sad[:2], "stinky-bin"]], seen=sad)
    assert chance_of(sad, game) == Fraction(2, 3)


def test_seen_cards_wait_for_the_new_ones_and_then_the_older_half_comes_first():
    four = pack(cards=pack()["cards"][:4])
    ids = [card["id"] for card in four["cards"]]
    assert chance_of(ids[:1], position(content=four, level=3, seen=ids[1:])) == 1
    assert chance_of(ids[2:], position(content=four, level=3, seen=ids[::-1])) == 1


def test_cards_that_have_left_the_deck_are_passed_over():
    game = position(missed="gone", seen="gone").play("roll", "die 1")
    assert game.choices == position().play("roll", "die 1").choices


def test_a_dealt_game_replays_from_its_record():
    game = game_for(MIXES["four who have played before"], "short")
    match, child = Match(game, seed=3), spacetable.bot("random", game, 3)
    while not match.state.outcome:
        match.play(child.choose(match.state, match.state.active))
    again = spacetable.replay(Record.from_json(match.record().to_json()))
    assert (again.game.options, again.state.used) == (game.options, match.state.used)


@pytest.mark.parametrize(("route", "games"), [("short", 150), ("full", 75)])
def test_over_many_games_targets_have_their_share_and_no_answer_moves_a_ship(route, games):
    figures = measure(MIXES["four who have played before"], route, games)
    assert figures.are_in_range, figures.shares
    assert figures.games_changed_by_answers == 0
