"""How far apart two aliens are, estimated quickly enough for search."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from spacetable.games.sos.board import Board
from spacetable.games.sos.pieces import Card
from spacetable.games.sos.rules import SosState

MOST_ROUTES = 24
WAIT_FOR_A_HAZARD_STEPS = 3
"""What a comet or the hole adds to a route. It does not close it, since a roll may clear it."""


class Route(NamedTuple):
    """A way between two spaces. Sets of spaces are integers, in which space `n` is `1 << n`."""

    steps: int
    lines: int
    between: int
    spaces: int


class Gap(NamedTuple):
    """The steps that bring two aliens together: as things are, and after moving a hazard."""

    steps: int
    after_hole: int
    after_comet: int


def gap(state: SosState, card: Card) -> Gap:
    """Supposes that an alien in the way can always step aside."""
    aliens = state.aliens
    start, end = aliens[card.first], aliens[card.second]
    if start == end:
        return Gap(0, 0, 0)
    occupied = full = 0
    for alien, space in enumerate(aliens):
        if alien != card.first and alien != card.second:
            full |= occupied & 1 << space
            occupied |= 1 << space
    comets, hole = state.comet_lines, 1 << (state.hole or 0)
    now = after_hole = after_comet = 99
    for steps, lines, between, spaces in _routes(state.board, start, end):
        if steps >= now:
            break
        comets_met, meets_hole = (lines & comets).bit_count(), between & hole != 0
        # One alien must leave each full space, and another the meeting place if none is free.
        steps += (between & full).bit_count() + (not spaces & ~occupied)
        steps += WAIT_FOR_A_HAZARD_STEPS * (comets_met + meets_hole)
        now = min(now, steps)
        after_hole = min(after_hole, steps - WAIT_FOR_A_HAZARD_STEPS * meets_hole)
        after_comet = min(after_comet, steps - WAIT_FOR_A_HAZARD_STEPS * bool(comets_met))
    return Gap(now, after_hole, after_comet)


@lru_cache(maxsize=4096)
def _routes(board: Board, start: int, end: int) -> tuple[Route, ...]:
    """The shortest few, shortest first."""
    routes: list[Route] = []
    visits = dict.fromkeys(board.spaces, 0)
    ends = 1 << start | 1 << end
    queue = deque([(start, 0, 1 << start)])
    while queue and len(routes) < MOST_ROUTES:
        space, lines, spaces = queue.popleft()
        visits[space] += 1
        if space == end:
            routes.append(Route(lines.bit_count(), lines, spaces & ~ends, spaces))
        elif visits[space] <= MOST_ROUTES:
            for neighbour, line in board.borders[space].items():
                if not spaces & 1 << neighbour:
                    queue.append((neighbour, lines | line.bit, spaces | 1 << neighbour))
    return tuple(routes)
