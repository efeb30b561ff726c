"""What the plain screen is given to show."""

from examples.lift_off.game import LiftOffGame
from spacetable import Match
from spacetable.engine.sketches import Sketch, sketches
from tests.support.odd_games.bids import OwnBidsGame
from tests.support.toy.game import ToyGame


def after(game, action):
    match = Match(game, seed=1)
    match.play(action, 0)
    return match.state


def test_without_a_secret_everybody_is_shown_the_sketch():
    game = LiftOffGame()
    state = after(game, "pump")
    shown = sketches(game, state, [0, 1], ["A", "B"], has_secret=False)
    assert shown == [Sketch(None, game.sketch(state, "AB"))]


def test_with_a_secret_each_seat_is_shown_its_own_view():
    game = ToyGame(2)
    assert sketches(game, after(game, "draw"), [0, 1], (), has_secret=True) == [
        Sketch(None, "Hand: -\nTotal: 0"),
        Sketch(0, "Hand: 1\nTotal: 0"),
    ]


def test_a_solo_player_keeps_the_sketch():
    game = ToyGame(1)
    assert sketches(game, after(game, "draw"), [0], (), has_secret=True)[1] == Sketch(0, "Total: 0")


def test_a_game_may_sketch_for_each_seat_itself():
    game = OwnBidsGame()
    expected = [Sketch(None, "Sealed"), Sketch(0, "Player 1 bids 22")]
    assert sketches(game, after(game, "22"), [0], (), has_secret=True) == expected
