"""A dice game as a picture: a row for each seat, with its dice. Each game adds its tokens."""

from collections.abc import Sequence

from spacetable.engine import picture
from spacetable.engine.picture import EDGE, GOLD, HEIGHT, SKY, WHITE, WIDTH, Canvas, Point
from spacetable.games.dice.rules import DiceState

MIDDLE = WIDTH / 2 + 84j
"""Where the tokens lie that belong to nobody."""
ROWS_TOP, MARGIN, TALLEST_ROW = 130, 16, 112
TOKENS_PER_LINE = 12


def draw_seats(canvas: Canvas, state: DiceState) -> list[Point]:
    """Returns where each seat's tokens begin. There are 300 pixels to the right of that."""
    height, places = min(TALLEST_ROW, (HEIGHT - ROWS_TOP - 8) / len(state.seats)), []
    for seat, dice in enumerate(state.dice):
        left = complex(MARGIN, ROWS_TOP + (seat + 0.5) * height)
        size = complex(WIDTH - 2 * MARGIN, height - 8)
        picture.seat_panel(canvas, left + size.real / 2, size, state, seat)
        fill = GOLD if state.four_of(seat) in state.wanted(seat) else WHITE
        for position, number in enumerate(dice):
            picture.die(
                canvas, left + 84 + 54 * position, min(48, height - 16), number or None, fill
            )
        places.append(left + 296)
    return places


def draw_token(canvas: Canvas, at: Point, radius: float, label: object, is_there: bool) -> None:
    """Or the place where it would lie."""
    if is_there:
        picture.token(canvas, at, radius, GOLD, label)
    else:
        canvas.disc(at, radius, SKY, EDGE)


def draw_taken(canvas: Canvas, state: DiceState, taken: Sequence[Sequence[int]]) -> None:
    """The seats, each with its count and the tokens that it has taken."""
    for at, numbers in zip(draw_seats(canvas, state), taken, strict=True):
        canvas.text(at + 14, str(len(numbers)), 28)
        lines = -(-len(numbers) // TOKENS_PER_LINE)
        for place, number in enumerate(numbers):
            line, column = divmod(place, TOKENS_PER_LINE)
            offset = complex(column, line - (lines - 1) / 2)
            draw_token(canvas, at + 50 + 22 * offset, 12, number, is_there=True)
