"""Space-themed tabletop games on one rules engine.

>>> import spacetable
>>> game = spacetable.load("sos", players=2)
>>> match = spacetable.Match(game, seed=7)
>>> match.state.legal(0)
['roll']
"""

from importlib import import_module

# Nothing is imported until it is used, not even `typing`: this file runs before the command line
# can take charge of Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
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

_PACKAGES = ("engine", "bots", "games", "coaching", "adapters", "lab", "testing")
_OUTSIDE_ENGINE = {
    "bot": "bots",
    "game_ids": "games",
    "hint": "coaching",
    "load": "games",
    "replay": "games",
    "review": "coaching",
}


def __getattr__(name: str) -> object:
    if name in _PACKAGES:
        return import_module(f"{__name__}.{name}")
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    package = import_module(f"{__name__}.{_OUTSIDE_ENGINE.get(name, 'engine')}")
    globals()[name] = found = getattr(package, name)
    return found


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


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
