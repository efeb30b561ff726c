"""The text that the plain screen and the terminal show each seat."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from spacetable.engine.game import AnyGame
from spacetable.engine.message_format import as_text
from spacetable.engine.state import State


class Sketch(msgspec.Struct, frozen=True):
    seat: int | None
    """None if anybody may see it."""
    text: str


def sketches(
    game: AnyGame, state: State, seats: Sequence[int], names: Sequence[str], *, has_secret: bool
) -> list[Sketch]:
    """A spectator's, and then that of each of `seats` that sees something else."""
    public, *own = (
        Sketch(seat, sketch_text(game, state, seat, names, has_secret=has_secret))
        for seat in (None, *seats)
    )
    return [public, *(sketch for sketch in own if sketch.text != public.text)]


def sketch_text(
    game: AnyGame, state: State, seat: int | None, names: Sequence[str], *, has_secret: bool
) -> str:
    """`Game.sketch` is given no seat, so while there is a secret the view takes its place."""
    names = game.seat_names(names)
    if (own := game.sketch_for(state, seat, names)) is not None:
        return own
    # The sketch of a solo game can only have been drawn for its player.
    if not has_secret or (seat is not None and game.players == 1):
        return game.sketch(state, names)
    return "\n".join(_lines(msgspec.to_builtins(state.view(seat))))


def _lines(view: Any) -> Iterator[str]:
    fields = view.items() if isinstance(view, dict) else enumerate(view, start=1)
    for name, value in fields:
        title = str(name).replace("_", " ").capitalize()
        if isinstance(value, list) and any(isinstance(row, list | tuple | dict) for row in value):
            yield f"{title}:"
            yield from (f"  {_inline(row)}" for row in value)
        else:
            yield f"{title}: {_inline(value)}"


def _inline(value: Any, is_nested: bool = False) -> str:
    if isinstance(value, dict):
        text = ", ".join(f"{name}: {_inline(item, True)}" for name, item in value.items())
    elif isinstance(value, list | tuple):
        text = ", ".join(_inline(item, True) for item in value)
    else:
        return "-" if value is None else as_text(value)
    return f"({text})" if is_nested else text or "-"
