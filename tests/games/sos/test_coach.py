from math import inf

import pytest

import spacetable
from benchmarks.calibration import brier, mean_gap
from benchmarks.sos_chances import forecasts
from spacetable.coaching.hints import coach_of, explained
from spacetable.games.sos.walks import fewest_steps
from tests.support.games import decisions, finished
from tests.support.sos import position


def reason(game, action):
    return explained(game.game, game.state, 0, action, ["Ana", "Ben"]).message


def steps_by_brute_force(state, card, most=3):
    """Every run of steps through the rules, with nobody holding a card that could score."""
    start = state.copy()
    start.cards, start.hazard_left = [None] * len(state.cards), None
    start.rolled, start.steps_left = True, 99
    layer = [start]
    for steps in range(most + 1):
        if any(one.is_together(card) for one in layer):
            return steps
        after = (one.after(step) for one in layer for step in one.steps())
        layer = list({tuple(one.aliens): one for one in after}.values()) if steps < most else []
    return inf


@pytest.mark.parametrize(
    ("cards", "die", "action", "words"),
    [
        (
            ("BC", "AG"),
            "2",
            "move B 3",
            "This brings Bloop and Coco together, so you win the card.",
        ),
        (("AC", "EG"), "2", "move A 11", "This brings your Arlo and Coco just 1 step apart."),
        (("AG", "BC"), "comet1", "comet 9-10 2-3", "It blocks Ben, who then needs 2 steps."),
    ],
)
def test_a_reason_says_what_the_move_does(cards, die, action, words):
    assert reason(position("roll", f"die {die}", cards=cards), action) == words


def test_a_move_that_does_two_things_gives_both():
    game = position("roll", "die 2", cards=("CE", "BC"))
    assert reason(game, "move C 12") == (
        "This brings your Coco and Echo just 1 step apart. It blocks Ben, who then needs 2 steps."
    )


def test_every_number_in_a_hint_is_what_the_rules_give():
    match = finished("sos", "gentle", players=3)
    checked = 0
    for state, seat, action in list(decisions(match))[:24]:
        after = state.after(action, seat)
        for card in filter(None, state.cards):
            steps = fewest_steps(after, card)
            assert (steps if steps <= 3 else inf) == steps_by_brute_force(after, card)
        for said in coach_of(match.game).reasons(state, seat, action):
            if said.key in ("hint.nearer", "hint.blocks"):
                card = state.cards[said.params.get("rival", seat)]
                was, now = fewest_steps(state, card), fewest_steps(after, card)
                assert now == said.params["steps"]
                assert now < was if said.key == "hint.nearer" else now > was
                checked += 1
    assert checked > 10


def test_walling_an_alien_off_with_the_hole_leaves_no_way_to_meet():
    game = position("roll", "die comet1", "comet 3-4 1-10", "move G 13", cards=("AC", "BE"))
    game.play("roll", "die hole1")
    said = explained(game.game, game.state, 1, "hole 11", ["Ana", "Ben"]).message
    assert said == "It blocks Ana: Arlo and Coco then have no way to meet."


def test_the_chances_beat_a_coin():
    predictions, results = zip(*forecasts(["steady", "steady"], 80), strict=True)
    assert brier(predictions, results) < 0.22


def test_the_measures_of_calibration_can_fail():
    results = [True, False] * 50
    assert mean_gap([0.5] * 100, results) == 0
    assert mean_gap([0.9] * 100, results) == pytest.approx(0.4)
    assert brier([0.0, 1.0] * 50, results) == 1


def test_the_hint_takes_a_card_that_is_a_step_away():
    game = position("roll", "die 2", cards=("BC", "AG"))
    assert spacetable.hint(game.game, game.state, 0).offer.action in {"move B 3", "move C 2"}
