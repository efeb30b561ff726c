"""Every game passes `check_game`, with every number of seats and every value of every option.

A game's own invariants, such as that pieces are conserved, are `check(game, state)` in
`tests/games/<its package>/invariants.py`.
"""

from importlib import import_module

import msgspec
import pytest

from examples.lift_off.game import LiftOffGame
from spacetable.games import GAMES, game_type
from spacetable.testing import check_game, set_ups
from tests.support.toy.game import ToyGame

LESSON = {
    "children": 7,
    "targets": "sad;;angry,scared",
    "missed": "dropped-cone;stinky-bin",
    "seen": "dropped-cone,stinky-bin,broken-teddy",
    "skips": True,
    "whys": True,
}
"""Options of Mission: Emotions! whose values cannot be told from their types."""


def games():
    for kind in (*map(game_type, GAMES), ToyGame, LiftOffGame):
        for game in set_ups(kind):
            parts = (kind.id, game.players, *msgspec.structs.astuple(game.options))
            yield pytest.param(game, id="-".join(map(str, parts)))
    for ships in (2, 4):
        yield pytest.param(game_type("emotions")(ships, LESSON), id=f"emotions-{ships}-lesson")


@pytest.mark.parametrize("game", list(games()))
def test_it_conforms(game):
    package = game.package().rpartition(".")[2]
    check_game(game, invariants=import_module(f"tests.games.{package}.invariants").check, steps=300)
