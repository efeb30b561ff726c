import pytest

import spacetable
from spacetable import ContentError, SetupError
from tests.support.between_us import Position, marked, position, track

STAY = "00"
"""A Shwuuu's turn in which nothing happens."""


def ordering(players, *faces):
    return Position(spacetable.load("between-us", players)).play(*(f"die {f}" for f in faces))


@pytest.mark.parametrize(
    ("template", "parts"),
    [
        (1, ("...o..s.", ".o..o...s..o...o..s...o.", "..s...o...s..")),
        (2, (".s.o", ".o.o..s.o..o.o..", "s..s.o..s.")),
        (3, ("..o..o..s..o..o.", ".s..o..o..s..o..o..s..", ".s..o..o..s..o.")),
    ],
)
def test_the_templates(template, parts):
    laid = spacetable.load("between-us", template=template).new_state().view(None).track
    assert (laid.trunk, laid.left, laid.right) == parts


@pytest.mark.parametrize(("dice", "faces"), [(10, range(10)), (6, range(1, 7))])
def test_the_dice_show_0_to_9_or_1_to_6(dice, faces):
    assert position(dice=dice).play("roll").state.chances() == [(f"die {f}", 1) for f in faces]


def test_the_lowest_goes_first_and_the_first_and_third_are_shwuuus():
    game = ordering(4, 7, 2, 9, 4)
    assert [one.side for one in game.view.travellers] == ["shwuuu", "shwuuu", "gloop", "gloop"]
    assert [game.view.active, *(game.roll("01").view.active for _ in range(4))] == [1, 3, 0, 2, 1]


def test_tied_seats_roll_again_among_themselves_lowest_tie_first_until_it_is_settled():
    travellers = ordering(4, *(5, 2, 5, 2), *(8, 8), *(9, 0), *(0, 1)).view.travellers
    assert [one.order_rolls for one in travellers] == [[5, 0], [2, 8, 9], [5, 1], [2, 8, 0]]
    assert [one.place for one in travellers] == [2, 1, 3, 0]


def test_a_roll_that_is_no_double_walks_the_sum_and_travellers_may_share_a_block():
    assert position().roll("34", "70").at == [7, 7]


def test_shwuuus_turn_left_and_gloops_right():
    game = position("..", left=".o..", right=".s.......").roll("13", "13")
    assert game.told.count("slipped.oops") == game.told.count("slipped.sorry") == 1
    assert [one.needed for one in game.view.travellers] == [4, 9]


@pytest.mark.parametrize(
    ("rolls", "winner"), [(["23"], 0), ([STAY, "13"], 1), (["01", "01", "14"], 2)]
)
def test_landing_exactly_on_the_goal_wins_for_that_seat_alone_before_any_symbol(rolls, winner):
    game = position("..", "..o", ".s", players=3).roll(*rolls)
    assert game.state.outcome.winners == (winner,)


@pytest.mark.parametrize(("roll", "end"), [("15", 0), ("16", 1), ("19", 4), ("67", 1)])
def test_past_the_goal_one_walks_on_and_the_start_costs_a_step(roll, end):
    assert position("..", "...").roll(roll).at[0] == end


def test_a_walk_round_through_the_start_can_win_or_end_on_a_symbol():
    assert position("..", "...").roll("56").state.outcome.winners == (0,)
    assert position("s.", "...", ".").roll("16").lengths == (1, 3)


def test_with_overshoot_stop_one_is_left_on_the_start():
    assert position("..", "...", overshoot="stop").roll("56").at == [0, 0]


@pytest.mark.parametrize(
    ("highest", "back"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3), (7, 4), (8, 4), (9, 5)]
)
def test_the_chart_for_a_shwuuu_on_oops(highest, back):
    game = position(marked("o", 9 + highest)).roll("45", "01", f"0{highest}")
    assert game.at[0] == 9 + highest - back


@pytest.mark.parametrize(
    ("total", "back"),
    list(enumerate([1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9], start=1)),
)
def test_the_chart_for_a_gloop_on_sorry(total, back):
    high = min(total, 9)
    assert position(marked("s", total)).roll(STAY, f"{total - high}{high}").at[1] == total - back


def test_the_charts_rows_for_0_since_a_walk_of_0_makes_no_symbol_act():
    game = position("o.s.o..").roll("01", "01", "11", "advance 1", "12")
    before = (game.at, game.lengths)
    assert (game.roll(STAY, "00").at, game.lengths) == before
    game = position(".oo").roll("12")
    assert game.at[0] == 2
    assert game.roll("01", STAY).at[0] == 2
    game = position(".s.s").roll(STAY, "13")
    assert game.roll(STAY, "00").at[1] == 2


def test_going_back_stops_at_the_start_and_the_dice_count_as_rolled():
    assert position(marked("o", 2)).roll("99", "advance 2").at[0] == 0
    assert position(marked("o", 7)).roll("99", "advance 7").at[0] == 2


