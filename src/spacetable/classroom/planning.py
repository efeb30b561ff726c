"""Which route fits the minutes that a lesson has, and what to expect of it."""

from functools import cache
from typing import Literal, TypeAlias

from msgspec import Struct

from spacetable.classroom.teams import ships_for
from spacetable.games.emotions.game import EmotionsGame
from spacetable.games.emotions.odds import route_odds

RouteName: TypeAlias = Literal["full", "short"]

TURN_SECONDS = 35
"""Assumed, since no class was timed: a roll, a card heard and answered, and a little talk."""


class LessonPlan(Struct, frozen=True):
    route: RouteName
    ships: int
    cards: int
    minutes: int
    fits: bool
    """If not even the short route does, the ships will have to be called home."""


def plan_for(children: int, minutes: int) -> LessonPlan:
    full = _plan("full", ships_for(children), minutes)
    return full if full.fits else _plan("short", full.ships, minutes)


def _plan(route: RouteName, ships: int, most_minutes: int) -> LessonPlan:
    turns = ships * _turns_a_ship(route)
    minutes = round(turns * TURN_SECONDS / 60)
    # A ship's last turn has its landing in place of a card.
    return LessonPlan(route, ships, round(turns - ships), minutes, minutes <= most_minutes)


@cache
def _turns_a_ship(route: RouteName) -> float:
    return route_odds(EmotionsGame(1, {"route": route}).new_state().materials, players=1).turns
