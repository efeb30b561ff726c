"""Space-themed tabletop games on one rules engine.

>>> import spacetable
>>> game = spacetable.load("sos", players=2)
>>> match = spacetable.Match(game, seed=7)
>>> match.state.legal(0)
['roll']
"""

from importlib import import_module
from types import ModuleType

from spacetable.bots import bot
from spacetable.coaching import hint, review
from spacetable.engine import (
    Bot,
    ContentError,
    Game,
    IllegalAction,
    Match,
    Outcome,
    Record,
    RecordError,
    SetupError,
    SpacetableError,
    State,
)
from spacetable.games import game_ids, load, replay

__version__ = "0.1.0"


def __getattr__(name: str) -> ModuleType:
    """`spacetable.adapters` and `spacetable.lab` are imported when they are first used."""
    if name not in ("adapters", "lab"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")


__all__ = [
    "Bot",
    "ContentError",
    "Game",
    "IllegalAction",
    "Match",
    "Outcome",
    "Record",
    "RecordError",
    "SetupError",
    "SpacetableError",
    "State",
    "bot",
    "game_ids",
    "hint",
    "load",
    "replay",
    "review",
]
