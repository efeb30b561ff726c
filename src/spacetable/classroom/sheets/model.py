"""What reading a spreadsheet gives. The client is sent these under the same names."""

import msgspec

from spacetable.engine import SpacetableError


class DeckError(SpacetableError):
    """A file that cannot be read as a deck at all."""


class SheetCard(msgspec.Struct, frozen=True):
    """One card. `row` is the number that the teacher sees beside it."""

    row: int
    situation: str
    emotions: list[str]
    clue: str
    why: str
    picture: str


class SheetRemark(msgspec.Struct, frozen=True):
    """A problem or a warning. Its message names the row, where there is one."""

    row: int | None
    key: str
    message: str


class SheetWord(msgspec.Struct, frozen=True):
    """A word that is not a built-in emotion, and its reading: itself if new, "" if undecided."""

    word: str
    emotion: str
    rows: list[int]


class SheetReading(msgspec.Struct, frozen=True):
    """A preview. Any problem blocks the import, and `cards` then has only the sound rows."""

    cards: list[SheetCard]
    problems: list[SheetRemark]
    warnings: list[SheetRemark]
    synonyms: list[SheetWord]
    new_emotions: list[SheetWord]
