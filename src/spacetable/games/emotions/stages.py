"""Where a turn has got to."""

from enum import StrEnum, auto


class Stage(StrEnum):
    READY = auto()
    ROLLING = auto()
    DRAWING = auto()
    ASKING = auto()
    ANSWERED = auto()
    GUESSING = auto()
    TURNING_OVER = auto()
    ARRIVED = auto()
    OVER = auto()


class Result(StrEnum):
    """How a question came to its end."""

    ALONE = auto()
    WITH_CLUE = auto()
    ACCEPTED = auto()
    SHOWN = auto()
