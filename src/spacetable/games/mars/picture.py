"""The position as a picture: the map, and beside it the air, the weight and what is carried."""

from spacetable.engine import picture
from spacetable.engine.picture import (
    EDGE,
    FAINT,
    GOLD,
    GREEN,
    PANEL,
    RED,
    SKY,
    WHITE,
    Canvas,
    Point,
)
from spacetable.games.mars.expedition import Phase
from spacetable.games.mars.game import MarsGame
from spacetable.games.mars.grid import SIDE
from spacetable.games.mars.rules import MarsState
from spacetable.games.mars.view import MarsItem, MarsTile, MarsView, view_of

MAP, MAP_SIZE, LARGEST_TILE = 222 + 256j, 416, 120
GROUND, PATH = "#a84a2a", "#f0c08a"
SIDE_LEFT, SIDE_WIDTH = 446, 178
MOST_ITEMS_LISTED = 9


def draw(canvas: Canvas, game: MarsGame, state: MarsState) -> None:
    view = view_of(state)
    _map(canvas, view)
    _supplies(canvas, game, state, view)


def _map(canvas: Canvas, view: MarsView) -> None:
    drawn = list(view.in_hand.values())[:1]
    columns, rows = zip((view.x, view.y), *((t.x, t.y) for t in view.tiles + drawn), strict=True)
    across = max(max(columns) - min(columns), max(rows) - min(rows)) + 1
    size = min(LARGEST_TILE, MAP_SIZE / across)
    origin = MAP - size * complex(max(columns) + min(columns), max(rows) + min(rows)) / 2
    for tile in view.tiles:
        _tile(canvas, origin + size * complex(tile.x, tile.y), size, tile)
    for tile in drawn:
        at = origin + size * complex(tile.x, tile.y)
        canvas.box(at, size * (0.96 + 0.96j), PANEL, WHITE)
        canvas.text(at, "?", size / 2)
    here = origin + size * complex(view.x, view.y)
    picture.token(canvas, here, max(5, size / 6), picture.seat_colour(0), 1)


def _tile(canvas: Canvas, at: Point, size: float, tile: MarsTile) -> None:
    canvas.box(at, size * (0.96 + 0.96j), GROUND, WHITE if tile.ship else None)
    for letter, end in tile.paths.items():
        step = SIDE[letter].step * size
        canvas.line(at, at + step * (0.36 if end == "blocked" else 0.5), PATH, size / 7)
    canvas.disc(at, size / 9, PATH)
    if tile.ship:
        nose = at + size * (-0.28 - 0.4j)
        for foot in (-0.1, 0, 0.1):
            canvas.line(nose, nose + size * (foot + 0.28j), WHITE, size / 12)
    for place, item in enumerate(tile.items[:4]):
        spot = 0.18 * (1 + 1j + complex(*divmod(place, 2)))
        _item(canvas, at + size * spot, size / 12, item)


def _item(canvas: Canvas, at: Point, radius: float, item: MarsItem) -> None:
    """An artifact is round, and any other item is square."""
    if item.artifact:
        canvas.disc(at, radius, GOLD)
    else:
        canvas.box(at, radius * (1.7 + 1.7j), FAINT)


def _supplies(canvas: Canvas, game: MarsGame, state: MarsState, view: MarsView) -> None:
    say, air, weight = game.catalogue().say, view.air, view.weight

    def write(at: Point, text: str, colour: str = WHITE) -> None:
        canvas.text(SIDE_LEFT + at, text, 16, colour, align="left", most_width=SIDE_WIDTH - at.real)

    write(56j, say("picture.air", minutes=max(0, air.minutes)).message)
    _bar(canvas, 78, air.minutes / air.full_minutes, GREEN)
    write(108j, say("picture.weight").message)
    share = weight.load_minutes / max(1, weight.limit_minutes)
    _bar(canvas, 130, share, RED if share > 1 else FAINT)
    write(162j, say("sketch.goal", have=view.artifacts, need=view.artifacts_needed).message, GOLD)
    for place, item in enumerate(view.items[:MOST_ITEMS_LISTED]):
        _item(canvas, SIDE_LEFT + 7 + 192j + 24j * place, 7, item)
        write(22 + 192j + 24j * place, item.name)

    if state.outcome and state.outcome.winners:
        news, colour = say("picture.won").message, GOLD
    elif state.outcome:
        news, colour = say("picture.lost").message, RED
    elif view.event and view.phase is Phase.READING:
        news, colour = view.event.name, WHITE
    else:
        return
    at = SIDE_LEFT + SIDE_WIDTH / 2 + 440j
    canvas.box(at, SIDE_WIDTH + 48j, PANEL, colour)
    canvas.text(at, news, 16, colour, most_width=SIDE_WIDTH - 12)


def _bar(canvas: Canvas, y: float, share: float, colour: str) -> None:
    canvas.box(complex(SIDE_LEFT + SIDE_WIDTH / 2, y), SIDE_WIDTH + 20j, SKY, EDGE)
    if (width := (SIDE_WIDTH - 8) * min(1, share)) > 0:
        canvas.box(complex(SIDE_LEFT + 4 + width / 2, y), width + 12j, colour)
