"""What is to be simulated. Any process or machine can be sent it."""

from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from typing import Any, Self

import msgspec
from msgspec import Struct

from spacetable import __version__
from spacetable.bots import usual_level
from spacetable.bots.own import player
from spacetable.engine import SetupError, SpacetableError
from spacetable.engine.content import PackSource
from spacetable.engine.game import AnyGame
from spacetable.engine.numpy_values import without_numpy
from spacetable.games import game_type, restore
from spacetable.lab.entrants import Bots, Entrants, pickled
from spacetable.lab.pack_paths import with_field
from spacetable.lab.sweeps import (
    BOTS,
    CONTENT,
    MOST_COMBINATIONS,
    PLAYERS,
    UNCHANGED,
    Choice,
    Sweep,
    combinations,
    is_pack_field,
)
from spacetable.lab.words import say

USUAL_MOST_STEPS = 40_000
"""Below the limit of a replay, so that a game which was cut off can be watched too."""
USUAL_SHORT_ROUNDS = 3


class Variant(Struct, frozen=True):
    """One combination of a sweep's values, or the only set-up."""

    values: dict[str, str]
    """Of each key that is swept."""
    bots: tuple[str, ...]
    options: dict[str, Any]
    content: dict[str, Any]

    @property
    def value(self) -> str | None:
        return ", ".join(self.values.values()) if self.values else None

    @property
    def label(self) -> str:
        return label_of(self.values)

    def seating(self, number: int) -> list[int]:
        """Which of `bots` is in each seat of the game with this number, counted from 1."""
        players = len(self.bots)
        return [(seat + number - 1) % players for seat in range(players)]


class Plan(Struct, frozen=True, kw_only=True):
    game: str
    rules_version: int
    seed: int
    most_steps: int
    short_rounds: int
    variants: tuple[Variant, ...]
    entrants: dict[str, Any]
    """The bots that were given as objects, or under other names."""
    is_paired: bool = True
    """Whether all variants are played on the same seeds."""
    version: str = __version__

    @classmethod
    def of(
        cls,
        game: str,
        bots: Bots | None = None,
        *,
        seed: int,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        content: PackSource | None = None,
        sweep: Sweep | None = None,
        most_steps: int = USUAL_MOST_STEPS,
        short_rounds: int = USUAL_SHORT_ROUNDS,
    ) -> Self:
        """Check everything before a game is played.

        A key of `sweep` is an option, "players", "bots", "content" or a path into the pack.
        """
        game, bots, seed, players = without_numpy((game, bots, seed, players))
        most_steps, short_rounds = without_numpy((most_steps, short_rounds))
        for what, number in (("most_steps", most_steps), ("short_rounds", short_rounds)):
            if number < 1:
                raise SetupError(say("too_few", what=what, least=1))
        kind = game_type(game)
        entrants = Entrants(kind.bots)
        names = None if bots is None else entrants.names_of(bots)
        given = {PLAYERS: players, BOTS: names, CONTENT: content}
        fixed = {key: value for key, value in given.items() if value is not None}
        variants = []
        for chosen in combinations(kind, sweep, entrants):
            for key in chosen:
                if key in fixed or key in (options or ()):
                    raise SetupError(say("swept_and_set", key=key))
            variants.append(_variant(kind, fixed, options or {}, chosen))
        plan = cls(
            game=game,
            rules_version=kind.rules_version,
            seed=seed,
            most_steps=most_steps,
            short_rounds=short_rounds,
            variants=tuple(variants),
            entrants=entrants.by_name,
        )
        for variant in variants:
            for name in variant.bots:
                player(name, plan.bot(name), plan.load(variant), seed)
        return plan

    @property
    def sweep(self) -> str | None:
        """The keys that are swept, with commas between them."""
        return ", ".join(self.variants[0].values) or None

    def bot(self, name: str) -> Any:
        return self.entrants.get(name, name)

    def for_other_processes(self) -> Self:
        entrants = {name: pickled(name, bot) for name, bot in self.entrants.items()}
        return msgspec.structs.replace(self, entrants=entrants)

    def digest(self) -> str:
        """A bot that is an object counts by its name alone."""
        return sha256(msgspec.json.encode(msgspec.structs.replace(self, entrants={}))).hexdigest()

    def load(self, variant: Variant) -> AnyGame:
        if self.version != __version__:
            raise SetupError(say("other_version", theirs=__version__, ours=self.version))
        parts = (self.game, self.rules_version, len(variant.bots), variant.options, variant.content)
        return _restored(msgspec.json.encode(parts))

    def seed_of(self, variant: Variant, number: int, purpose: str) -> int:
        text = f"{self.seed} {number} {purpose}{'' if self.is_paired else variant.label}"
        return int.from_bytes(sha256(text.encode()).digest()[:8])


def label_of(values: Mapping[str, str]) -> str:
    return ", ".join(f"{key}={text}" for key, text in values.items())


def _variant(
    kind: type[AnyGame],
    fixed: Mapping[str, Any],
    options: Mapping[str, object],
    chosen: Mapping[str, Choice],
) -> Variant:
    texts = {key: choice.text for key, choice in chosen.items()}
    swept = {key: choice.value for key, choice in chosen.items()}
    changes = {key: swept.pop(key) for key in chosen if is_pack_field(kind, key)}
    own = {**fixed, **{key: swept.pop(key) for key in (PLAYERS, BOTS, CONTENT) if key in swept}}
    bots = own.get(BOTS, (usual_level(kind),))
    # One bot from a sweep, like the usual one, plays against itself.
    seats = kind.box.min_players if len(bots) == 1 and BOTS not in fixed else len(bots)
    players = own.get(PLAYERS, seats)
    if isinstance(players, str) and players.isdecimal():
        players = int(players)

    content = own.get(CONTENT)
    if changes:
        content = msgspec.to_builtins(kind.read_content(content))
    for path, value in changes.items():
        changed = with_field(kind.pack_type, content, path, value)  # type: ignore[arg-type]
        content = content if value == UNCHANGED else changed
    try:
        game = kind(players, {**options, **swept}, content)
        if not 0 < len(bots) <= game.players:
            raise SetupError(say("bots_do_not_fit", bots=len(bots), players=game.players))
    except SpacetableError as error:
        if not chosen:
            raise
        raise type(error)(say("in_variant", label=label_of(texts), why=error.sentence)) from None
    seated = (*bots, *[bots[-1]] * (game.players - len(bots)))
    return Variant(texts, seated, *msgspec.to_builtins((game.options, game.content)))


@lru_cache(maxsize=MOST_COMBINATIONS)
def _restored(parts: bytes) -> AnyGame:
    return restore(*msgspec.json.decode(parts))
