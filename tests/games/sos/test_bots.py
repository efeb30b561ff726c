import pickle

import pytest

import spacetable
from spacetable.games.sos.search import SosSearch
from tests.support.sos import pack, position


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


def experts_turn(game):
    seat, player = game.state.active, spacetable.bot("expert", game.game, 0)
    while game.state.actors == (seat,):
        game.play(player.choose(game.state, seat))
    return game


def test_expert_finds_a_card_two_steps_away():
    game = position("roll", "die comet2", spaces=(1, 4, 5, 6, 7, 8, 3), hole=10, cards=("AG", "CF"))
    assert experts_turn(game).scores == [1, 0]


def test_expert_splits_a_pair_that_would_win_the_game_for_a_rival():
    game = position("roll", "die 2", "move B 3", cards=("AF", "BC"))
    game.state.scored[1] = game.state.deck[:4]
    assert experts_turn(game).scores == [0, 4]


def test_expert_beats_steady_and_does_it_the_same_way_in_another_process():
    game = spacetable.load("sos")
    players = [spacetable.bot(level, game, 1) for level in ("steady", "expert")]
    match = spacetable.Match(game, 1)
    while not match.state.outcome:
        seat = match.state.active
        twin, state = pickle.loads(pickle.dumps((players[seat], match.state)))
        action = players[seat].choose(match.state, seat)
        assert len(match.moves) > 25 or twin.choose(state, seat) == action
        match.play(action)
    assert match.state.outcome.winners == (1,)


def test_the_search_keeps_to_its_budget_on_the_largest_board():
    lines = [f"{low}-{low + gap}" for gap in (1, 2, 3, 5) for low in range(1, 25 - gap)][:72]
    board = {
        "edge_spaces": 16,
        "middle_spaces": 8,
        "red_lines": lines[:8],
        "yellow_lines": lines[8:],
    }
    game = position("roll", "die comet3", cards=("AG", "CF"), content=pack(["comet3"], **board))
    search = SosSearch(nodes=1000)
    game.play(*search.best(game.state, 0, width=6).actions)
    # Once it is spent, each action that is left of the turn gets one look at its choices.
    assert -4 * 600 < search.nodes_left <= 0
    assert game.state.actors != (0,)
