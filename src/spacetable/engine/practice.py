"""Games that are set up for one learner, who has the first seat: a first game, or a puzzle."""

from typing import NamedTuple, TypeAlias

Played: TypeAlias = tuple[int | None, str]
"""A seat, or None for chance, and its action."""

LEARNER = 0


class Staged(NamedTuple):
    opening: tuple[Played, ...]
    """The moves that lead to where the learner begins."""
    script: tuple[Played, ...]
    """The moves of a first game, or a puzzle's solution."""

    @classmethod
    def of(cls, opening: str, script: str) -> "Staged":
        return cls(parse_moves(opening), parse_moves(script))


def parse_moves(text: str) -> tuple[Played, ...]:
    """From a list such as "0 roll, die 3", where a move with no seat's number is chance's."""
    moves: list[Played] = []
    for move in filter(None, map(str.strip, text.split(","))):
        seat, _, action = move.partition(" ")
        moves.append((int(seat), action) if seat.isdigit() else (None, move))
    return tuple(moves)
