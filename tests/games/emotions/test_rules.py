import random
from functools import cache

import msgspec
import pytest

import spacetable
from spacetable import SetupError
from spacetable.engine.randomness import draw
from tests.support.emotions import asked, pack, position

SIX = ["happy", "sad", "angry", "scared", "surprised", "disgusted"]
ANSWERS = [f"answer {emotion}" for emotion in SIX]
FEW_CARDS = pack(cards=pack()["cards"][:3])


def test_seat_0_starts_and_turns_go_round_with_one_fair_die():
    game = position(3)
    assert (game.state.actors, game.view.ships) == ((0,), [0, 0, 0])
    assert game.play("roll").state.chances() == [(f"die {face}", 1) for face in range(1, 7)]
    assert [position(3).turn(*[1] * turns).view.active for turns in range(4)] == [0, 1, 2, 0]


def test_ships_may_share_a_square():
    assert position(2).turn(4, 4).view.ships == [4, 4]


@pytest.mark.parametrize(
    ("dice", "square"),
    [
        pytest.param((5,), 5, id="a plain square"),
        pytest.param((6, 2), 8, id="reaching a stop sign"),
        pytest.param((6, 6), 8, id="passing a stop sign halts"),
        pytest.param((6, 6, 2), 10, id="the sign it starts on does not hold it"),
        pytest.param((3,), 6, id="green flies three further"),
        pytest.param((4,), 4, id="passing green does nothing"),
        pytest.param((6, 2, 3), 14, id="green 11"),
        pytest.param((6, 2, 3, 3), 20, id="green 17"),
        pytest.param((6, 2, 6, 6, 2), 16, id="the black hole goes back to 16"),
        pytest.param((6, 2, 6, 6, 3), 23, id="passing the black hole does nothing"),
        pytest.param((6, 2, 6, 6, 6), 25, id="the second stop sign"),
        pytest.param((6, 2, 6, 6, 6, 5), 30, id="reaching Earth"),
        pytest.param((6, 2, 6, 6, 6, 6), 30, id="passing Earth"),
    ],
)
def test_the_route(dice, square):
    assert position().turn(*dice).view.ships == [square]


def test_a_ship_needs_the_known_number_of_turns_on_average():
    start = position().state

    @cache
    def landings(square):
        def after(die):
            state = start.copy()
            state.ships = (square,)
            state.apply("roll", 0)
            state.apply(die)
            return state.ships[0]

        return [after(f"die {face}") for face in range(1, 7)]

    turns = [0.0] * 31
    for _ in range(60):
        for square in reversed(range(30)):
            turns[square] = 1 + sum(turns[end] for end in landings(square)) / 6
    assert round(turns[0], 5) == 9.95695


@pytest.mark.parametrize("dice", [(1,), (3,), (6, 6), (6, 2, 6, 6, 2)])
def test_every_move_short_of_earth_is_followed_by_a_card(dice):
    game = position().turn(*dice[:-1]).play("roll", f"die {dice[-1]}")
    assert all(chance.startswith("card ") for chance in game.choices)


def test_during_a_question_every_answer_accept_and_reveal_are_legal_and_a_clue_until_one_shows():
    question = asked()
    assert question.choices == [*ANSWERS, "clue", "accept", "reveal"]
    assert question.play("clue").choices == [*ANSWERS, "accept", "reveal"]
    assert asked(guide=False).choices == asked().choices


@pytest.mark.parametrize(
    ("actions", "result"),
    [
        (["answer sad"], "alone"),
        (["clue", "answer sad"], "with_clue"),
        (["answer happy", "answer sad"], "with_clue"),
        (["answer happy", "answer angry"], "shown"),
        (["clue", "answer happy"], "shown"),
        (["reveal"], "shown"),
        (["accept"], "accepted"),
        (["answer happy", "accept"], "accepted"),
    ],
)
def test_a_question_ends_with_the_back_shown(actions, result):
    question = asked()
    for action in actions:
        assert question.view.card.back is None
        question.play(action)
    assert (question.view.result, question.view.card.back.emotions) == (result, ["sad"])
    assert question.choices == ["next"]


@pytest.mark.parametrize("emotion", ["angry", "sad"])
def test_any_of_a_cards_emotions_matches(emotion):
    assert asked("scribbled-picture").play(f"answer {emotion}").view.result == "alone"


def test_a_clue_retells_the_cause_shows_the_face_and_narrows_the_menu_to_two():
    for card in position(level=3).play("roll", "die 1").choices:
        question = position(level=3).play("roll", "die 1", card)
        listed = question.state.materials.cards[question.state.card].emotions
        tried = next(answer for answer in SIX if answer not in listed)
        clue = question.play(f"answer {tried}").view.card.clue
        assert clue.face == listed[0]
        assert [emotion in listed for emotion in clue.menu].count(True) == 1
        assert len(clue.menu) == 2
        assert tried not in clue.menu


def test_a_clue_has_two_choices_even_when_both_emotions_in_play_match():
    question = asked("scribbled-picture", emotions="sad,angry").play("clue")
    assert question.view.card.clue.menu == ["sad", "angry"]


