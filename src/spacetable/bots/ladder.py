"""A ladder is ten bots, each of which beats the one below it often, but not always."""

from collections.abc import Sequence
from typing import Any, TypeVar

from spacetable.engine import Bot

BotT = TypeVar("BotT", bound=Bot[Any])

LEVELS = tuple(f"level-{number}" for number in range(1, 11))


def ladder(bots: Sequence[type[Bot[Any]]]) -> dict[str, type[Bot[Any]]]:
    return dict(zip(LEVELS, bots, strict=True))


def variant(kind: type[BotT], **settings: object) -> type[BotT]:
    """A subclass that differs only in these class variables."""
    return type(kind.__name__, (kind,), settings)
