"""Names for the bots of a plan, which may be given as text or as Python objects."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import chain, count
from typing import Any, TypeAlias

from spacetable.bots.own import Pickled
from spacetable.engine import SetupError
from spacetable.lab.words import say

Bots: TypeAlias = Sequence[Any] | Mapping[str, Any]
"""Levels, `module:name` texts, functions, classes or objects. A mapping names them."""


class Entrants:
    def __init__(self, levels: Collection[str]) -> None:
        self._levels = levels
        self.by_name: dict[str, Any] = {}
        """Every bot whose name does not say where to find it."""

    def names_of(self, bots: Bots) -> tuple[str, ...]:
        if isinstance(bots, Mapping):
            return tuple(self._enter(bot, str(name)) for name, bot in bots.items())
        if isinstance(bots, str) or callable(bots):
            raise SetupError(say("bots_not_listed"))
        return tuple(self._enter(bot, _name_of(bot)) for bot in bots)

    def _enter(self, bot: object, wanted: str) -> str:
        """A name that another bot has, such as a second lambda's, gets a number."""
        if isinstance(bot, str) and bot == wanted:
            return bot
        names = chain([wanted], (f"{wanted}-{number}" for number in count(2)))
        free = (name for name in names if name not in self._levels)
        return next(name for name in free if _is_same(self.by_name.setdefault(name, bot), bot))


def pickled(name: str, bot: object) -> str | Pickled:
    """By value where need be, since no other process can import a lambda or a notebook's cell."""
    import cloudpickle

    if isinstance(bot, str):
        return bot
    try:
        return Pickled(cloudpickle.dumps(bot))
    except Exception as error:
        raise SetupError(say("bot_not_sent", bot=name, why=str(error))) from error


def _is_same(one: object, other: object) -> bool:
    """An object's own `==` may compare arrays of weights, and then fails."""
    return one is other or (isinstance(one, str) and one == other)


def _name_of(bot: object) -> str:
    if isinstance(bot, str):
        return bot
    if isinstance(bot, partial):
        return _name_of(bot.func)
    return str(getattr(bot, "__name__", type(bot).__name__)).strip("<>")
