"""The position as a picture: each seat's dice, the tokens that it has yet to turn, and its wins."""

from spacetable.engine.picture import Canvas
from spacetable.games.dice.picture import draw_seats, draw_token
from spacetable.games.dice.rules import NUMBERS
from spacetable.games.star_count.game import StarCountGame
from spacetable.games.star_count.rules import StarCountState


def draw(canvas: Canvas, game: StarCountGame, state: StarCountState) -> None:
    for seat, at in enumerate(draw_seats(canvas, state)):
        for number in NUMBERS:
            radius = 19 if number in state.wanted(seat) else 14
            draw_token(canvas, at + 40 * number - 26, radius, number, number in state.face_up[seat])
        for place in range(state.options.wins):
            draw_token(canvas, at + 256 + 18 * place, 8, "", place < state.wins[seat])
