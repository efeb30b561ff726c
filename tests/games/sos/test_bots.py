import pytest

import spacetable
from tests.support.sos import position


def choices_of(level, game):
    seat = game.state.actors[0]
    return {spacetable.bot(level, game.game, seed).choose(game.state, seat) for seed in range(20)}


@pytest.mark.parametrize("level", ["gentle", "steady"])
def test_a_bot_with_a_purpose_never_passes_up_a_card(level):
    game = position("roll", "die hole1", cards=("BC", "AG"))
    assert choices_of(level, game) == {"move B 3", "move C 2"}


def test_steady_clears_a_comet_out_of_its_way():
    game = position("roll", "die comet1", "move G 13", cards=("AB", "CF"))
    assert all(action.startswith("comet 1-2 ") for action in choices_of("steady", game))


def test_steady_avoids_joining_a_rivals_pair():
    game = position("roll", "die 2", cards=("BE", "BC"))
    assert "move B 3" not in choices_of("steady", game)


@pytest.mark.parametrize(("better", "worse"), [("gentle", "random"), ("steady", "gentle")])
def test_each_level_beats_the_one_below(better, worse):
    game = spacetable.load("sos")
    wins = 0
    for seed in range(40):
        levels = [better, worse] if seed % 2 else [worse, better]
        players = [spacetable.bot(level, game, seed) for level in levels]
        match = spacetable.Match(game, seed)
        while not match.state.outcome:
            (seat,) = match.state.actors
            match.play(players[seat].choose(match.state, seat))
        wins += levels[match.state.outcome.winners[0]] == better
    assert wins >= 26
