"""The position as a picture: the trunk, its two branches, the dice, and the steps to each goal."""

from itertools import pairwise
from math import ceil

from spacetable.engine import picture
from spacetable.engine.picture import EDGE, FAINT, GOLD, GREEN, RED, SKY, WIDTH, Canvas, Point
from spacetable.games.between_us.course import SIDES
from spacetable.games.between_us.game import BetweenUsGame
from spacetable.games.between_us.pack import OOPS, PLAIN, SORRY
from spacetable.games.between_us.rules import BetweenUsState

FILLS = {PLAIN: EDGE, OOPS: RED, SORRY: "#c3a6ff"}
TRACK_TOP, TRACK_HEIGHT = 46, 350
LARGEST_BLOCK = 46


def draw(canvas: Canvas, game: BetweenUsGame, state: BetweenUsState) -> None:
    course = state.course
    step, paths = _layout(state)
    for path in paths:
        for start, end in pairwise(path):
            canvas.line(start, end, FAINT, step * 0.4)
    for side, path in zip(SIDES, paths, strict=True):
        for position, at in enumerate(path):
            symbol, is_goal = course.symbol(side, position), position == len(path) - 1
            fill = GOLD if is_goal else FILLS[symbol] if position else GREEN
            canvas.box(at, step * (0.76 + 0.76j), fill)
            if symbol != PLAIN:
                canvas.text(at, symbol.upper(), step * 0.5, SKY)
    places = [paths[side][at] for side, at in zip(state.sides, state.positions, strict=True)]
    for seat, at in enumerate(places):
        along = places[:seat].count(at) - (places.count(at) - 1) / 2
        picture.token(canvas, at + 20 * along, 13, picture.seat_colour(seat), seat + 1)
        _traveller(canvas, game, state, seat)
    for place, face in enumerate(state.dice):
        picture.die(canvas, WIDTH - 92 + 52 * place + 364j, 44, face if face >= 0 else None)


def _layout(state: BetweenUsState) -> tuple[float, list[list[Point]]]:
    """The blocks' spacing, and each side's blocks. The trunk winds up, and the branches go on."""
    course = state.course
    trunk = len(course.track.trunk) + 1
    # Room for the longest that a branch can grow, so that no block moves during a game.
    longest = len(course.chain) - 1
    step = float(LARGEST_BLOCK)
    while True:
        columns = int((WIDTH / 2 - 16) / step - 0.5)
        if (ceil(trunk / columns) + ceil(longest / columns)) * step <= TRACK_HEIGHT:
            break
        step -= 1
    fork = complex(WIDTH / 2, TRACK_TOP + TRACK_HEIGHT - (ceil(trunk / columns) - 0.5) * step)

    def winding(place: int) -> Point:
        row, column = divmod(place, columns)
        return step * complex(columns - 1 - column if row % 2 else column, row)

    shared = [fork - winding(place).conjugate() for place in reversed(range(trunk))]
    paths = []
    for side in SIDES:
        blocks = course.goal(side, state.split) + 1 - trunk
        offsets = [winding(place) + step * (1 + 1j) for place in range(blocks)]
        branch = [fork + complex(at.real if side else -at.real, -at.imag) for at in offsets]
        paths.append(shared + branch)
    return step, paths


def _traveller(canvas: Canvas, game: BetweenUsGame, state: BetweenUsState, seat: int) -> None:
    at = WIDTH / 2 + 154 * (seat - (game.players - 1) / 2) + 438j
    picture.seat_panel(canvas, at, 146 + 60j, state, seat)
    canvas.text(
        at + 20 - 14j, game.catalogue().say(f"side.{state.sides[seat]:d}").message, 16, FAINT
    )
    canvas.text(at + 20 + 11j, str(state.goal(seat) - state.positions[seat]), 24, GOLD)
