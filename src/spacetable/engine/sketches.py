"""The text that the plain screen shows each seat.

`Game.sketch` is given the whole state and no seat, so it may show a secret. A game that seems to
have one is drawn from its views instead, unless it has `sketch_for`.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from random import Random
from typing import Any

import msgspec

from spacetable.engine.game import AnyGame
from spacetable.engine.message_format import as_text
from spacetable.engine.randomness import draw
from spacetable.engine.state import State
from spacetable.engine.wording import Message

PROBE_STEPS = 200
PROBE_BRANCHES = 4


class Secrecy(IntEnum):
    """What would give a secret away."""

    NONE = 0
    MOVES = 1
    SKETCH = 2


class Sketch(msgspec.Struct, frozen=True):
    seat: int | None
    """None if anybody may see it."""
    text: str


def sketches(
    game: AnyGame, state: State, seats: Sequence[int], names: Sequence[str] = ()
) -> list[Sketch]:
    """A spectator's, and then that of each of `seats` that sees something else."""
    names = game.seat_names(names)
    public = Sketch(None, _text(game, state, None, names))
    own = (Sketch(seat, _text(game, state, seat, names)) for seat in seats)
    return [public, *(sketch for sketch in own if sketch.text != public.text)]


def has_secrets(game: AnyGame, state: State) -> bool:
    """Whether the moves so far may tell a player what she should not know."""
    has_sides = game.sketch_for(state, None, game.seat_names()) is not None
    return has_sides or _secrecy(game, state) is not Secrecy.NONE


def _secrecy(game: AnyGame, state: State) -> Secrecy:
    return Secrecy.SKETCH if _views_differ(game, state) else _probed(game)


def _text(game: AnyGame, state: State, seat: int | None, names: Sequence[str]) -> str:
    if (own := game.sketch_for(state, seat, names)) is not None:
        return own
    # A lone player has no rival, and is shown this very sketch in the terminal.
    if (seat is not None and game.players == 1) or _secrecy(game, state) is not Secrecy.SKETCH:
        return game.sketch(state, names)
    return "\n".join(_lines(msgspec.to_builtins(state.view(seat))))


def _views_differ(game: AnyGame, state: State) -> bool:
    public = state.view(None)
    return any(state.view(seat) != public for seat in range(game.players))


@lru_cache(maxsize=32)
def _probed(game: AnyGame) -> Secrecy:
    """The most that some random play shows."""
    dice, state, found = Random(0), game.new_state(), Secrecy.NONE
    for _ in range(PROBE_STEPS):
        if state.outcome:
            state = game.new_state()
            continue
        seat = dice.choice(state.actors) if state.actors else None
        chances = state.chances()
        actions = [action for action, _ in chances] if seat is None else state.legal(seat)
        some = dice.sample(actions, min(PROBE_BRANCHES, len(actions)))
        found = max(found, _secrecy_of_step(game, state, seat, some))
        if found is Secrecy.SKETCH or _views_differ(game, state):
            return Secrecy.SKETCH
        state.apply(draw(chances, dice) if seat is None else dice.choice(actions), seat)
    return found


def _secrecy_of_step(
    game: AnyGame, state: State, seat: int | None, actions: Sequence[str]
) -> Secrecy:
    """Actions that look alike in a spectator's view and events are secret."""
    names, word, seen = game.seat_names(), game.catalogue().word, dict[bytes, str]()
    for action in actions:
        after, events = state.copy(), list[Message]()
        after.apply(action, seat, events)
        sketch, told = game.sketch(after, names), [word(event).message for event in events]
        if seen.setdefault(msgspec.json.encode([after.view(None), told]), sketch) != sketch:
            return Secrecy.SKETCH
    return Secrecy.MOVES if len(seen) < len(actions) else Secrecy.NONE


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
