"""Who sits down, under what name and with which face."""

from collections.abc import Sequence
from itertools import count
from typing import get_args

from msgspec.structs import replace

from spacetable.bots import require_level
from spacetable.engine.game import AnyGame
from spacetable.engine.names import clean_name
from spacetable.table.log import Avatar, Seat
from spacetable.table.protocol import Person, SeatRequest
from spacetable.table.refusals import say

AVATARS: tuple[Avatar, ...] = get_args(Avatar)


def first_seats(game: AnyGame, requests: Sequence[SeatRequest], holder: str) -> tuple[Seat, ...]:
    seats: list[Seat] = []
    for request in requests:
        if request.bot is not None:
            seat = bot_seat(game, request.bot, request, seats)
        elif request.name is None and request.avatar is None:
            seat = Seat()
        else:
            seat = person_seat(holder, request, seats)
        seats.append(replace(seat, handicap=request.handicap))
    return tuple(seats)


def person_seat(holder: str, person: Person, others: Sequence[Seat]) -> Seat:
    taken = {seat.avatar for seat in others}
    avatar = person.avatar or next((free for free in AVATARS if free not in taken), AVATARS[0])
    return Seat(_name(person, f"avatar.{avatar}", others), avatar, holder=holder)


def bot_seat(game: AnyGame, level: str, person: Person, others: Sequence[Seat]) -> Seat:
    require_level(level, game)
    return Seat(_name(person, f"bot.{level}", others), person.avatar, bot=level)


def person_at(seat: Seat) -> Person:
    """Someone's name and face stay with their seat while a bot or another device plays it."""
    return Person(seat.name, seat.avatar) if seat.avatar else Person()


def _name(person: Person, default_key: str, others: Sequence[Seat]) -> str:
    if person.name is not None:
        return clean_name(person.name)
    name = say(default_key).message
    taken = {seat.name for seat in others}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)
