"""What the lab measures in one game, besides who won."""

from collections.abc import Sequence
from typing import ClassVar, Generic

from spacetable.engine.bot import StateT


class Observer(Generic[StateT]):
    """One is made for each game that is played. The words for its figures are `figure.NAME`."""

    counts: ClassVar[tuple[str, ...]] = ()
    """The names of the attributes that hold a whole number when the game is over."""
    labels: ClassVar[tuple[str, ...]] = ()
    """The names of those that hold a list of texts, such as a cause of death, once it is known."""
    wins_by: ClassVar[tuple[str, ...]] = ()
    """Those of `labels` that are shown with their win rates, and not with how often they came."""

    turns = 0
    """Of all players together. A race is timed instead."""

    def see(self, state: StateT, seat: int | None, action: str) -> None:
        """`action` has just led to `state`."""
        self.turns += seat is not None

    def scores(self, state: StateT) -> Sequence[float]:
        """By which each seat is in the lead: the higher, the better."""
        return ()
