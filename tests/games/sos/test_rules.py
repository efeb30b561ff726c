"""Unless a test says otherwise: A to G on spaces 1 to 7, the hole on 9, and cards AG and CF."""

from itertools import combinations

import pytest

import spacetable
from tests.support.sos import Position, opening, pack, position

RED = ["1-2", "3-4", "5-6", "7-8", "9-10"]


class TestPieces:
    def test_there_is_one_card_for_each_pair_of_seven_aliens(self):
        dealing = Position(spacetable.load("sos")).play(*opening(cards=()))
        pairs = ["".join(pair) for pair in combinations("ABCDEFG", 2)]
        assert dealing.state.chances() == [(f"draw {pair}", 1) for pair in pairs]

    def test_ruling_the_deck_is_round_with_14_spaces_and_26_lines(self):
        board = position().view.board
        rim = [f"{space}-{space + 1}" for space in range(1, 10)] + ["1-10"]
        spokes = ["11-12", "12-13", "13-14", "11-14"]
        doors = {11: (1, 2, 3), 12: (3, 4, 5), 13: (6, 7, 8), 14: (8, 9, 10)}
        inward = [f"{edge}-{middle}" for middle, edges in doors.items() for edge in edges]
        assert (board.edge_spaces, board.middle_spaces) == (10, 4)
        assert sorted(line.name for line in board.lines) == sorted(rim + spokes + inward)
        assert [line.name for line in board.lines if line.red] == RED

    def test_ruling_the_sixth_face_is_another_two(self):
        assert dict(position("roll").state.chances()) == {
            "die hole1": 1,
            "die comet1": 1,
            "die 2": 2,
            "die hole2": 1,
            "die comet2": 1,
        }

    def test_cards_in_play_and_scores_are_public(self):
        state = position().state
        assert state.view(0) == state.view(1) == state.view(None)
        assert [hand.card for hand in state.view(1).hands] == ["AG", "CF"]

    @pytest.mark.parametrize("players", [1, 5])
    def test_it_is_for_two_to_four(self, players):
        with pytest.raises(spacetable.SetupError, match="2, 3, 4"):
            spacetable.load("sos", players=players)


class TestSetUp:
    def test_comets_start_on_the_red_lines(self):
        assert position().view.comets == RED

    def test_aliens_in_order_and_then_the_hole_go_to_empty_edge_spaces(self):
        game = Position(spacetable.load("sos"))
        for space, piece in enumerate([*"ABCDEFG", "hole"], start=1):
            assert game.state.chances() == [(f"place {piece} {s}", 1) for s in range(space, 11)]
            game.play(f"place {piece} {space}")

    def test_each_seat_in_order_draws_a_card_and_seat_0_starts(self):
        game = position(cards=("AG", "CF", "BD", "EG"))
        assert [hand.card for hand in game.view.hands] == ["AG", "CF", "BD", "EG"]
        assert game.state.actors == (0,)


class TestTurn:
    def test_a_turn_begins_with_a_roll(self):
        assert position().choices == ["roll"]

    @pytest.mark.parametrize(
        ("face", "steps", "verbs"),
        [
            ("2", 2, {"move"}),
            ("hole1", 1, {"move", "hole"}),
            ("hole2", 2, {"move", "hole"}),
            ("comet1", 1, {"move", "comet"}),
            ("comet2", 2, {"move", "comet"}),
        ],
    )
    def test_a_face_gives_its_digit_in_steps_and_perhaps_a_hazard(self, face, steps, verbs):
        game = position("roll", f"die {face}")
        assert game.view.steps_left == steps
        assert {action.split()[0] for action in game.choices} == verbs

    @pytest.mark.parametrize("place", [0, 2])
    def test_the_hazard_may_move_before_or_after_the_steps(self, place):
        actions = ["move A 11", "move D 12"]
        actions.insert(place, "hole 8")
        assert position("roll", "die hole2", *actions).state.actors == (1,)

    def test_ruling_the_hazard_may_move_between_the_two_steps(self):
        game = position("roll", "die comet2", "move A 11", "comet 1-2 2-3", "move A 12")
        assert game.state.actors == (1,)

    def test_the_hazard_moves_only_once(self):
        assert position("roll", "die hole2", "hole 8").targets("hole") == set()

    def test_turns_go_round_the_seats(self):
        game = position(cards=("AG", "CF", "BD"))
        for seat in (0, 1, 2, 0):
            assert game.state.actors == (seat,)
            game.play("roll", "die 2", "move A 11", "move A 1")

    def test_ruling_everything_rolled_must_be_used(self):
        game = position("roll", "die hole1", "move A 11")
        assert game.state.actors == (0,)
        assert all(action.startswith("hole ") for action in game.choices)

    def test_ruling_a_hazard_that_cannot_move_lapses(self):
        full_rim = pack(edge_spaces=8, middle_spaces=0, red_lines=[], yellow_lines=ring(8))
        game = position("roll", "die comet1", "move B 3", hole=8, content=full_rim)
        assert game.state.actors == (1,)
        assert game.told[-2:] == ["hazard_lapsed", "turn"]

    def test_ruling_steps_that_no_alien_can_take_lapse(self):
        game = position("roll", "die 2", hole=8, content=walled_in_rim())
        assert game.state.actors == (1,)
        assert game.told[-2:] == ["steps_lapsed", "turn"]

    def test_ruling_steps_wait_for_a_hazard_that_may_free_them(self):
        game = position("roll", "die comet1", hole=8, content=walled_in_rim())
        assert game.targets("move") == set()
        assert game.play("comet 1-2 8-9").choices == ["move A 2", "move B 1"]


