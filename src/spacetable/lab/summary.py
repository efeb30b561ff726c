"""What a simulation has found. Each `low` and `high` are the ends of a 95% interval."""

from typing import Any, Literal

from msgspec import Struct


class Rate(Struct, frozen=True):
    wins: float
    """Of all games, those that were cut off included. A shared win is divided among its winners."""
    low: float
    high: float


class BotRate(Rate, frozen=True):
    name: str


class Share(Struct, frozen=True):
    share: float
    """Of all games."""
    low: float
    high: float


class Mean(Struct, frozen=True):
    mean: float | None
    low: float | None
    high: float | None


class Label(Struct, frozen=True):
    label: str
    games: int
    share: float
    low: float
    high: float
    won: Rate | None
    """How many of these games were won, in a game for one."""


class Difference(Struct, frozen=True):
    """From the first variant, seed by seed."""

    pairs: int
    """The seeds on which both games finished. `length` is over these, and the wins over all."""
    seats: list[Mean]
    bots: list[Mean]
    length: Mean


class Summary(Struct, frozen=True, kw_only=True):
    """Of one variant."""

    value: str | None
    games: int
    truncated: int
    shared_wins: int
    seats: list[Rate]
    bots: list[BotRate]
    no_winner: Share
    """The games that ended in a defeat for all."""
    cut_off: Share
    """With `no_winner` and the wins of all seats, or of all bots, it adds up to 1."""
    length: Mean
    lengths: list[tuple[int, int]]
    """Each length, and how many games had it."""
    steps: Mean
    lead_changes: Mean
    figures: dict[str, Mean]
    labels: dict[str, list[Label]]
    difference: Difference | None


class Study(Summary, frozen=True, kw_only=True):
    """Its own figures are those of the first variant."""

    game: str
    seed: int
    options: dict[str, Any]
    """Without the one that is swept."""
    content_sha256: list[str]
    """Of each variant's pack."""
    most_steps: int
    length_unit: Literal["turns", "seconds"]
    versions: dict[str, str]
    interrupted: bool
    sweep: str | None
    variants: list[Summary]
    """One for each value of the sweep, or none without one."""

    @property
    def summaries(self) -> list[Summary]:
        return self.variants or [self]
