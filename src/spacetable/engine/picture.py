"""What a game draws a position on, for `render_mode="rgb_array"`.

A game's own is `draw(canvas, game, state)` in its package's `picture.py`. It needs no imaging
library: the adapters pass the canvas in.
"""

from typing import Literal, Protocol, TypeAlias

from spacetable.engine.state import State

Point: TypeAlias = complex
"""In pixels from the top left. Real is to the right and imaginary is down."""

WIDTH, HEIGHT = 640, 480

SKY, PANEL, EDGE = "#14163a", "#272b5e", "#565ca8"
WHITE, FAINT, GOLD, RED, GREEN = "#ffffff", "#b4b8e6", "#ffd23f", "#f2545b", "#5fd38d"
_SEAT_COLOURS = ("#4cc9f0", "#ff9f45", "#f78fd0", "#a6e05a", "#c3a6ff", "#f5e6a8")


class Canvas(Protocol):
    """`WIDTH` by `HEIGHT` pixels, with the game's title in the top 40. Shapes go by centre."""

    def disc(self, at: Point, radius: float, fill: str, outline: str | None = None) -> None: ...

    def box(self, at: Point, size: Point, fill: str, outline: str | None = None) -> None: ...

    def line(self, start: Point, end: Point, colour: str, width: float) -> None: ...

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = WHITE,
        *,
        align: Literal["left", "centre"] = "centre",
        most_width: float = WIDTH,
    ) -> None:
        """One line, which is cut short to fit."""


def seat_colour(seat: int) -> str:
    return _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]


def token(canvas: Canvas, at: Point, radius: float, colour: str, label: object) -> None:
    """It has a label, so that nothing rests on its colour."""
    canvas.disc(at, radius, colour, SKY)
    canvas.text(at, str(label), radius * 1.3, SKY)


def die(canvas: Canvas, at: Point, size: float, face: int | None, fill: str = WHITE) -> None:
    """Blank for None."""
    canvas.box(at, size * (1 + 1j), PANEL if face is None else fill, EDGE)
    if face is not None:
        canvas.text(at, str(face), size * 0.7, SKY)


def seat_panel(canvas: Canvas, at: Point, size: Point, state: State, seat: int) -> None:
    """A box with the seat's number at its left. It is outlined when due, and starred for a win."""
    winners = state.outcome.winners if state.outcome else ()
    outline = GOLD if seat in winners else WHITE if seat in state.actors else None
    canvas.box(at, size, PANEL, outline)
    badge = at - size.real / 2 + 26
    if seat in winners:
        for ray in (1, 1j, 0.7 + 0.7j, 0.7 - 0.7j):
            canvas.line(badge - 22 * ray, badge + 22 * ray, GOLD, 5)
    token(canvas, badge, 15, seat_colour(seat), seat + 1)