def ring(spaces):
    return [f"{space}-{space % spaces + 1}" for space in range(1, spaces + 1)]


def walled_in_rim():
    """Eight spaces in a ring with a comet on every line, and a middle behind space 8."""
    return pack(edge_spaces=8, middle_spaces=1, red_lines=ring(8), yellow_lines=["8-9"])


class TestSteps:
    def test_a_step_takes_any_alien_over_one_line(self):
        game = position("roll", "die 2")
        assert {action.split()[1] for action in game.choices} == set("ABCDEFG")
        assert game.targets("move C") == {"2", "11", "12"}

    def test_a_step_cannot_cut_a_corner(self):
        assert "13" not in position("roll", "die 2", "move A 11").targets("move A")

    def test_two_steps_may_go_to_one_alien_or_to_two(self):
        assert position("roll", "die 2", "move A 11", "move A 14").view.aliens["A"] == 14
        aliens = position("roll", "die 2", "move A 11", "move D 12").view.aliens
        assert (aliens["A"], aliens["D"]) == (11, 12)

    def test_a_step_cannot_cross_a_comet_from_either_side(self):
        game = position("roll", "die 2")
        assert game.targets("move A") == {"10", "11"}
        assert game.targets("move B") == {"3", "11"}

    def test_a_step_cannot_enter_the_holes_space(self):
        assert position("roll", "die 2", hole=10).targets("move A") == {"11"}

    def test_a_step_cannot_enter_a_space_that_holds_two_aliens(self):
        game = position("roll", "die 2", "move A 11", "move B 11", "roll", "die 2")
        assert game.targets("move C") == {"2", "12"}

    def test_ruling_stepping_out_and_back_is_allowed(self):
        game = position("roll", "die 2", "move A 11", "move A 1")
        assert game.view.aliens == position().view.aliens


class TestHazards:
    def test_the_hole_goes_to_any_other_space_without_an_alien(self):
        assert position("roll", "die hole1").targets("hole") == {"8", "10", "11", "12", "13", "14"}

    def test_a_comet_goes_to_any_other_line_without_a_comet(self):
        game = position("roll", "die comet1")
        lines = {line.name for line in game.view.board.lines}
        assert game.targets("comet 9-10") == lines - set(RED)
        assert game.play("comet 9-10 12-13").view.comets == [*RED[:4], "12-13"]

    def test_a_comet_may_not_wall_an_alien_in(self):
        # A has a comet on one side and the hole on the other, so 1-11 is its last way out.
        assert "1-11" not in position("roll", "die comet1", hole=10).targets("comet 3-4")

    def test_ruling_the_walling_in_is_judged_after_the_comet_has_left_its_old_line(self):
        assert "1-11" in position("roll", "die comet1", hole=10).targets("comet 1-2")

    def test_ruling_a_full_space_is_no_way_out_for_an_alien_beside_the_comet(self):
        game = position("roll", "die 2", "move B 11", "move C 11", "roll", "die comet1")
        assert "1-10" not in game.targets("comet 3-4")

    def test_ruling_aliens_on_both_sides_of_the_new_line_count(self):
        game = position("roll", "die comet1", spaces=(10, 2, 3, 4, 5, 6, 7), hole=1)
        assert "10-14" not in game.targets("comet 3-4")
        game = position("roll", "die hole1", "move A 10", "hole 14", "roll", "die comet1")
        assert "1-10" not in game.targets("comet 3-4")

    def test_ruling_the_hole_may_block_an_alien_and_comets_elsewhere_still_move(self):
        game = position("roll", "die comet1", "comet 3-4 1-10", "move D 12")
        game.play("roll", "die hole2", "hole 11")
        assert game.targets("move A") == set()
        game.play("move D 4", "move D 12", "roll", "die comet1")
        assert "13-14" in game.targets("comet 5-6")

    def test_ruling_other_aliens_may_block_an_alien(self):
        game = position("roll", "die 2", "move B 11", "move C 11", "roll", "die 2", hole=10)
        assert game.targets("move A") == set()


