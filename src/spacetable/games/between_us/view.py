"""What a screen is shown. Nothing in this game is secret."""

from typing import Literal

from msgspec import Struct

from spacetable.games.between_us.pack import Track
from spacetable.games.between_us.position import CHOOSING, BetweenUsPosition


class Traveller(Struct, frozen=True):
    side: Literal["shwuuu", "gloop"]
    place: int
    """In the order of turns, from 0."""
    position: int
    needed: int
    """The exact steps to its goal."""
    order_rolls: list[int]


class BetweenUsView(Struct, frozen=True):
    track: Track
    """As it is now."""
    travellers: list[Traveller]
    active: int
    dice: list[int]
    """The latest roll. It is empty before the first."""
    choosing: bool
    faces: list[int]


def view_of(state: BetweenUsPosition) -> BetweenUsView:
    course, split = state.course, state.split
    return BetweenUsView(
        track=Track(course.track.trunk, course.chain[:split], course.chain[split:][::-1]),
        travellers=[
            Traveller(
                side="gloop" if state.sides[seat] else "shwuuu",
                place=state.order.index(seat),
                position=position,
                needed=state.goal(seat) - position,
                order_rolls=list(state.order_rolls[seat]),
            )
            for seat, position in enumerate(state.positions)
        ],
        active=state.active,
        dice=[face for face in state.dice if face >= 0],
        choosing=state.phase is CHOOSING,
        faces=list(course.faces),
    )
