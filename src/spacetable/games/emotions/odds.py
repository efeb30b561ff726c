"""How long the route takes, worked out exactly."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from spacetable.games.emotions.flights import FACES
from spacetable.games.emotions.materials import Materials

NEGLIGIBLE = 1e-15


class RouteOdds(Struct, frozen=True):
    turns: float
    """The mean for one ship."""
    first: list[float]
    """Each seat's chance to be first to Earth."""


def route_odds(materials: Materials, players: int) -> RouteOdds:
    flying = list(_still_flying(materials))
    first = [
        # The seats before it have had this turn, and those after it have not.
        sum((was - now) * now**seat * was ** (players - 1 - seat) for was, now in pairwise(flying))
        for seat in range(players)
    ]
    return RouteOdds(turns=sum(flying), first=first)


def _still_flying(materials: Materials) -> Iterator[float]:
    """The chance that a ship has not landed after no turns, one turn, and so on."""
    earth = materials.route.earth
    squares = [1.0] + [0.0] * (earth - 1)
    while (flying := sum(squares)) > NEGLIGIBLE:
        yield flying
        after = [0.0] * (earth + 1)
        for chance, flights in zip(squares, materials.flights, strict=True):
            for flight in flights.values():
                after[flight.end] += chance / len(FACES)
        squares = after[:earth]
    yield 0.0
