"""Each sticker can be earned, is not simply handed out, and has a picture and words."""

import json
import tomllib
from pathlib import Path
from random import Random

import pytest

import spacetable
from spacetable.app.rewards import rewards_for
from spacetable.engine.practice import parse_moves
from spacetable.engine.stickers import Score
from spacetable.games import game_ids, game_type
from spacetable.games.dice.staging import fours
from spacetable.table.position import GameSetup, Position

WORDS = json.loads((Path(__file__).parents[2] / "web/src/pages/passport/en.json").read_bytes())
OTHER_OPTIONS = {
    "space-race": {"variant": "silent"},
    "star-count": {"order": "ascending"},
    "mars": {"difficulty": "hard"},
}


def earned(game, moves, seat=0):
    (reward,) = rewards_for(Position(GameSetup.of(game), tuple(moves)), (seat,))
    return reward


def names(reward):
    return {sticker.partition(".")[2] for sticker in reward.stickers}


def played(game, seed):
    match, order = spacetable.Match(game, seed), Random(seed)
    player = spacetable.bot("steady" if "steady" in game.bots else "random", game, seed)
    while not match.state.outcome:
        seat = order.choice(match.state.actors)
        match.play(player.choose(match.state, seat), seat)
    return [(move.seat, move.action) for move in match.moves]


@pytest.mark.parametrize("name", game_ids())
def test_each_sticker_is_earned_in_some_game_and_none_before_play(name):
    game, waiting = spacetable.load(name), set(game_type(name).stickers)
    assert {f"{name}.{one}" for one in waiting} == {
        key for key in WORDS if key.startswith(f"{name}.") and not key.endswith(".how")
    }
    set_up = [(move.seat, move.action) for move in spacetable.Match(game, 1).moves]
    assert names(earned(game, set_up)) == set()
    other = spacetable.load(name, **OTHER_OPTIONS.get(name, {}))
    for seed in range(300):
        chosen = other if seed % 2 else game
        if not (waiting := waiting - names(earned(chosen, played(chosen, seed)))):
            break
    assert waiting == set()


def test_a_sticker_goes_to_whoever_did_it():
    game = spacetable.load("rocket-roll")
    moves = parse_moves(f"0 start, {fours(0, '123')}{fours(1, '6')}")
    assert names(earned(game, moves, 0)) == {"token"}
    assert names(earned(game, moves, 1)) == {"token", "sixes"}


def test_a_rivals_token_breaks_a_run():
    game = spacetable.load("star-count")
    broken = parse_moves(f"0 start, {fours(0, '12')}{fours(1, '1')}{fours(0, '34')}")
    assert names(earned(game, broken)) == {"star"}
    assert "three-in-a-row" in names(earned(game, [*broken, *parse_moves(fours(0, "5"))]))


def test_no_answer_in_mission_emotions_changes_the_stickers():
    game, turn = spacetable.load("emotions"), "0 roll, die 3, card grandma-visit, {}, 0 next"
    answers = ("0 answer happy", "0 answer sad, 0 answer sad", "0 reveal")
    assert [names(earned(game, parse_moves(turn.format(one)))) for one in answers] == [
        {"boost"}
    ] * 3


def test_the_album_has_the_places_and_things_that_were_come_across():
    game = spacetable.load("mars")
    assert earned(game, [*game.first_game.opening, *game.first_game.script]).finds == [
        "item.beetle",
        "place.ares",
        "place.hellas",
        "place.iani",
        "place.ship",
    ]


def test_only_a_win_with_the_built_in_cards_scores_and_each_set_up_has_its_own_category():
    staged = game_type("mars").first_game
    moves = [*staged.opening, *staged.script]
    game = spacetable.load("mars")
    worth = next(item.worth for item in game.content.items if item.id == "beetle")
    assert earned(game, moves).score == Score("mars.standard.camp", worth)
    assert earned(game, moves[:-1]).score is None
    richer = tomllib.loads(game.default_pack())
    next(item for item in richer["items"] if item["id"] == "beetle")["worth"] = 99
    assert earned(spacetable.load("mars", content=richer), moves).score is None
