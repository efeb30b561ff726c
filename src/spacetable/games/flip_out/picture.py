"""The position as a picture: the tokens that lie face down, the one that shows, and the seats."""

from spacetable.engine.picture import EDGE, FAINT, Canvas
from spacetable.games.dice.picture import MIDDLE, draw_taken, draw_token
from spacetable.games.flip_out.game import FlipOutGame
from spacetable.games.flip_out.rules import FlipOutState


def draw(canvas: Canvas, game: FlipOutGame, state: FlipOutState) -> None:
    for place in range(sum(state.face_down)):
        column, line = divmod(place, 2)
        canvas.disc(MIDDLE + 22 * complex(column, line - 0.5) + 56, 10, EDGE, FAINT)
    draw_token(canvas, MIDDLE, 34, state.showing, state.showing is not None)
    draw_taken(canvas, state, state.taken)
