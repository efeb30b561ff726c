"""The pieces that every box has, whatever its board and die."""

from enum import StrEnum
from itertools import combinations

from msgspec import Struct

ALIENS = "ABCDEFG"
CARDS_TO_WIN = 5
MOST_STEPS = 3


class Hazard(StrEnum):
    """What a face of the die may move besides aliens."""

    HOLE = "hole"
    COMET = "comet"


class Card(Struct, frozen=True):
    """A task card. Its two aliens are indices into `ALIENS`."""

    name: str
    first: int
    second: int


class Face(Struct, frozen=True):
    name: str
    steps: int
    hazard: Hazard | None


CARDS = tuple(
    Card(ALIENS[first] + ALIENS[second], first, second)
    for first, second in combinations(range(len(ALIENS)), 2)
)

FACES = {
    face.name: face
    for face in (
        Face(f"{hazard or ''}{steps}", steps, hazard)
        for hazard in (None, *Hazard)
        for steps in range(1, MOST_STEPS + 1)
    )
}
"""Every face that a pack's die may have, by name."""