@pytest.mark.parametrize(
    ("symbol", "block", "rolls", "lengths"),
    [
        ("s", 7, ["34"], (18, 22)),
        ("s", 7, ["88", "advance 7"], (18, 22)),
        ("s", 7, ["99", "advance 7"], (17, 23)),
        ("o", 7, [STAY, "34"], (23, 17)),
        ("o", 6, [STAY, "33"], (25, 15)),
    ],
)
def test_how_many_blocks_are_given(symbol, block, rolls, lengths):
    assert position(marked(symbol, block)).roll(*rolls).lengths == lengths


def test_blocks_are_given_one_at_a_time_symbols_and_all_so_their_order_reverses():
    assert position("o", left="..", right="..s.o.").roll(STAY, "01").branches == ("...o.", "..s")
    assert position("s", left="...so", right="..").roll("01").branches == ("...", "..os")


def test_a_branch_keeps_at_least_one_block():
    assert position("o", right="...").roll(STAY, "01").lengths == (22, 1)
    assert position("s", left=".").roll("01").lengths == (1, 20)


def test_a_branch_keeps_one_block_beyond_its_sides_leading_traveller():
    game = position("s.", left="......", players=3).roll("15", "02", "01")
    assert (game.lengths, game.view.travellers[0].needed) == ((5, 21), 1)
    assert "Only 1 can go: one must stay ahead." in game.story


def test_no_symbol_acts_after_going_back_or_being_pushed():
    assert position("...s.o").roll("24").lengths == (20, 20)
    game = position(".s.....").roll("34", "11", "push 0")
    assert game.at[0] == 2
    game = position("s").roll("24", "11", "push 0")
    assert (game.at[0], game.lengths) == (1, (20, 20))


def test_a_shwuuus_double_walks_any_number_up_to_the_sum_or_pushes_a_gloop_half_of_it():
    game = position(players=4).roll(STAY, "45", STAY, "01", "22")
    assert game.at == [0, 9, 0, 1]
    assert game.choices == [*(f"advance {steps}" for steps in range(1, 5)), "push 1", "push 3"]
    assert (game.play("push 1").at, game.view.active) == ([0, 7, 0, 1], 1)


def test_a_shwuuus_two_zeros_do_nothing():
    game = position().roll("00")
    assert (game.at, game.view.active, game.choices) == ([0, 0], 1, ["roll"])


def test_as_printed_a_shwuuu_pushes_a_shwuuu_oneself_included():
    game = position(players=3, push="printed").roll("45", "01", STAY, "11")
    assert game.choices == ["advance 1", "advance 2", "push 0", "push 2"]
    assert game.play("push 0").at[0] == 8


def test_a_gloops_double_is_walked_first_and_then_rolls_again_or_pushes_a_shwuuu_five():
    game = position(players=3).roll("45", "33")
    assert (game.at, game.choices) == ([9, 6, 0], ["again", "push 0", "push 2"])
    assert (game.play("push 0").at, game.view.active) == ([4, 6, 0], 2)


def test_a_gloop_chooses_on_two_zeros_too_and_rolls_again_without_limit():
    game = position().roll(STAY, *["00", "again"] * 20, "11", "again")
    assert (game.view.active, game.choices) == (1, ["roll"])


def test_a_gloop_whose_double_wins_has_nothing_to_choose():
    assert position("..", right="..").roll(STAY, "22").state.outcome.winners == (1,)


def test_a_traveller_on_the_start_may_be_pushed_to_no_effect():
    assert position().roll(STAY, "11", "push 0").at == [0, 2]


def test_a_sentence_says_why_a_symbol_did_what_it_did():
    assert position(marked("o", 7)).roll("25").story[-2] == (
        "Oops! A Shwuuu slips back half the higher die, rounded up. "
        "For a die of 5, Player 1 slips 3."
    )


@pytest.mark.parametrize(
    ("game", "action", "reason"),
    [
        (position(), "advance 1", "roll_first"),
        (position().roll("22"), "advance 5", "shwuuus_choice"),
        (position().roll("22"), "again", "shwuuus_choice"),
        (position().roll("22"), "push 0", "cannot_push"),
        (position().roll(STAY, "22"), "advance 1", "gloops_choice"),
    ],
)
def test_a_refusal_names_its_cause(game, action, reason):
    assert game.refusal(action) == reason


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (track(trunk=""), "tracks[0].trunk: the trunk needs at least one block"),
        (track(right=""), "tracks[0].right: the right branch needs at least one block"),
        (track(left="..x"), 'tracks[0].left: block 3 of the left branch is "x". A block is'),
        (track(trunk="." * 21), "at most 60 blocks, and this one has 61"),
    ],
)
def test_a_faulty_track_is_refused_with_the_reason(content, reason):
    with pytest.raises(ContentError) as refusal:
        spacetable.load("between-us", content=content)
    assert reason in str(refusal.value)


def test_a_template_that_the_pack_lacks_is_refused():
    with pytest.raises(SetupError, match="one track"):
        spacetable.load("between-us", content=track(), template=2)
