"""A match as text or as a picture."""

from importlib import import_module
from importlib.util import find_spec
from typing import TypeAlias
from warnings import warn

import numpy as np
from numpy.typing import NDArray

from spacetable.adapters.choosing import RENDER_MODES
from spacetable.adapters.words import say
from spacetable.engine import Match

Frame: TypeAlias = NDArray[np.uint8]

FRAMES_PER_SECOND = 2


def render(mode: str | None, match: Match) -> str | Frame | None:
    if mode is None:
        warn(say("no_render_mode", choices=RENDER_MODES).message, stacklevel=3)
        return None
    if mode == "rgb_array":
        return _picture(match)
    sketch = match.game.sketch(match.state, match.game.seat_names())
    if mode == "ansi":
        return sketch
    print(sketch, end="\n\n")
    return None


def _picture(match: Match) -> Frame:
    """By `draw` in the game's `picture.py`. A game that has none gets its sketch, typed out."""
    # Only those who ask for pictures wait for Pillow.
    from spacetable.adapters.pillow_canvas import PillowCanvas

    game, canvas = match.game, PillowCanvas(match.game.title())
    module = f"{game.package()}.picture"
    if find_spec(module):
        import_module(module).draw(canvas, game, match.state)
    else:
        canvas.type_out(game.sketch(match.state, match.game.seat_names()))
    return np.array(canvas.finish())