class TestCards:
    def test_a_card_scores_after_any_step_and_a_new_one_is_drawn_at_once(self):
        game = position("roll", "die 2", "move B 3", cards=("BC", "DF"))
        assert game.scores == [1, 0]
        assert all(action.startswith("draw ") for action in game.choices)

    def test_the_aliens_stay_and_the_turn_goes_on_with_what_is_left(self):
        game = position("roll", "die 2", "move B 3", "draw DE", cards=("BC", "DF"))
        assert game.view.aliens["B"] == game.view.aliens["C"] == 3
        assert game.play("move D 5").scores == [2, 0]

    def test_a_card_won_by_the_last_step_is_replaced_before_the_turn_passes(self):
        game = position("roll", "die hole1", "hole 8", "move B 3", "draw AG", cards=("BC", "DF"))
        assert game.view.hands[0].card == "AG"
        assert game.state.actors == (1,)

    def test_scored_cards_and_cards_in_play_cannot_be_drawn(self):
        game = position("roll", "die 2", "move B 3", cards=("BC", "DF"))
        assert len(game.choices) == 19
        assert not {"draw BC", "draw DF"} & set(game.choices)

    def test_ruling_a_new_card_is_checked_at_once_so_scores_chain(self):
        game = position("roll", "die 2", "move D 5", "move B 3", "draw DE", cards=("BC", "AF"))
        assert game.scores == [2, 0]

    def test_nobody_scores_during_another_players_turn(self):
        game = position("roll", "die 2", "move B 3", cards=("AG", "BC"))
        assert game.scores == [0, 0]

    def test_a_pair_that_a_rival_joined_scores_for_free_before_the_roll(self):
        game = position("roll", "die 2", "move B 3", "move A 11", cards=("AG", "BC"))
        assert game.scores == [0, 1]
        assert game.told[-1] == "scored_for_free"
        assert game.play("draw DF").state.legal(1) == ["roll"]

    def test_a_free_card_can_chain_too(self):
        game = position("roll", "die 2", "move B 3", "move D 5", "draw DE", cards=("AG", "BC"))
        assert game.scores == [0, 2]

    def test_ruling_a_pair_that_was_parted_again_does_not_score(self):
        game = position("roll", "die 2", "move B 3", "move A 11", cards=("AG", "DF", "BC"))
        game.play("roll", "die 2", "move B 2", "move A 1")
        assert (game.state.actors, game.scores) == ((2,), [0, 0, 0])


def four_cards_up():
    """Seat 0 has four cards and needs C and E, which are one step apart. Seat 1 is to roll."""
    game = position("roll", "die 2", "move D 5", "move F 7", cards=("BC", "AG"))
    game.play("roll", "die 2", "move A 11", "move A 1")
    game.play("roll", "die 2", "move B 3", "draw DE", "draw FG", "draw AB", "move B 11")
    game.play("roll", "die 2", "move E 12", "move D 4")
    return game.play("roll", "die hole1", "move A 11", "draw CE", "hole 8")


class TestEnd:
    def test_the_fifth_card_wins_at_once_with_no_further_draw(self):
        game = four_cards_up().play("roll", "die 2", "move D 5", "move D 4")
        game.play("roll", "die comet2", "move C 12")
        assert game.state.outcome == spacetable.Outcome((0,), "five_cards")
        assert game.choices == []

    def test_a_free_fifth_card_wins_too(self):
        game = four_cards_up().play("roll", "die 2", "move D 5", "move C 12")
        assert game.state.outcome.winners == (0,)
