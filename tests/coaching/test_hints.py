import re
from itertools import islice

import pytest

import spacetable
from spacetable import IllegalAction, SetupError
from spacetable.coaching.hints import coach_of
from tests.support import games, sos
from tests.support.dice import Race

COACHED = [game for game in spacetable.game_ids() if game != "emotions"]


def hint(at, seat=0):
    return spacetable.hint(at.game, at.state, seat, ["Ana", "Ben"])


@pytest.mark.parametrize("game", COACHED)
def test_a_hint_is_legal_has_a_reason_repeats_and_changes_nothing(game):
    match = games.finished(game)
    for state, seat, _ in islice(games.decisions(match), 0, 12, 2):
        before = state.view(seat)
        found = spacetable.hint(match.game, state, seat)
        assert found.offer.action in state.legal(seat)
        assert found.message.endswith((".", "!"))
        assert found == spacetable.hint(match.game, state, seat)
        assert state.view(seat) == before


def test_a_game_in_which_no_choice_matters_has_no_hint():
    match = spacetable.Match(spacetable.load("emotions"), seed=1)
    with pytest.raises(SetupError, match="no choice changes who wins"):
        hint(match)


@pytest.mark.parametrize(("seat", "words"), [(1, "It is Ana's turn"), (2, "There is no seat")])
def test_there_is_no_hint_for_a_seat_that_is_not_due(seat, words):
    with pytest.raises(IllegalAction, match=words):
        hint(sos.position(), seat)


def test_the_only_move_is_called_so():
    assert hint(sos.position()).message == "It is the only thing to do just now."


@pytest.mark.parametrize(
    ("dice", "action", "words"),
    [
        (5152, "roll 24", "Keep the two dice that show 5. .* about 9 throws"),
        (3336, "roll 4", "Keep the three dice that show 3. .* about 6 throws"),
        (2222, "call", "All four of your dice show 2!"),
    ],
)
def test_a_dice_hint_names_the_dice_to_keep(dice, action, words):
    found = hint(Race("rocket-roll").do(0, "start").throw(0, dice))
    assert found.offer.action == action
    assert re.match(words, found.message)


def test_a_dice_hint_keeps_no_number_that_is_of_no_use():
    race = Race("flip-out").do(0, "flip").do(None, "token 6").throw(0, 5551)
    assert hint(race).offer.action == "roll 1234"
    assert hint(race).message.startswith("Nothing here is worth keeping")


def test_a_silent_hint_notices_that_a_token_has_gone():
    race = Race("space-race", 3, variant="silent").do(0, "start").throw(1, 4444).do(1, "grab")
    assert (hint(race).offer.action, hint(race).reasons[0].key) == ("grab", "hint.scramble")


def test_a_hint_between_us_gives_the_chance_that_the_solution_has():
    double = games.double()
    found = hint(double)
    coach = coach_of(double.game)
    chances = {one: coach.win_chances(double.state.after(one, 0))[0] for one in double.choices}
    assert chances[found.offer.action] == max(chances.values())
    assert found.message.endswith(f"Your chance to win is then {max(chances.values()):.0%}.")
    after = double.state.after(found.offer.action, 0).view(None)
    assert found.reasons[0].params["needed"] == after.travellers[0].needed
