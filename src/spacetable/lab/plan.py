"""What is to be simulated. It is plain data, which any process or machine can be sent."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any, Self

import msgspec
from msgspec import Struct

from spacetable import __version__
from spacetable.engine import SetupError
from spacetable.engine.content import PackSource
from spacetable.engine.game import AnyGame
from spacetable.engine.plain import plain
from spacetable.games import game_type, restore
from spacetable.lab.players import player
from spacetable.lab.words import say

USUAL_MOST_STEPS = 40_000
"""Below the limit of a replay, so that a game which was cut off can be watched too."""
CONTENT = "content"


class Variant(Struct, frozen=True):
    """One value of a sweep, or the only set-up."""

    value: str | None
    options: dict[str, Any]
    content: dict[str, Any]


class Plan(Struct, frozen=True, kw_only=True):
    game: str
    rules_version: int
    bots: tuple[str, ...]
    seed: int
    most_steps: int
    sweep: str | None
    variants: tuple[Variant, ...]
    version: str = __version__

    @classmethod
    def of(
        cls,
        game: str,
        bots: Sequence[str],
        *,
        seed: int,
        options: Mapping[str, object] | None = None,
        content: PackSource | None = None,
        sweep: tuple[str, Sequence[Any]] | None = None,
        most_steps: int = USUAL_MOST_STEPS,
    ) -> Self:
        """Check everything before a game is played. A sweep of "content" compares packs."""
        game, bots, seed, most_steps = plain((game, bots, seed, most_steps))
        kind, options = game_type(game), dict(options or {})
        key, values = plain(sweep) or (None, [None])
        if key in options or (key == CONTENT and content is not None):
            raise SetupError(say("swept_and_set", key=str(key)))
        if not values or len(set(map(str, values))) < len(values):
            raise SetupError(say("bad_sweep_values", key=str(key)))
        if most_steps < 1:
            raise SetupError(say("too_few", what="most_steps", least=1))
        variants = []
        for value in values:
            swept = {} if key in (None, CONTENT) else {str(key): value}
            loaded = kind(len(bots), options | swept, value if key == CONTENT else content)
            for name in bots:
                player(name, loaded, seed)
            parts = msgspec.to_builtins((loaded.options, loaded.content))
            variants.append(Variant(str(value) if key else None, *parts))
        return cls(
            game=game,
            rules_version=kind.rules_version,
            bots=tuple(bots),
            seed=seed,
            most_steps=most_steps,
            sweep=key,
            variants=tuple(variants),
        )

    def load(self, variant: Variant) -> AnyGame:
        if self.version != __version__:
            raise SetupError(say("other_version", theirs=__version__, ours=self.version))
        parts = (self.game, self.rules_version, len(self.bots), variant.options, variant.content)
        return _restored(msgspec.json.encode(parts))

    def seating(self, number: int) -> list[int]:
        """Which of `bots` is in each seat of the game with this number, counted from 1."""
        players = len(self.bots)
        return [(seat + number - 1) % players for seat in range(players)]

    def seed_of(self, number: int, purpose: str) -> int:
        """It is the same for every variant, which pairs their games."""
        return int.from_bytes(sha256(f"{self.seed} {number} {purpose}".encode()).digest()[:8])


@lru_cache(maxsize=32)
def _restored(parts: bytes) -> AnyGame:
    return restore(*msgspec.json.decode(parts))
