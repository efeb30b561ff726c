"""Writing a dice game's staged first game."""

from spacetable.games.dice.odds import best_keep
from spacetable.games.dice.rules import NUMBERS, POSITIONS, THROW_OF


def throws(seat: int, *results: str, wanted: tuple[int, ...] = NUMBERS) -> str:
    """Throws that keep the best dice and come to four of a kind, and then the call.

    Each result is what all four dice show afterwards, as in "3135".
    """
    moves: list[str] = []
    kept: tuple[int, ...] = ()
    for result in results:
        thrown = tuple(position for position in POSITIONS if position not in kept)
        moves += [f"{seat} {THROW_OF[thrown]}", *(f"die {result[place]}" for place in thrown)]
        kept = tuple(best_keep(tuple(map(int, result)), wanted))
    return ", ".join([*moves, f"{seat} call", ""])


def fours(seat: int, numbers: str) -> str:
    """For an opening: each of these numbers at the first throw."""
    return "".join(throws(seat, number * len(POSITIONS)) for number in numbers)
