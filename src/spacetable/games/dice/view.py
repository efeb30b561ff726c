"""What a screen is told of a seat's dice."""

from msgspec import Struct

from spacetable.games.dice.odds import best_keep
from spacetable.games.dice.rules import DiceState


class Cup(Struct, frozen=True):
    dice: tuple[int, ...]
    """By position, with 0 for a blank."""
    best: tuple[int, ...]
    """The positions, from 0, that are worth keeping."""


class DiceView(Struct, frozen=True):
    cups: list[Cup]
    round: int
    """How many rounds have begun."""
    is_racing: bool


def cups_of(state: DiceState) -> list[Cup]:
    return [Cup(dice, best_keep(dice, state.wanted(seat))) for seat, dice in enumerate(state.dice)]
