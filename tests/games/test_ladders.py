"""The ten levels. benchmarks/levels.py measures how close each is to the next."""

import pytest

import spacetable
from spacetable import lab
from spacetable.bots import bot_name
from spacetable.bots.ladder import LEVELS

GAMES = ("sos", "space-race", "star-count", "rocket-roll", "flip-out")


def wins(game, first, second, games):
    return lab.simulate(lab.Plan.of(game, [first, second], seed=1), games=games).bots[0].wins


@pytest.mark.parametrize("name", GAMES)
def test_the_levels_rise_and_each_has_a_name_of_its_own(name):
    game = spacetable.load(name)
    assert len({bot_name(level, game) for level in game.bots} - set(game.bots)) == 14
    assert set(LEVELS) < set(game.bots)
    assert wins(name, "level-6", "level-2", 10) >= 0.8


def test_in_sos_aimless_play_can_beat_the_first_level_and_the_last_is_the_expert():
    bots = spacetable.load("sos").bots
    assert bots["level-10"] is bots["expert"]
    assert wins("sos", "random", "level-1", 30) >= 0.2


def test_the_weakest_sos_robot_seldom_steps_straight_back():
    def share_of_returns(level):
        game, steps, returns = spacetable.load("sos"), 0, 0
        for seed in range(4):
            match, player, last = spacetable.Match(game, seed), spacetable.bot(level, game, seed), 0
            while not (state := match.state).outcome and len(match.moves) < 400:
                action, before = player.choose(state, state.active), tuple(state.aliens)
                match.play(action)
                if action.startswith("move"):
                    steps, returns = steps + 1, returns + (tuple(state.aliens) == last)
                last = before if action.startswith("move") else 0
        return returns / steps

    assert share_of_returns("level-1") < share_of_returns("random") / 2
