"""What a review says. A `step` counts the moves of the record that have been played."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeAlias, TypeVar

from msgspec import Struct

from spacetable.coaching.hints import Hint
from spacetable.engine import Sentence, State
from spacetable.engine.coach import Coach
from spacetable.engine.offers import SeatOffer

Cause: TypeAlias = Literal["luck", "choice", "speed"]
T = TypeVar("T")

TURNING_POINTS = 3
LEAST_SWING = 0.005


class Point(Struct, frozen=True):
    step: int
    chances: list[float]
    """Each seat's chance to win. A shared win counts as a share."""


class Better(Struct, frozen=True):
    """What the expert would have done at `step`."""

    step: int
    played: SeatOffer
    hint: Hint
    later: list[SeatOffer] = []
    """The rest of its turn."""
    chance: float | None = None
    """The seat's chance to win after that, in a game with turns."""
    throws_saved: float | None = None
    """On average and exactly, in a race."""


class Moment(Struct, frozen=True):
    """A part of the game in which the chances moved, and what it did for `seat`."""

    start: int
    end: int
    seat: int
    before: float
    after: float
    cause: Cause
    events: list[Sentence]
    better: Better | None = None


class Throws(Struct, frozen=True):
    """A seat's throws in a race. `taken` is exactly `best_mean + by_choice + by_luck`."""

    taken: int
    best_mean: float
    """What the best play needs on average to get as far as this seat did."""
    by_choice: float
    """What the choice of dice to keep added."""
    by_luck: float


class Review(Struct, frozen=True, kw_only=True):
    exact: bool
    """Whether the chances are exact. If not, they are estimates."""
    method: Sentence
    points: list[Point]
    turning_points: list[Moment]
    """The largest swings, in the order in which they came."""
    lessons: list[Moment] = []
    """The costliest choice of each seat that has none among the turning points."""
    best: list[Moment] = []
    """For each seat, the choice that did most for it, or else its best luck or race, if any."""
    close_from: int = 0
    """Before this step, a very long game is charted but not searched for turning points."""
    throws: list[Throws] = []
    """For each seat of a race."""


def chances_in(state: State, coach: Coach[Any]) -> list[float]:
    if state.outcome is None:
        return coach.win_chances(state)
    winners = state.outcome.winners
    return [(seat in winners) / max(1, len(winners)) for seat in range(coach.game.players)]


def largest_swings(swings: Iterable[tuple[Point, Point, T]]) -> list[tuple[Point, Point, T]]:
    """The turning points among these, in order. Of equal ones, the later was the more decisive."""
    ranked = sorted(swings, key=lambda swing: (round(_size(*swing[:2]), 9), swing[0].step))
    largest = [swing for swing in ranked[-TURNING_POINTS:] if _size(*swing[:2]) >= LEAST_SWING]
    return sorted(largest, key=lambda swing: swing[0].step)


def gains(before: Point, after: Point) -> Sequence[float]:
    return [now - was for was, now in zip(before.chances, after.chances, strict=True)]


def _size(before: Point, after: Point) -> float:
    return max(map(abs, gains(before, after)))
