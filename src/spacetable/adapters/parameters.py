"""A set-up as OpenSpiel's parameters: plain values, which must survive in a game's string."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from spacetable.adapters.choosing import read_max_steps
from spacetable.adapters.tree import Tree
from spacetable.adapters.words import say
from spacetable.engine import ContentError, Options
from spacetable.engine.content import LARGEST_PACK_MB, PackSource, PackText
from spacetable.engine.encoding import encoding_of
from spacetable.engine.game import AnyGame
from spacetable.games import game_type

PACKED = "packed:"
"""Begins a `content` that is the pack itself, and not a path."""
# JSON spells out what a pack's file may have left to defaults.
MOST_UNPACKED_BYTES = 4 * LARGEST_PACK_MB * 2**20


def defaults(kind: type[AnyGame]) -> dict[str, Any]:
    """Parameters cannot be None, so 0 and "" stand for the game's own limit and pack."""
    options = _as_parameters(kind.options_type())
    return {"players": kind.box.min_players, "max_steps": 0, "content": "", **options}


class NamedTree(Tree):
    """A tree that knows its parameters, and is pickled as no more than them."""

    def __init__(self, game: AnyGame, max_steps: int | None) -> None:
        encoding = encoding_of(game)
        super().__init__(encoding, read_max_steps(max_steps, encoding))
        is_built_in = game.content == type(game)().content
        self.parameters: dict[str, Any] = {
            "players": game.players,
            "max_steps": self.max_steps,
            # The whole pack, so that the game loads again where its file is changed or gone.
            "content": "" if is_built_in else _packed(game),
            **_as_parameters(game.options),
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return tree_of, (self.game.id, self.parameters)


def tree_of(game: str, parameters: Mapping[str, Any]) -> NamedTree:
    given = {**defaults(game_type(game)), **parameters}
    # The file at a path may have changed since it was last read.
    is_path = given["content"] and not given["content"].startswith(PACKED)
    return (_new_tree if is_path else _cached_tree)(game, **given)


def _new_tree(
    game: str, players: int, max_steps: int, content: str, **options: object
) -> NamedTree:
    usual = defaults(game_type(game))
    changed = {name: value for name, value in options.items() if usual.get(name) != value}
    return NamedTree(game_type(game)(players, changed, _source(content)), max_steps or None)


_cached_tree = lru_cache(maxsize=16)(_new_tree)


def _as_parameters(options: Options) -> dict[str, Any]:
    """What is no number or text, such as a list, is written as JSON."""
    return {
        name: value if isinstance(value, int | float | str) else msgspec.json.encode(value).decode()
        for name, value in msgspec.to_builtins(options).items()
    }


def _packed(game: AnyGame) -> str:
    """A game's string cannot hold brackets, commas or equals signs."""
    squeezed = zlib.compress(msgspec.json.encode(game.content))
    return PACKED + urlsafe_b64encode(squeezed).decode().rstrip("=")


def _source(content: str) -> PackSource | None:
    if not content.startswith(PACKED):
        return content or None
    try:
        squeezed = urlsafe_b64decode(content.removeprefix(PACKED) + "==")
        return PackText(zlib.decompressobj().decompress(squeezed, MOST_UNPACKED_BYTES).decode())
    except (ValueError, zlib.error):
        raise ContentError(say("damaged_pack")) from None
