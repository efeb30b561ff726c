"""The names that people give their columns."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache

import msgspec

from spacetable.classroom.sheets.cells import tidy
from spacetable.classroom.sheets.grid import Row
from spacetable.classroom.sheets.model import MOST_COLUMNS, Field
from spacetable.classroom.sheets.wordlists import load_words, words_of

_LONGEST_HEADING = 120
_SLIP_LIKENESS = 0.85


class _Headings(msgspec.Struct, frozen=True):
    padding: frozenset[str]
    footer: str
    fields: dict[Field, list[str]]


_HEADINGS = load_words("headings", _Headings)
_MEANINGS = {
    name: (field, rank)
    for field, names in _HEADINGS.fields.items()
    for rank, name in enumerate(names)
}
FOOTER = re.compile(_HEADINGS.footer)


def is_heading(cell: str) -> bool:
    return len(cell) <= _LONGEST_HEADING and _meaning(cell) is not None


def named_columns(row: Row) -> dict[Field, list[int]]:
    """For each field, the columns that have the best of its headings."""
    ranked: dict[Field, dict[int, list[int]]] = {}
    for column, cell in enumerate(row.cells[:MOST_COLUMNS]):
        if 0 < len(cell) <= _LONGEST_HEADING and (meaning := _meaning(cell)):
            field, rank = meaning
            ranked.setdefault(field, {}).setdefault(rank, []).append(column)
    return {field: columns[min(columns)] for field, columns in ranked.items()}


@lru_cache(maxsize=1024)
def _meaning(heading: str) -> tuple[Field, int] | None:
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


def _shared_meaning(heading: str) -> tuple[Field, int] | None:
    """A heading such as "Clue / hint" means what both of its halves mean."""
    first, slash, second = heading.partition("/")
    one, other = (_meaning(first), _meaning(second)) if slash else (None, None)
    return min(one, other) if one and other and one[0] == other[0] else None
