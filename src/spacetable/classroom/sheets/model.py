"""What reading a spreadsheet takes and gives. The client knows these by the same names."""

from typing import Annotated, Literal, TypeAlias

import msgspec

from spacetable.engine import SpacetableError
from spacetable.engine.wording import Params

Field: TypeAlias = Literal[
    "situation", "emotions", "clue", "why", "picture", "hidden", "own_emotions"
]
OlderEncoding: TypeAlias = Literal[
    "cp1252", "mac-roman", "cp850", "cp1250", "cp1257", "cp1254", "cp1258", "cp1251", "cp866",
    "koi8-r", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "gb18030", "big5hkscs",
]  # fmt: skip
SheetKind: TypeAlias = Literal["csv", "xlsx"]
MOST_COLUMNS = 250
"""Those further right are never read."""


class DeckError(SpacetableError):
    """A file that cannot be read as a deck at all."""


class SheetOptions(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What the teacher has said, mostly about an earlier preview. The reader finds the rest."""

    own_emotions: list[str] = []
    """Those that the deck has already."""
    choices: dict[str, str] = {}
    """The emotion that a word is to mean, or the word itself to keep it as a new one."""
    columns: Annotated[list[Field | None], msgspec.Meta(max_length=MOST_COLUMNS)] | None = None
    """What each column holds, from A on."""
    has_headings: bool | None = None
    left_out: frozenset[int] = frozenset()
    """Numbers of rows."""
    encoding: OlderEncoding | None = None


class SheetCard(msgspec.Struct, frozen=True, omit_defaults=True):
    """One card. `row` is the number that the teacher sees beside it."""

    row: int
    situation: str
    emotions: list[str]
    clue: str
    why: str
    picture: str
    hidden: bool = False


class SheetRemark(msgspec.Struct, frozen=True):
    """A problem or a warning. Its message names the row, where there is one."""

    row: int | None
    key: str
    message: str
    params: Params
    catalogue: str


class SheetWord(msgspec.Struct, frozen=True):
    """A word that is not a built-in emotion, and its reading: itself if new, "" if undecided."""

    word: str
    emotion: str
    rows: list[int]


class SheetColumn(msgspec.Struct, frozen=True):
    """A column and what it was read as. An empty one has no `heading` and no `sample`."""

    letter: str
    heading: str
    sample: str
    field: Field | None


class SheetRow(msgspec.Struct, frozen=True):
    """A row that gave no card, because it has a problem or was left out."""

    row: int
    text: str
    picture: str


class SheetReading(msgspec.Struct, frozen=True):
    """A preview. Any problem blocks the import, and `cards` then has only the sound rows."""

    cards: list[SheetCard]
    problems: list[SheetRemark]
    warnings: list[SheetRemark]
    synonyms: list[SheetWord]
    new_emotions: list[SheetWord]
    other_rows: list[SheetRow]
    columns: list[SheetColumn]
    has_headings: bool
    faces: dict[str, str]
    """The picture of each emotion that the file declares as its deck's own."""
    encoding: str | None
    """Of a text file that is not Unicode."""
    languages: list[str]
    """Those that its headings and emotions fit best."""
