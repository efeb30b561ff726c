"""What the plain screen is given to show."""

from examples.lift_off.game import LiftOffGame
from spacetable import Match
from spacetable.engine.sketches import Sketch, has_secrets, sketches
from tests.support.odd_games.bids import BidsGame, OwnBidsGame
from tests.support.toy.game import ToyGame


def after(game, action):
    match = Match(game, seed=1)
    match.play(action, 0)
    return match.state


def test_a_game_without_secrets_shows_everybody_its_sketch():
    game = LiftOffGame()
    state = after(game, "pump")
    assert sketches(game, state, [0, 1], ["A", "B"]) == [Sketch(None, game.sketch(state, "AB"))]


def test_a_sketch_that_tells_more_than_the_views_is_shown_to_nobody():
    game = BidsGame()
    assert sketches(game, after(game, "22"), [1]) == [Sketch(None, "Has bid: true, false")]


def test_a_sketch_that_hides_the_secret_moves_is_shown():
    class Careful(BidsGame):
        __module__ = BidsGame.__module__

        def sketch(self, state, names):
            return "Sealed"

    game = Careful()
    assert sketches(game, after(game, "22"), [1]) == [Sketch(None, "Sealed")]
    assert has_secrets(game, game.new_state())
    assert not has_secrets(LiftOffGame(), LiftOffGame().new_state())


def test_where_views_differ_each_seat_is_shown_its_own():
    game = ToyGame(2)
    assert sketches(game, after(game, "draw"), [0, 1]) == [
        Sketch(None, "Hand: -\nTotal: 0"),
        Sketch(0, "Hand: 1\nTotal: 0"),
    ]


def test_a_game_may_sketch_for_each_seat_itself():
    game = OwnBidsGame()
    expected = [Sketch(None, "Sealed"), Sketch(0, "Player 1 bids 22")]
    assert sketches(game, after(game, "22"), [0]) == expected
