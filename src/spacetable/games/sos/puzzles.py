"""The puzzles: bring the card's two aliens together with this roll. scripts/puzzles.py made them.

Players' progress is kept by a puzzle's number, so add new ones at the end.
"""

from functools import cache
from importlib.resources import files

import msgspec

from spacetable.engine.practice import Staged


@cache
def puzzles() -> tuple[Staged, ...]:
    text = files(__package__).joinpath("content").joinpath("puzzles.json").read_bytes()
    entries = msgspec.json.decode(text, type=list[dict[str, str]])
    return tuple(Staged.of(entry["opening"], entry["solution"]) for entry in entries)
