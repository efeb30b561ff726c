"""What a game needs to say which stickers and what score a player has earned."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from msgspec import Struct

from spacetable.engine.state import Outcome
from spacetable.engine.wording import Message


@dataclass(frozen=True)
class SeatStory:
    """One game's events, without any that were taken back, from the side of one seat."""

    seat: int
    events: Sequence[Message]
    outcome: Outcome | None
    options: Any

    @property
    def has_won(self) -> bool:
        return self.outcome is not None and self.seat in self.outcome.winners

    def own(self, *keys: str) -> list[Mapping[str, Any]]:
        """The parameters of each such event that is about this seat, or names no seat."""
        events = (event for event in self.events if event.key in keys)
        return [one.params for one in events if one.params.get("seat", self.seat) == self.seat]

    def longest_run(self, *keys: str, broken_by: str = "") -> int:
        """The most of these events in a row that are this seat's."""
        longest = run = 0
        for event in self.events:
            if event.key in keys or event.key == broken_by:
                is_own = event.key in keys and event.params.get("seat") == self.seat
                run = run + 1 if is_own else 0
                longest = max(longest, run)
        return longest


class Score(Struct, frozen=True):
    category: str
    """Scores are compared only within one. It starts with the game's id and a full stop."""
    points: int


Stickers: TypeAlias = Mapping[str, Callable[[SeatStory], object]]
"""For each sticker's name, a test that is truthy if the seat has earned it."""
