import os
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest

import spacetable
from spacetable import IllegalAction, Match
from spacetable.engine.randomness import draw


@pytest.fixture
def match():
    return Match(spacetable.load("sos"), seed=7)


def test_chance_is_settled_before_and_after_each_action(match):
    assert match.state.actors == (0,)
    match.play("roll", seat=0)
    assert match.state.chances() == []
    assert [move.seat for move in match.moves] == [None] * 10 + [0, None]


def test_events_are_made_for_a_caller_who_asks(match):
    events = []
    match.play("roll", events=events)
    assert [event.key for event in events] == ["rolled"]


@pytest.mark.parametrize(
    ("action", "seat", "why"),
    [
        ("roll", 1, "It is Player 1's turn."),
        ("roll", 2, "There is no seat"),
        ("roll", -1, "There is no seat"),
        ("roll", "0", "There is no seat"),
        ("hole 3", 0, "Roll the die first."),
        ("die 2", None, "not an action"),
        (None, 0, "not an action"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(match, action, seat, why):
    untouched = Match(match.game, seed=7)
    with pytest.raises(IllegalAction, match=why):
        match.play(action, seat)
    match.play("roll")
    untouched.play("roll")
    assert match.moves == untouched.moves


def test_an_error_survives_being_sent_to_another_process(match):
    with pytest.raises(IllegalAction) as refusal:
        match.play("hole 3")
    assert pickle.loads(pickle.dumps(refusal.value)).sentence.key == "roll_first"


def test_chance_follows_the_weights_exactly():
    class EveryTicket(random.Random):
        tickets = iter(range(6))

        def randrange(self, total):
            assert total == 6
            return next(self.tickets)

    chances = [("a", 1), ("b", 3), ("c", 2)]
    assert Counter(draw(chances, EveryTicket()) for _ in range(6)) == dict(chances)


def test_matches_without_a_seed_and_with_other_seeds_differ(match):
    deals = {tuple(Match(match.game, seed).moves) for seed in (None, None, 0, 1, -1)}
    assert len(deals) == 5


def test_a_bots_thinking_never_shifts_the_dice_or_the_global_generator(match):
    before = random.getstate()
    quiet = Match(match.game, seed=7)
    for _ in range(30):
        seat = match.state.actors[0]
        action = spacetable.bot("random", match.game, seed=7).choose(match.state, seat)
        match.play(action)
        quiet.play(action)
    assert match.moves == quiet.moves
    assert random.getstate() == before


def test_a_seed_gives_the_same_game_under_any_hash_seed():
    program = "from tests.support.sos import bot_game; print(bot_game(3, 5, 'gentle').moves)"
    games = {
        subprocess.check_output(
            [sys.executable, "-c", program],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            timeout=120,
        )
        for hash_seed in ("1", "2", "3")
    }
    assert len(games) == 1
