"""The games as PettingZoo, Gymnasium and OpenSpiel environments."""

from importlib import import_module
from types import ModuleType

LIBRARIES = ("gymnasium", "openspiel", "pettingzoo")


def __getattr__(name: str) -> ModuleType:
    """An adapter is imported when it is first used, so it needs no library but its own."""
    if name not in LIBRARIES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
