"""Which column is which."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

import msgspec

from spacetable.classroom.sheets.cells import tidy
from spacetable.classroom.sheets.grid import Row
from spacetable.classroom.sheets.vocabulary import Vocabulary
from spacetable.classroom.sheets.wordlists import load_words, words_of

FIELDS = ("situation", "emotions", "clue", "why", "picture")
REQUIRED_FIELDS = ("situation", "emotions")
HEADING_SEARCH_ROWS = 100
_MOST_HEADINGS = 250
_LONGEST_HEADING = 120
_SLIP_LIKENESS = 0.85


class _Headings(msgspec.Struct, frozen=True):
    padding: frozenset[str]
    footer: str
    fields: dict[str, list[str]]


_HEADINGS = load_words("headings", _Headings)
_MEANINGS = {
    name: (field, rank)
    for field, names in _HEADINGS.fields.items()
    for rank, name in enumerate(names)
}
FOOTER = re.compile(_HEADINGS.footer)


class Layout(msgspec.Struct, frozen=True):
    """The columns of each field that is there. A sheet with no headings has no `heading_row`."""

    columns: dict[str, list[int]]
    heading_row: Row | None
    first_row: int

    def heading(self, column: int) -> str:
        return tidy(self.heading_row.cell(column)) if self.heading_row else ""

    def uses(self, column: int) -> bool:
        return any(column in columns for columns in self.columns.values())

    def is_spare(self, column: int) -> bool:
        return not self.heading(column) and not self.uses(column)


def find_layout(rows: Sequence[Row]) -> Layout | None:
    top = rows[:HEADING_SEARCH_ROWS]
    return next(filter(None, map(read_headings, top)), None) or _without_headings(top)


def read_headings(row: Row) -> Layout | None:
    """The layout that this row announces, if it is a row of headings."""
    columns = named_columns(row)
    if all(field in columns for field in REQUIRED_FIELDS):
        return Layout(columns, row, row.number + 1)
    return None


def named_columns(row: Row) -> dict[str, list[int]]:
    """For each field, the columns that have the best of its headings."""
    ranked: dict[str, dict[int, list[int]]] = {}
    filled = ((column, cell) for column, cell in enumerate(row.cells) if cell)
    for column, cell in islice(filled, _MOST_HEADINGS):
        if len(cell) <= _LONGEST_HEADING and (meaning := _meaning(cell)):
            field, rank = meaning
            ranked.setdefault(field, {}).setdefault(rank, []).append(column)
    return {field: columns[min(columns)] for field, columns in ranked.items()}


@lru_cache(maxsize=1024)
def _meaning(heading: str) -> tuple[str, int] | None:
    # "Situation #" heads a column of numbers.
    bare = re.sub(r"\(.*?\)|\[.*?\]", "", tidy(heading)).replace(" #", " number")
    unaccented = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", bare))
    words = words_of(re.sub(r"/s\b|-", " ", unaccented))
    name = " ".join(word.removesuffix("s") for word in words if word not in _HEADINGS.padding)
    if name in _MEANINGS:
        return _MEANINGS[name]
    for slip in get_close_matches(name, ("situation", "emotion", "picture"), 1, _SLIP_LIKENESS):
        return _MEANINGS[slip][0], len(_MEANINGS)
    return _shared_meaning(bare)


def _shared_meaning(heading: str) -> tuple[str, int] | None:
    """A heading such as "Clue / hint" means what both of its halves mean."""
    first, slash, second = heading.partition("/")
    one, other = (_meaning(first), _meaning(second)) if slash else (None, None)
    return min(one, other) if one and other and one[0] == other[0] else None


def _without_headings(rows: Sequence[Row]) -> Layout | None:
    """Columns in the usual order, provided that the rows plainly begin with a card."""
    filled = [row for row in rows if sum(bool(cell.strip()) for cell in row.cells) > 1]
    if not filled:
        return None
    first = filled[0]
    start = next(column for column, cell in enumerate(first.cells) if cell.strip())
    is_feeling = Vocabulary().knows
    if not is_feeling(first.cell(start + 1)) or len(words_of(first.cell(start))) < 2:
        return None
    if sum(is_feeling(row.cell(start + 1)) for row in filled) <= len(filled) / 2:
        return None
    columns = {field: [column] for column, field in enumerate(FIELDS, start)}
    return Layout(columns, None, first.number)
