"""A solo search, with hundreds of offers, a large sketch, and options of many types."""

from copy import copy
from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct

from spacetable.engine import Box, Game, Message, Offer, Options, Outcome, State, tell

LOOKS = 3


class Straw(Enum):
    SHORT = "short"
    LONG = "long"


class NeedleOptions(Options, frozen=True):
    size: Annotated[int, Meta(ge=5, le=400, description="Places")] = 300
    straw: Straw = Straw.SHORT
    windy: bool = False
    motto: str = "<b>Seek</b>"
    lucky: list[int] = []  # noqa: RUF012
    odds: float | None = None
    weights: dict[str, int] = {}  # noqa: RUF012


class NeedleView(Struct):
    looked: tuple[int, ...]


class NeedleState(State):
    def __init__(self, size):
        self.size, self.looked = size, ()

    @property
    def outcome(self):
        if self.size - 1 in self.looked:
            return Outcome((0,), "found")
        return Outcome((), "lost") if len(self.looked) == LOOKS else None

    @property
    def actors(self):
        return () if self.outcome else (0,)

    def chances(self):
        return []

    def legal(self, seat):
        places = range(self.size if seat in self.actors else 0)
        return [f"look {place}" for place in places if place not in self.looked]

    def apply(self, action, seat=None, events=None):
        self.looked += (int(action.split()[1]),)
        tell(events, "looked", seat=seat, place=self.looked[-1])

    def copy(self):
        return copy(self)

    def view(self, seat):
        return NeedleView(self.looked)


class NeedleGame(Game):
    id = "needle"
    box = Box(min_players=1, max_players=1, min_age=4, minutes=2)
    options_type = NeedleOptions
    view_type = NeedleView

    def new_state(self):
        return NeedleState(self.options.size)

    def offers(self, state, seat):
        warning = Message("last_look") if len(state.looked) == LOOKS - 1 else None
        return [Offer(one, Message("look"), "eye", one, warning) for one in state.legal(seat)]

    def why_not(self, state, seat, action):
        return Message("unknown_action", {"action": action})

    def sketch(self, state, names):
        cells = ["  x " if place in state.looked else f"{place:3} " for place in range(state.size)]
        rows = ("".join(cells[start : start + 15]) for start in range(0, state.size, 15))
        return "\n".join([self.options.motto, *rows])
