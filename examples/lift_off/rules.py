"""Pump fuel a die at a time, and stow it before a 1 leaks it. The first full tank wins."""

from copy import copy
from typing import Self

from msgspec import Struct

from spacetable.engine import Chance, Events, Outcome, State, tell

LEAK = 1


class LiftOffView(Struct):
    tanks: list[int]
    pumped: int
    active: int


class LiftOffState(State):
    def __init__(self, players: int, full_tank: int) -> None:
        self.full_tank = full_tank
        self.tanks = [0] * players
        self.pumped = 0
        self.active = 0
        self.is_rolling = False

    @property
    def outcome(self) -> Outcome | None:
        is_full = self.tanks[self.active] >= self.full_tank
        return Outcome((self.active,), "lift_off") if is_full else None

    @property
    def actors(self) -> tuple[int, ...]:
        return () if self.is_rolling or self.outcome else (self.active,)

    def chances(self) -> list[Chance]:
        return [(f"die {face}", 1) for face in range(1, 7)] if self.is_rolling else []

    def legal(self, seat: int) -> list[str]:
        if seat not in self.actors:
            return []
        return ["pump", "stow"] if self.pumped else ["pump"]

    def apply(self, action: str, seat: int | None = None, events: Events = None) -> None:
        self.is_rolling = action == "pump"
        if seat is None:
            self._land(int(action.removeprefix("die ")), events)
        elif action == "stow":
            self._stow(events)

    def copy(self) -> Self:
        twin = copy(self)
        twin.tanks = self.tanks.copy()
        return twin

    def view(self, seat: int | None) -> LiftOffView:
        return LiftOffView(self.tanks.copy(), self.pumped, self.active)

    def _land(self, face: int, events: Events) -> None:
        if face == LEAK:
            tell(events, "leaked", seat=self.active)
            self._end_turn(events)
        else:
            tell(events, "pumped", seat=self.active, fuel=face)
            self.pumped += face

    def _stow(self, events: Events) -> None:
        tell(events, "stowed", seat=self.active, fuel=self.pumped)
        self.tanks[self.active] += self.pumped
        self._end_turn(events)

    def _end_turn(self, events: Events) -> None:
        self.pumped = 0
        if not self.outcome:
            self.active = (self.active + 1) % len(self.tanks)
            tell(events, "turn", seat=self.active)
