"""A game as numbers, for programs that learn."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable, MutableSequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from math import prod
from typing import Any, Generic, NamedTuple, TypeAlias

from spacetable.engine.bot import StateT
from spacetable.engine.game import AnyGame

Cells: TypeAlias = MutableSequence[float]
"""An observation that is being written. It starts as zeros."""


class Part(NamedTuple):
    """A named stretch of an observation."""

    cells: slice
    shape: tuple[int, ...]


@dataclass(slots=True)
class _Base:
    """What seldom changes of one seat's observation."""

    key: object
    seats: list[int]
    cells: "array[float]"
    values: list[float] | None = None


class Encoding(ABC, Generic[StateT]):
    """Numbers the actions of one set-up, and writes its positions as numbers from 0 to 1.

    A game's own is `ENCODING` in its package's `encoding.py`. It is made from the game alone, and
    its constructor lays the observation out with `number`, `row` and `grid`.
    """

    def __init__(
        self, game: AnyGame, actions: Iterable[str], chance_actions: Iterable[str], max_steps: int
    ) -> None:
        self.game = game
        self.actions = tuple(actions)
        """All that a seat could ever do. An action's number is its place here."""
        self.numbers = {action: number for number, action in enumerate(self.actions)}
        self.chance_actions = tuple(chance_actions)
        self.max_steps = max_steps
        """The default limit on the seats' actions, which sensible play stays well within."""
        self.parts: dict[str, Part] = {}
        self.size = 0
        self._to_act = self.row("to_act", game.players)
        self._bases: dict[int, _Base] = {}

    def observe(self, state: StateT, seat: int, mover: int | None) -> "array[float]":
        """What `seat` sees, as 32-bit floats. `mover` is the seat that acts next, if one does."""
        key, base = self.lasting(state), self._bases.get(seat)
        if key is None or base is None or base.key != key:
            base = self._new_base(state, seat, key)
        cells = base.cells[:]
        if mover is not None:
            cells[self._to_act[base.seats.index(mover)]] = 1.0
        self.write(cells, state, base.seats)
        return cells

    def observe_as_list(self, state: StateT, seat: int, mover: int | None) -> list[float]:
        """The same. Copying a list is several times quicker than making one from an array."""
        key, base = self.lasting(state), self._bases.get(seat)
        if key is None:
            return self.observe(state, seat, mover).tolist()
        if base is None or base.key != key:
            base = self._new_base(state, seat, key)
        base.values = base.values or base.cells.tolist()
        cells = base.values.copy()
        if mover is not None:
            cells[self._to_act[base.seats.index(mover)]] = 1.0
        self.write(cells, state, base.seats)
        return cells

    def legal(self, state: StateT, seat: int) -> list[int]:
        return list(map(self.numbers.__getitem__, state.legal(seat)))

    def seats_from(self, state: StateT, seat: int) -> list[int]:
        """The observer, and then the others in the order of their turns."""
        return [*range(seat, self.game.players), *range(seat)]

    @abstractmethod
    def write(self, cells: Cells, state: StateT, seats: list[int]) -> None:
        """Fill in any position, also one where chance is due. What is per seat goes by `seats`."""

    def lasting(self, state: StateT) -> object:
        """For speed: a copy of all that `write_lasting` and `seats_from` read.

        They are called again only when it differs, or is None.
        """
        return None

    def write_lasting(self, cells: Cells, state: StateT, seats: list[int]) -> None:
        """Fill in what seldom changes. `write` goes on from there."""

    def progress(self, state: StateT, seat: int) -> float:
        """How far `seat` has come, from 0 to 1, in a game that offers a reward for progress."""
        raise NotImplementedError

    @property
    def has_progress(self) -> bool:
        return type(self).progress is not Encoding.progress

    # Each of these adds a part, and returns where its cells are.

    def number(self, name: str) -> int:
        return self._add(name, 1).start

    def row(self, name: str, length: int) -> range:
        return self._add(name, length)

    def grid(self, name: str, *shape: int) -> list[range]:
        """Rows as long as the last dimension."""
        cells, width = self._add(name, *shape), shape[-1]
        return [cells[start : start + width] for start in range(0, len(cells), width)]

    def _new_base(self, state: StateT, seat: int, key: object) -> _Base:
        base = _Base(key, self.seats_from(state, seat), array("f", [0]) * self.size)
        self.write_lasting(base.cells, state, base.seats)
        self._bases[seat] = base
        return base

    def _add(self, name: str, *shape: int) -> range:
        start, self.size = self.size, self.size + prod(shape)
        self.parts[name] = Part(slice(start, self.size), shape)
        return range(start, self.size)


AnyEncoding: TypeAlias = Encoding[Any]


def has_encoding(kind: type[AnyGame]) -> bool:
    return find_spec(f"{kind.package()}.encoding") is not None


def encoding_of(game: AnyGame) -> AnyEncoding:
    encoding: AnyEncoding = import_module(f"{game.package()}.encoding").ENCODING(game)
    return encoding