def test_no_view_or_event_holds_the_back_before_it_is_shown():
    question = asked()
    card = question.state.materials.cards["dropped-cone"]
    shown = msgspec.json.encode([question.state.view(0), question.view, question.events]).decode()
    assert card.situation in shown
    assert card.why not in shown
    assert card.clue not in shown
    assert question.view.card.back is question.view.card.clue is None


def played(players, ending, answering):
    """Every position and the outcome of a game with fixed chance, answered in some way."""
    chance, game = random.Random(7), spacetable.load("emotions", players, ending=ending)
    state, positions = game.new_state(), []
    while state.outcome is None:
        if state.actors:
            before = state.ships
            state.apply(answering(state.legal(state.active)), state.active)
            assert state.ships == before
        else:
            action = draw(state.chances(), chance)
            state.apply(action)
            positions.append((action, state.active, state.ships))
    return positions, state.outcome


@pytest.mark.parametrize("ending", ["first", "everyone"])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_no_answer_changes_a_position_or_who_wins(players, ending):
    revealed = played(players, ending, lambda actions: actions[-1])
    for seed in range(20):
        assert played(players, ending, random.Random(seed).choice) == revealed


def test_cards_are_drawn_at_random_among_the_unseen_and_then_repeat_in_order():
    game = position(content=FEW_CARDS)
    order = ["card thunder-night", "card grandma-visit", "card broken-teddy"]
    for turn in range(7):
        game.play("roll", "die 1")
        assert len(game.choices) == max(1, 3 - turn)
        game.play(order[turn % 3], "reveal", "next")


def test_a_skipped_card_is_replaced_and_never_comes_again():
    game = asked("broken-teddy", content=FEW_CARDS, skips=True).play("clue", "skip")
    assert game.choices == ["card grandma-visit", "card thunder-night"]
    assert game.play("card grandma-visit").view.card.clue is None
    game.play("skip", "card thunder-night")
    assert game.refusal("skip") == "no_other_card"
    assert game.play("reveal", "next", "roll", "die 1").choices == ["card thunder-night"]


def test_on_earth_the_player_guesses_and_then_an_emotion_card_in_play_is_turned_over():
    game = position(level=1).near_earth().play("roll", "die 5")
    assert game.choices == ["guess happy", "guess sad", "guess angry", "guess scared"]
    assert game.view.finale is None
    game.play("guess sad")
    assert game.choices == ["finale thunder", "finale puppy", "finale flower", "finale seagull"]
    assert game.play("finale puppy").view.finale.emotion == "happy"
    assert (game.state.outcome, game.choices) == (None, ["next"])
    assert game.play("next").state.outcome.winners == (0,)


def test_no_emotion_card_comes_twice_while_another_is_left():
    game = position(3, emotions=["happy", "sad"]).near_earth()
    landing = ("roll", "die 6", "guess sad")
    assert game.play(*landing, "finale puppy", "next", *landing).choices == ["finale flower"]
    assert len(game.play("finale flower", "next", *landing).choices) == 2


def test_with_the_first_ending_the_first_arrival_wins():
    outcome = position(3, ending="first").near_earth().turn(1, 5).state.outcome
    assert (outcome.winners, outcome.reason) == ((1,), "first_to_earth")


def test_by_default_arrived_ships_are_skipped_and_all_win_with_the_last():
    game = position(3).near_earth().turn(1, 5, 1, 1)
    assert (game.view.active, game.state.outcome) == (2, None)
    assert game.turn(6, 1).view.active == 0
    assert game.turn(6).state.outcome.winners == (0, 1, 2)


@pytest.mark.parametrize(
    ("options", "emotions"),
    [
        ({"level": 1}, SIX[:4]),
        ({}, SIX),
        ({"level": "3"}, [*SIX, "proud", "embarrassed"]),
        ({"emotions": ["proud", "sad"]}, ["sad", "proud"]),
        ({"emotions": " Proud, sad,sad"}, ["sad", "proud"]),
    ],
)
def test_cards_that_list_none_of_todays_emotions_stay_out(options, emotions):
    game = position(**options).play("roll", "die 1")
    assert [face.name for face in game.view.emotions] == emotions
    wanted = [card for card in game.game.content.cards if set(card.emotions) & set(emotions)]
    assert game.choices == [f"card {card.id}" for card in wanted]


def test_the_back_shows_only_emotions_in_play():
    back = asked("scribbled-picture", emotions="sad,happy").play("reveal").view.card.back
    assert back.emotions == ["sad"]


@pytest.mark.parametrize(
    ("set_up", "why"),
    [
        ({"emotions": ["sad"]}, "at least two emotions"),
        ({"emotions": ["sad", "peckish"]}, 'no emotion "peckish". The emotions are: happy'),
        ({"emotions": ["proud", "angry"], "content": FEW_CARDS}, "No card shows"),
    ],
)
def test_a_choice_of_emotions_that_cannot_be_played_is_refused(set_up, why):
    with pytest.raises(SetupError, match=why):
        position(**set_up)


@pytest.mark.parametrize(
    ("game", "action", "reason"),
    [
        (position(), "answer sad", "first.ready"),
        (asked(), "next", "first.asking"),
        (asked(), "answer proud", "not_in_play"),
        (asked(), "skip", "no_skips"),
        (asked().play("clue"), "clue", "clue_is_showing"),
    ],
)
def test_a_refusal_names_its_cause(game, action, reason):
    assert game.refusal(action) == reason
