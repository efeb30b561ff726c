"""A game's own bots and a user's, behind one face."""

import inspect
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import lru_cache
from importlib import import_module
from random import Random
from traceback import extract_tb
from typing import Any, NamedTuple

from spacetable.bots import require_level, usual_level
from spacetable.engine import Bot, Catalogue, IllegalAction, SetupError, SpacetableError, State
from spacetable.engine.game import AnyGame
from spacetable.engine.race import RaceBot, RaceGame
from spacetable.engine.randomness import stream
from spacetable.engine.referee import require_legal

say = Catalogue("spacetable.engine", __name__).say


class BotError(SpacetableError):
    """A user's bot has failed, or has broken the rules."""


class Pickled(NamedTuple):
    """A bot on its way to another process."""

    data: bytes


def is_own(bot: object) -> bool:
    return not isinstance(bot, str) or ":" in bot


def player(name: str, bot: Any, game: AnyGame, seed: int) -> Bot[Any]:
    if is_own(bot):
        return OwnBot(name, bot, game, seed)
    require_level(bot, game)
    return game.bots[bot](stream("bot", seed))


class OwnBot(RaceBot[State]):
    """A user's bot. It gets copies of the state, and its every choice is checked."""

    def __init__(self, name: str, bot: object, game: AnyGame, seed: int) -> None:
        super().__init__(stream("bot", seed))
        self._name = name
        self._game = game
        found = find(name, bot)
        self._choose, reaction_ms = self._guarded(_made, found, game, seed, self.random)
        if reaction_ms is None and isinstance(game, RaceGame):
            usual = game.bots[usual_level(game)](stream("reflexes", seed))
            reaction_ms = getattr(usual, "reaction_ms", None)
        self._reaction_ms = reaction_ms

    def choose(self, state: State, seat: int) -> str:
        action = self._guarded(self._choose, state.copy(), seat)
        try:
            require_legal(self._game, state, str(action), seat)
        except IllegalAction as error:
            reason = say("bot_cheated", bot=self._name, action=str(action), why=str(error))
            raise BotError(reason) from None
        return str(action)

    def reaction_ms(self, state: State, seat: int, action: str) -> int:
        ms: int = self._guarded(lambda: round(self._reaction_ms(state.copy(), seat, action)))
        return max(0, ms)

    def _guarded(self, call: Callable[..., Any], *arguments: object) -> Any:
        try:
            # What it prints must not end up among the results.
            with redirect_stdout(sys.stderr):
                return call(*arguments)
        except BotError:
            raise
        except (Exception, SystemExit) as error:
            raise BotError(say("bot_failed", bot=self._name, why=_described(error))) from error


def find(name: str, bot: object) -> Any:
    """The function, class or object that `bot` stands for. Raises `SetupError`."""
    try:
        with redirect_stdout(sys.stderr):
            found = _loaded(bot)
    except (Exception, SystemExit) as error:
        raise SetupError(say("bot_not_found", bot=name, why=_described(error))) from error
    if not callable(found) and not hasattr(found, "choose"):
        raise SetupError(say("no_bot", bot=name))
    return found


def _loaded(bot: object) -> Any:
    if isinstance(bot, Pickled):
        return _unpickled(bot.data)
    if not isinstance(bot, str):
        return bot
    module, _, attribute = bot.partition(":")
    # An installed command does not look in the present folder, as `python` itself would.
    if os.curdir not in sys.path:
        sys.path.append(os.curdir)
    return getattr(import_module(module.removesuffix(".py")), attribute)


_unpickled = lru_cache(maxsize=32)(pickle.loads)


def _made(found: Any, game: AnyGame, seed: int, random: Random) -> tuple[Any, Any]:
    """Its `choose`, and its `reaction_ms` if it has one."""
    if not inspect.isclass(found) and hasattr(found, "choose"):
        return found.choose, getattr(found, "reaction_ms", None)
    wanted = inspect.signature(found).parameters
    offered = {"game": game, "seed": seed, "random": random}
    given = {key: value for key, value in offered.items() if key in wanted}
    if (
        not inspect.isclass(found)
        and len(others := [key for key in wanted if key not in given]) > 1
    ):

        def choose(*state_and_seat: object) -> Any:
            return found(**dict(zip(others, state_and_seat, strict=False)), **given)

        return choose, None
    made = found(**given)
    return made.choose, getattr(made, "reaction_ms", None)


def _described(error: BaseException) -> str:
    """With the place in the user's own code, since no traceback is shown."""
    text = f"{type(error).__name__}: {error}"
    frames = [frame for frame in extract_tb(error.__traceback__) if _is_theirs(frame.filename)]
    if not frames:
        return text
    return say("at_line", text=text, file=frames[-1].filename, line=frames[-1].lineno or 0).message


def _is_theirs(filename: str) -> bool:
    return filename != __file__ and "importlib" not in filename
