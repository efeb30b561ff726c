"""A game and its moves as plain data, which another process or worker can rebuild."""

from functools import lru_cache
from typing import Any, Self

import msgspec
from msgspec import Struct

from spacetable.engine import State
from spacetable.engine.content import PackText
from spacetable.engine.game import AnyGame
from spacetable.engine.practice import Played
from spacetable.games import restore


class GameSetup(Struct, frozen=True):
    game: str
    rules_version: int
    players: int
    options: str
    """As JSON, like `content`."""
    content: str

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        options, content = as_text(game.options), as_text(game.content)
        return cls(game.id, game.rules_version, game.players, options, content)

    def restored(self) -> AnyGame:
        return _shared_game(self)


class Position(Struct, frozen=True):
    setup: GameSetup
    moves: tuple[Played, ...]
    """They have been checked."""

    def restored(self) -> tuple[AnyGame, State]:
        game = self.setup.restored()
        state = game.new_state()
        for seat, action in self.moves:
            state.apply(action, seat)
        return game, state


def as_text(value: Any) -> str:
    return msgspec.json.encode(value).decode()


@lru_cache(maxsize=32)
def _shared_game(setup: GameSetup) -> AnyGame:
    """Most tables are set up alike, and a game with its pack is larger than a table's log."""
    options, content = msgspec.json.decode(setup.options), PackText(setup.content)
    return restore(setup.game, setup.rules_version, setup.players, options, content)
