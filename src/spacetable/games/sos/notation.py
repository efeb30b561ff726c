"""The action strings of a board, built once, and what each of them means."""

from functools import lru_cache
from typing import Any, TypeAlias

from msgspec import Struct

from spacetable.games.sos.action_sets import StepSets, Subsets
from spacetable.games.sos.board import Board, Line
from spacetable.games.sos.pieces import ALIENS, CARDS, Card, Face

ROLL = "roll"


class Place(Struct, frozen=True):
    space: int


class Draw(Struct, frozen=True):
    card: Card


class Roll(Struct, frozen=True):
    pass


class Land(Struct, frozen=True):
    face: Face


class Step(Struct, frozen=True):
    alien: int
    space: int


class MoveHole(Struct, frozen=True):
    space: int


class MoveComet(Struct, frozen=True):
    source: Line
    target: Line


ParsedAction: TypeAlias = Place | Draw | Roll | Land | Step | MoveHole | MoveComet


class Notation:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.parsed: dict[str, ParsedAction] = {ROLL: Roll()}
        write = self._write
        self.place = [
            {space: write(f"place {piece} {space}", Place(space)) for space in board.edge_spaces}
            for piece in (*ALIENS, "hole")
        ]
        self.draw = {card: write(f"draw {card.name}", Draw(card)) for card in CARDS}
        self.throws = [(write(f"die {face.name}", Land(face)), n) for face, n in board.die.items()]
        self.steps = StepSets(
            [
                {to: write(f"move {name} {to}", Step(alien, to)) for to in board.spaces}
                for alien, name in enumerate(ALIENS)
            ]
        )
        self.hole_moves = Subsets({to: write(f"hole {to}", MoveHole(to)) for to in board.spaces})
        self.comet_moves = {
            source.bit: tuple(
                write(f"comet {source.name} {target.name}", MoveComet(source, target))
                for target in board.lines
            )
            for source in board.lines
        }
        """From each line, a row with the move to every line."""
        self.line_places = Subsets({place: place for place in range(len(board.lines))})

    def _write(self, action: str, move: ParsedAction) -> str:
        self.parsed[action] = move
        return action

    def __reduce__(self) -> tuple[Any, ...]:
        return notation_of, (self.board,)


@lru_cache(maxsize=16)
def notation_of(board: Board) -> Notation:
    """Tables with the same pack share its several hundred action strings."""
    return Notation(board)
