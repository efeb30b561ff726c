"""The rules of Rocket Roll.

The middle holds each number once for every player. Four of a number takes one of its tokens. When
the middle is empty, most tokens wins.
"""

from spacetable.engine import Events, tell
from spacetable.games.dice.rules import CALL, NUMBERS, START, THROW_ALL, DiceState, changed
from spacetable.games.dice.view import DiceView, cups_of


class RocketRollView(DiceView, frozen=True):
    middle: tuple[int, ...]
    """How many tokens are left of each number, from 1 to 6."""
    taken: tuple[tuple[int, ...], ...]


class RocketRollState(DiceState):
    def __init__(self, players: int) -> None:
        super().__init__(players)
        self.middle = (players,) * len(NUMBERS)
        self.taken: tuple[tuple[int, ...], ...] = ((),) * players

    def view(self, seat: int | None) -> RocketRollView:
        return RocketRollView(
            cups_of(self), self.rounds_begun, self.is_racing, self.middle, self.taken
        )

    @property
    def scores(self) -> list[int]:
        return [len(tokens) for tokens in self.taken]

    def wanted(self, seat: int) -> list[int]:
        return [number for number, left in zip(NUMBERS, self.middle, strict=True) if left]

    def _choices(self, seat: int) -> list[str]:
        if not self.is_racing:
            return [START]
        number = self.four_of(seat)
        if not number:
            return self._throws(seat)
        return self._throws_and(CALL, seat) if self.middle[number - 1] else [THROW_ALL]

    def _act(self, action: str, seat: int, events: Events) -> None:
        number = self._spend_dice(seat)
        self.middle = changed(self.middle, number - 1, self.middle[number - 1] - 1)
        self.taken = changed(self.taken, seat, (*self.taken[seat], number))
        tell(events, "took", seat=seat, number=number)
        if not any(self.middle):
            self._finish_by_count(self.taken, events)
