"""Which games each library takes, and the checks on what is asked for."""

from collections.abc import Sequence
from math import inf
from numbers import Integral, Real
from operator import index
from typing import Any, NamedTuple

import numpy as np

from spacetable.adapters.words import say
from spacetable.engine import IllegalAction, SetupError
from spacetable.engine.encoding import AnyEncoding, has_encoding
from spacetable.engine.game import AnyGame
from spacetable.engine.numpy_values import without_numpy
from spacetable.games import game_ids, game_type, is_plugin

MOST_STEPS = 100_000_000
"""OpenSpiel counts a game's moves, chance included, in 32 bits."""
RENDER_MODES = ["ansi", "human", "rgb_array"]
_USUAL_INTEGERS = (int, np.int64)


class Library(NamedTuple):
    name: str
    takes_solo: bool

    def games(self) -> list[str]:
        return [game for game in game_ids() if self._objection(game) is None]

    def game_type(self, game: str) -> type[AnyGame]:
        if is_plugin(game):
            game_type(game)  # One that fails to load says why.
        if key := self._objection(game):
            raise SetupError(say(key, game=str(game), library=self.name, choices=self.games()))
        return game_type(game)

    def _objection(self, game: str) -> str | None:
        if game not in game_ids():
            return "unknown_game"
        kind = game_type(game)
        if not has_encoding(kind):
            return "no_choices" if kind.has_screen and kind.coach_type is None else "no_encoding"
        return "for_one" if kind.box.max_players == 1 and not self.takes_solo else None


def read_max_steps(max_steps: int | None, encoding: AnyEncoding) -> int:
    if max_steps is None:
        return encoding.max_steps
    is_whole = isinstance(max_steps, Integral) and not isinstance(max_steps, bool)
    if is_whole and 1 <= max_steps <= MOST_STEPS:
        return int(max_steps)
    raise SetupError(say("bad_max_steps", value=str(max_steps), most=MOST_STEPS))


def read_progress_reward(weight: float, encoding: AnyEncoding) -> float:
    if not isinstance(without_numpy(weight), Real) or not 0 <= weight < inf:
        raise SetupError(say("bad_progress_reward", value=str(weight)))
    if weight and not encoding.has_progress:
        raise SetupError(say("no_progress", game=encoding.game.id))
    return float(weight)


def read_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise SetupError(say("bad_render_mode", value=str(mode), choices=RENDER_MODES))
    return without_numpy(mode)


def read_action(number: Any, actions: Sequence[str]) -> str:
    """The action with that number, which may be any of NumPy's integers."""
    if type(number) in _USUAL_INTEGERS and 0 <= (place := index(number)) < len(actions):
        return actions[place]
    number = without_numpy(number)
    try:
        if index(number) >= 0:
            return actions[index(number)]
    except (TypeError, IndexError):
        pass
    raise IllegalAction(say("bad_action", action=str(number), last=len(actions) - 1))
