"""Seating a roster's children: a ship each, or teams when there are more than four."""

from collections.abc import Sequence
from itertools import count, zip_longest
from math import ceil

from spacetable.classroom.roster import Child
from spacetable.engine.names import LONGEST_NAME, name_key
from spacetable.games.emotions.game import EmotionsGame
from spacetable.table.log import Member, Members
from spacetable.table.protocol import SeatRequest

_ROOM_FOR_A_NUMBER = 3


def ships_for(children: int) -> int:
    """As few as keep the teams small, so that each child has about as many cards."""
    return ceil(children / ceil(children / EmotionsGame.box.max_players))


def teams_of(children: Sequence[Child]) -> list[Members]:
    """They are dealt round the ships, as the rules count them."""
    names = _told_apart([child.nickname for child in children])
    members = [
        Member(one.id, name, one.face, one.language)
        for one, name in zip(children, names, strict=True)
    ]
    ships = ships_for(len(children))
    return [tuple(members[ship::ships]) for ship in range(ships)]


def members_in_turn(teams: Sequence[Members]) -> list[Member]:
    """In the order that `teams_of` was given them."""
    return [member for row in zip_longest(*teams) for member in row if member]


def seats_for(teams: Sequence[Members]) -> list[SeatRequest]:
    names = _told_apart([" + ".join(member.name for member in team) for team in teams])
    return [SeatRequest(name, team[0].avatar) for name, team in zip(names, teams, strict=True)]


def _told_apart(names: Sequence[str]) -> list[str]:
    """A second Liam is "Liam 2", at this table only."""
    taken: dict[str, str] = {}
    for name in names:
        stem = name[: LONGEST_NAME - _ROOM_FOR_A_NUMBER]
        candidates = (name[:LONGEST_NAME] if n == 1 else f"{stem} {n}" for n in count(1))
        free = next(one for one in candidates if name_key(one) not in taken)
        taken[name_key(free)] = free
    return list(taken.values())
