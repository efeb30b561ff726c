"""The rules of the route: where each roll takes a ship."""

from typing import NamedTuple

from spacetable.games.emotions.pack import Route

FACES = range(1, 7)
HALTED, BOOSTED, SWALLOWED = "halted", "boosted", "swallowed"


class Flight(NamedTuple):
    reached: int
    """By the die alone."""
    twist: str | None
    end: int


def flights(route: Route) -> list[dict[int, Flight]]:
    """From each square short of Earth, for each face."""
    return [{die: _flight(route, start, die) for die in FACES} for start in range(route.earth)]


def _flight(route: Route, start: int, die: int) -> Flight:
    # The sign that a ship starts on does not hold it.
    halts = [stop for stop in route.stops if start < stop <= start + die]
    square = min(start + die, route.earth, *halts)
    if halts:
        return Flight(square, HALTED, square)
    if square in route.green:
        return Flight(square, BOOSTED, min(square + route.green_flies, route.earth))
    for hole in route.black_holes:
        if hole.square == square:
            return Flight(square, SWALLOWED, hole.back_to)
    return Flight(square, None, square)
