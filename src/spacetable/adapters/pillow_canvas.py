"""The canvas that games draw on, in Pillow."""

from functools import lru_cache
from typing import Any, Literal

from PIL import Image, ImageDraw, ImageFont

from spacetable.engine.picture import FAINT, HEIGHT, SKY, WHITE, WIDTH, Point

SCALE = 2
"""Pillow's shapes have jagged edges, so they are drawn larger and then shrunk."""
TITLE_HEIGHT, MARGIN = 40, 16
LARGEST_TYPE, TYPE_WIDTH, LINE_HEIGHT = 24, 0.66, 1.25


class PillowCanvas:
    def __init__(self, title: str) -> None:
        self._image = Image.new("RGB", (WIDTH * SCALE, HEIGHT * SCALE), SKY)
        self._draw = ImageDraw.Draw(self._image)
        self.text(complex(MARGIN, TITLE_HEIGHT / 2), title, 20, FAINT, align="left")

    def finish(self) -> Image.Image:
        return self._image.reduce(SCALE)

    def disc(self, at: Point, radius: float, fill: str, outline: str | None = None) -> None:
        self._draw.circle(_pixel(at), radius * SCALE, fill, outline, 2 * SCALE)

    def box(self, at: Point, size: Point, fill: str, outline: str | None = None) -> None:
        corners = *_pixel(at - size / 2), *_pixel(at + size / 2)
        radius = min(8, size.real / 4, size.imag / 4)
        self._draw.rounded_rectangle(corners, radius * SCALE, fill, outline, 2 * SCALE)

    def line(self, start: Point, end: Point, colour: str, width: float) -> None:
        self._draw.line([_pixel(start), _pixel(end)], colour, round(width * SCALE))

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
        font, whole = _font(max(1, round(size * SCALE))), " ".join(text.split())
        text, kept = whole, len(whole)
        while kept and font.getlength(text) > most_width * SCALE:
            kept -= 1
            text = f"{whole[:kept]}..."
        self._draw.text(_pixel(at), text, colour, font, anchor="lm" if align == "left" else "mm")

    def type_out(self, sketch: str) -> None:
        """Letter by letter on a grid, since a sketch has columns and Pillow's own font has none."""
        lines = sketch.expandtabs().splitlines() or [""]
        size = min(
            LARGEST_TYPE,
            (WIDTH - 2 * MARGIN) / TYPE_WIDTH / max(1, *map(len, lines)),
            (HEIGHT - TITLE_HEIGHT - MARGIN) / LINE_HEIGHT / len(lines),
        )
        for row, line in enumerate(lines):
            for column, letter in enumerate(line):
                offset = complex((column + 0.5) * TYPE_WIDTH, (row + 0.5) * LINE_HEIGHT)
                if not letter.isspace():
                    self.text(complex(MARGIN, TITLE_HEIGHT) + size * offset, letter, size)


def _pixel(point: Point) -> tuple[int, int]:
    return round(point.real * SCALE), round(point.imag * SCALE)


@lru_cache(maxsize=64)
def _font(size: int) -> Any:
    return ImageFont.load_default(size)
