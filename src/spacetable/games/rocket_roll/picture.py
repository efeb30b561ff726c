"""The position as a picture: a pile for each number, and the seats."""

from spacetable.engine.picture import Canvas
from spacetable.games.dice.picture import MIDDLE, draw_taken, draw_token
from spacetable.games.dice.rules import NUMBERS
from spacetable.games.rocket_roll.game import RocketRollGame
from spacetable.games.rocket_roll.rules import RocketRollState


def draw(canvas: Canvas, game: RocketRollGame, state: RocketRollState) -> None:
    for number, left in zip(NUMBERS, state.middle, strict=True):
        for place in range(max(1, left)):
            at = MIDDLE + 84 * (number - 3.5) + 8j + (6 - 5j) * place
            draw_token(canvas, at, 24, number, left > 0)
    draw_taken(canvas, state, state.taken)
