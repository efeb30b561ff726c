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


class Percentile(Struct, frozen=True):
    """The least length that `percent` of the finished games did not exceed."""

    percent: int
    length: int
    low: int | None
    high: int | None
    """An end is None where there are too few games to give it."""


class Points(Struct, frozen=True):
    """On Elo's scale. After a clean sweep there is only one end, and no best estimate."""

    points: float | None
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
    """The seeds on which both games finished. The means are over these, and the wins over all."""
    seats: list[Mean]
    bots: list[Mean]
    """Both are empty if the number of players differs."""
    length: Mean
    decisions: Mean


class Summary(Struct, frozen=True, kw_only=True):
    """Of one variant."""

    value: str | None
    """Of the key that is swept. Those of several keys have commas between them."""
    values: dict[str, str]
    label: str
    """Such as "players=4, dice=6"."""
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
    percentiles: list[Percentile]
    steps: Mean
    decisions: Mean
    """Actions that were chosen from among several, by all players together."""
    no_decision: Share
    rounds: Mean | None
    """The most turns that any seat had. Races have neither this nor the next two."""
    short_games: Share | None
    """Those that ended within the study's `short_rounds`."""
    seat_without_turn: Share | None
    """The games that ended before every seat had had a turn. A game for one has none."""
    lead_changes: Mean
    comebacks: Share | None
    """The games whose winner was behind at half-way. It takes rivals, and a score."""
    figures: dict[str, Mean]
    labels: dict[str, list[Label]]
    difference: Difference | None


class Study(Summary, frozen=True, kw_only=True):
    """Its own figures are those of the first variant."""

    game: str
    seed: int
    options: dict[str, Any]
    """Without those that are swept."""
    content_sha256: list[str]
    """Of each variant's pack."""
    most_steps: int
    short_rounds: int
    length_unit: Literal["turns", "seconds"]
    versions: dict[str, str]
    interrupted: bool
    sweep: str | None
    variants: list[Summary]
    """One for each combination of the sweep's values, or none without one."""

    @property
    def summaries(self) -> list[Summary]:
        return self.variants or [self]
