"""Where everything stands in a game of S.O.S. in Space."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Self

from spacetable.engine import Outcome, State
from spacetable.games.sos.board import Board, toggled
from spacetable.games.sos.notation import Notation
from spacetable.games.sos.pieces import CARDS, Card, Face, Hazard


class Phase(Enum):
    PLACING = auto()
    DEALING = auto()
    READY = auto()
    ROLLING = auto()
    MOVING = auto()
    DRAWING = auto()
    OVER = auto()


# Bare names, since before Python 3.12 it is slow to get a member from its enum.
PLACING, DEALING, READY, ROLLING, MOVING, DRAWING, OVER = Phase


class SosPosition(State):
    """`SosState` adds the rules. Sets of spaces and of lines are integers: see `Board`."""

    __slots__ = (
        "active",
        "actors",
        "aliens",
        "board",
        "cards",
        "closed",
        "comet_lines",
        "comets",
        "deck",
        "face",
        "hazard_left",
        "hole",
        "notation",
        "occupied",
        "outcome",
        "phase",
        "rolled",
        "scored",
        "steps_left",
        "ways",
    )

    actors: tuple[int, ...]
    outcome: Outcome | None

    def __init__(self, board: Board, notation: Notation, players: int) -> None:
        self.board = board
        self.notation = notation
        self.phase = PLACING
        self.actors = ()
        self.outcome = None
        self.aliens: list[int] = []
        """The space of each alien that has been placed."""
        self.hole: int | None = None
        self.occupied = 0
        self.closed = 0
        """The spaces that no alien may enter: the full ones and the hole's."""
        self.comets = [line for line in board.lines if line.red]
        self.comet_lines = sum(line.bit for line in self.comets)
        self.ways = toggled(board.neighbours, *self.comets)
        """From each space, the neighbours that no comet cuts off. It is replaced, never changed."""
        self.deck = CARDS
        self.cards: list[Card | None] = [None] * players
        self.scored: list[tuple[Card, ...]] = [()] * players
        self.active = 0
        self.rolled = False
        self.face: Face | None = None
        """What the die shows. It stays there until the next roll."""
        self.steps_left = 0
        self.hazard_left: Hazard | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.board = self.board
        twin.notation = self.notation
        twin.phase = self.phase
        twin.actors = self.actors
        twin.outcome = self.outcome
        twin.aliens = self.aliens.copy()
        twin.hole = self.hole
        twin.occupied = self.occupied
        twin.closed = self.closed
        twin.comets = self.comets.copy()
        twin.comet_lines = self.comet_lines
        twin.ways = self.ways
        twin.deck = self.deck
        twin.cards = self.cards.copy()
        twin.scored = self.scored.copy()
        twin.active = self.active
        twin.rolled = self.rolled
        twin.face = self.face
        twin.steps_left = self.steps_left
        twin.hazard_left = self.hazard_left
        return twin

    def with_aliens(self, spaces: Sequence[int]) -> Self:
        """A copy in which the aliens stand elsewhere, for trying walks out."""
        twin = self.copy()
        twin.aliens, twin.occupied, twin.closed = list(spaces), 0, 1 << (self.hole or 0)
        for space in spaces:
            twin.closed |= twin.occupied & 1 << space
            twin.occupied |= 1 << space
        return twin
