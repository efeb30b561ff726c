"""What a game knows about good play, for hints and reviews."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Generic, Protocol

from spacetable.engine.bot import Bot, StateT
from spacetable.engine.options import Options
from spacetable.engine.randomness import stream
from spacetable.engine.wording import Message

LONGEST_TURN = 6


class CoachedGame(Protocol):
    """What a coach may ask of its `Game`."""

    bots: ClassVar[Mapping[str, type[Bot[Any]]]]
    players: int
    options: Options

    @property
    def has_built_in_pack(self) -> bool: ...

    def new_state(self) -> Any: ...


class Coach(ABC, Generic[StateT]):
    """The same position always gets the same answers, and is left as it was."""

    def __init__(self, game: CoachedGame) -> None:
        self.game = game

    @property
    def is_exact(self) -> bool:
        """Whether `win_chances` are worked out in full, and not estimated."""
        return False

    @property
    def method(self) -> Message:
        """Where `win_chances` come from, for those who read a review."""
        return Message("coach.method")

    @abstractmethod
    def win_chances(self, state: StateT) -> list[float]:
        """Each seat's chance to win an unfinished game, between evenly matched players.

        A seat is due in `state`, or one has just made a choice and chance is due.
        """

    def advise(self, state: StateT, seat: int) -> str:
        """What the expert would do."""
        return self.game.bots["expert"](stream("coach", 0)).choose(state, seat)

    @abstractmethod
    def reasons(self, state: StateT, seat: int, action: str) -> list[Message]:
        """One or two short sentences for `action`, addressed to `seat`. Each must be true."""

    def rest_of_turn(self, state: StateT, seat: int) -> Iterator[tuple[str, StateT]]:
        """The advice, followed for as long as `seat` has a choice: actions and where they lead."""
        for _ in range(LONGEST_TURN):
            if len(state.legal(seat)) < 2:
                return
            action = self.advise(state, seat)
            state = state.after(action, seat)
            yield action, state
