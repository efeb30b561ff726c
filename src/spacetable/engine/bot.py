"""What a bot is."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar, Generic, TypeVar

from spacetable.engine.state import State

StateT = TypeVar("StateT", bound=State)


class Bot(ABC, Generic[StateT]):
    """A player with one method, and a random stream that is not the dice's."""

    thinks_hard: ClassVar[bool] = False
    """Whether a table should run it in another process. It and its states must then pickle."""

    def __init__(self, random: Random) -> None:
        self.random = random

    @abstractmethod
    def choose(self, state: StateT, seat: int) -> str:
        """One of `state.legal(seat)`. The state is left as it was."""
