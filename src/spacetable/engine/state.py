"""A position in a game."""

from abc import ABC, abstractmethod
from typing import Self, TypeAlias

import msgspec

from spacetable.engine.wording import Message

Chance: TypeAlias = tuple[str, int]
"""An action that chance may take, and its weight."""

Events: TypeAlias = list[Message] | None
"""Where to append what happened, or None when nobody is listening."""


def tell(events: Events, key: str, **params: object) -> None:
    if events is not None:
        events.append(Message(key, params))


class Outcome(msgspec.Struct, frozen=True):
    """How a game ended. A solo defeat has no winners."""

    winners: tuple[int, ...]
    reason: str


class State(ABC):
    """A position: small, mutable, cheap to copy, and without history or future.

    Exactly one of `actors`, `chances()` and `outcome` is non-empty. `actors` and `outcome` are
    read at every step, so a game may keep them as plain attributes.
    """

    __slots__ = ()

    @property
    @abstractmethod
    def actors(self) -> tuple[int, ...]:
        """The seats that may act now: one in a turn-based game, several in a race."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @abstractmethod
    def chances(self) -> list[Chance]:
        """What chance may do, when it is due."""

    @abstractmethod
    def legal(self, seat: int) -> list[str]:
        """What `seat` may do, in a stable order. Empty unless it is among the `actors`."""

    @abstractmethod
    def apply(self, action: str, seat: int | None = None, events: Events = None) -> None:
        """Carry out an action of `seat`, or of chance when `seat` is None.

        The action must be legal: nothing is checked here. `Match.play` is the checked way.
        """

    @abstractmethod
    def copy(self) -> Self:
        """A state that shares nothing mutable with this one."""

    def after(self, action: str, seat: int | None = None) -> Self:
        """A copy, to which `action` has been applied."""
        twin = self.copy()
        twin.apply(action, seat)
        return twin

    @abstractmethod
    def view(self, seat: int | None) -> msgspec.Struct:
        """What `seat` may see, or a spectator when `seat` is None."""
