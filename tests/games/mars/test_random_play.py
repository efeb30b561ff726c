"""A quick sample of what `benchmarks.mars_soak` runs at length."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

import spacetable
from spacetable.engine.randomness import draw
from spacetable.games.mars.effects import SPELLINGS
from tests.games.mars.invariants import check
from tests.support import mars

GAMES = [
    spacetable.load("mars", difficulty=level, start=start)
    for level in ("easy", "standard", "hard")
    for start in ("camp", "ruins")
]
STUCK_AFTER_STEPS = 50_000
EFFECTS = [*SPELLINGS[:-3], "gain air 9", "gain air 1", "lose air 1", "discard ability arms"]


def random_game(seed, game=None):
    """Why it ended, and its actions."""
    game = game or GAMES[seed % len(GAMES)]
    dice, state, actions = random.Random(seed), game.new_state(), []
    while state.outcome is None:
        assert len(actions) < STUCK_AFTER_STEPS
        actions.append(dice.choice(state.legal(0)) if state.actors else draw(state.chances(), dice))
        state.apply(actions[-1], 0 if state.actors else None)
        check(game, state)
    return state.outcome.reason, actions


def test_random_games_keep_every_piece_and_end():
    games = [random_game(seed) for seed in range(300)]
    assert {reason for reason, _ in games} == {"reached_ship", "out_of_air"}
    verbs = {action.split()[0] for _, actions in games for action in actions}
    assert {"drive", "spot", "place", "use", "discard", "vent", "take", "leave"} <= verbs


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(EFFECTS), max_size=6), min_size=2, max_size=5))
def test_any_mixture_of_effects_keeps_every_piece_and_ends(mixtures):
    use, *cards = mixtures
    events = [mars.card(f"e{n}", ", ".join(effects)) for n, effects in enumerate(cards)]
    pack = mars.pack(tiles=mars.only("tiles", "ship", "gale", "gusev", "ares", "korolev", "arsia"))
    pack["events"] = [*events, mars.card("find", "draw an item")]
    pack["items"] = [{**item, "use": use} for item in pack["items"][4:10]]
    reason, _ = random_game(0, spacetable.load("mars", content=pack, difficulty="hard"))
    assert reason in ("reached_ship", "out_of_air", "out_of_time")
