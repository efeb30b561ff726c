"""Who sits down, under what name and with which face."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import get_args

from msgspec.structs import replace

from spacetable.bots import bot_name, require_level
from spacetable.engine.game import AnyGame
from spacetable.engine.names import clean_name, name_key
from spacetable.table.log import Avatar, Members, Seat
from spacetable.table.protocol import Person, SeatRequest
from spacetable.table.refusals import Malformed, say

AVATARS: tuple[Avatar, ...] = get_args(Avatar)


def first_seats(
    game: AnyGame,
    requests: Sequence[SeatRequest],
    holder: str,
    members: Sequence[Members] = (),
    own_bots: Collection[str] = (),
) -> tuple[Seat, ...]:
    """`members` has those of each seat, or is empty."""
    seats: list[Seat] = []
    for index, request in enumerate(requests):
        # A name that comes with a face gives way to the same name typed for a later seat.
        later = [Seat(other.name) for other in requests[index + 1 :] if request.name is None]
        if request.bot is not None:
            seat = bot_seat(game, request.bot, request, [*seats, *later], own_bots)
        elif request.name is None and request.avatar is None:
            seat = Seat()
        else:
            seat = person_seat(holder, request, [*seats, *later])
        seats.append(
            replace(seat, handicap=request.handicap, members=members[index] if members else ())
        )
    return tuple(seats)


def person_seat(holder: str, person: Person, others: Sequence[Seat]) -> Seat:
    taken = {seat.avatar for seat in others}
    avatar = person.avatar or next((free for free in AVATARS if free not in taken), AVATARS[0])
    name = _name(person, _name_of_face(avatar), others)
    return Seat(name, avatar, holder=holder, unnamed=person.name is None)


def bot_seat(
    game: AnyGame,
    level: str,
    person: Person,
    others: Sequence[Seat],
    own_bots: Collection[str] = (),
) -> Seat:
    require_level(level, game, own_bots)
    name = _name(person, bot_name(level, game), others)
    return Seat(name, person.avatar, bot=level, unnamed=person.name is None)


def given_to_device(seats: Sequence[Seat], index: int, holder: str) -> Seat:
    """Someone's name and face stay with their seat while another device plays it."""
    if seats[index].avatar:
        return replace(seats[index], holder=holder, bot=None, stands_in_for=None)
    return person_seat(holder, Person(), seats)


def given_to_bot(
    game: AnyGame, seats: Sequence[Seat], index: int, level: str, own_bots: Collection[str] = ()
) -> Seat:
    """They stay while a bot plays it, too."""
    seat = bot_seat(game, level, Person(), [*seats[:index], *seats[index + 1 :]], own_bots)
    if seats[index].avatar:
        return replace(seats[index], holder=None, bot=level, stands_in_for=None)
    return seat


def without_names(seat: Seat, others: Sequence[Seat]) -> Seat:
    if seat.avatar is None:
        return seat
    members = tuple(replace(one, name=_name_of_face(one.avatar)) for one in seat.members)
    name = _name(Person(), _name_of_face(seat.avatar), others)
    return replace(seat, name=name, unnamed=True, members=members)


def _name_of_face(avatar: Avatar) -> str:
    return say(f"avatar.{avatar}").message


def _name(person: Person, default: str, others: Sequence[Seat]) -> str:
    taken = {name_key(seat.name) for seat in others if seat.name}
    if person.name is not None:
        name = clean_name(person.name)
        if name_key(name) in taken:
            raise Malformed(say("name_taken", name=name))
        return name
    candidates = (default if number == 1 else f"{default} {number}" for number in count(1))
    return next(candidate for candidate in candidates if name_key(candidate) not in taken)
