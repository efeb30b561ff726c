"""The names that people give their columns."""

import re
from difflib import get_close_matches
from functools import lru_cache

import msgspec

from spacetable.classroom.sheets.cells import tidy
from spacetable.classroom.sheets.grid import Row
from spacetable.classroom.sheets.model import MOST_COLUMNS, Field
from spacetable.classroom.sheets.wordlists import folded, load_words, without_prefixes, words_of
from spacetable.engine.languages import SOURCE_LANGUAGE

_LONGEST_HEADING = 120
_SLIP_LIKENESS = 0.85
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")


class _Headings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    fields: dict[Field, list[str]]
    padding: list[str] = []
    articles: list[str] = []
    footer: str = ""
    yes: str = "yes"
    no: list[str] = []


_LANGUAGES = load_words("headings", _Headings)
_ARTICLES = [article for one in _LANGUAGES.values() for article in one.articles]
_FOOTERS = [re.compile(one.footer) for one in _LANGUAGES.values() if one.footer]
_NOES = {"", *(folded(word) for one in _LANGUAGES.values() for word in one.no)}


def _words(heading: str) -> list[str]:
    words = words_of(re.sub(r"/s\b|-", " ", folded(heading)))
    return [without_prefixes(word, _ARTICLES) for word in words]


_PADDING = {word for one in _LANGUAGES.values() for word in _words(" ".join(one.padding))}


def _name(heading: str) -> str:
    bare = _ASIDE.sub("", tidy(heading))
    # "Situation #" heads a column of numbers.
    words = _words(bare.replace(" #", " number"))
    return " ".join(word.removesuffix("s") for word in words if word not in _PADDING)


_LISTED = [
    (_name(heading), field, language)
    for language, headings in _LANGUAGES.items()
    for field, names in headings.fields.items()
    for heading in names
]
# A name that several languages have keeps its first meaning and rank.
_MEANINGS = {name: (field, rank) for rank, (name, field, _) in reversed([*enumerate(_LISTED)])}


def is_footer(text: str) -> bool:
    return any(footer.match(text) for footer in _FOOTERS)


def says_yes(cell: str) -> bool:
    return folded(tidy(cell).lower()) not in _NOES


def languages_of_heading(cell: str) -> set[str]:
    name = _name(cell[:_LONGEST_HEADING])
    return {language for listed, _, language in _LISTED if listed == name}


def written_heading(field: Field, language: str) -> str:
    known = _LANGUAGES[language].fields if language in _LANGUAGES else {}
    return known.get(field, _LANGUAGES[SOURCE_LANGUAGE].fields[field])[0]


def written_yes(language: str) -> str:
    return _LANGUAGES.get(language, _LANGUAGES[SOURCE_LANGUAGE]).yes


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
    name = _name(heading)
    if name in _MEANINGS:
        return _MEANINGS[name]
    for slip in get_close_matches(name, ("situation", "emotion", "picture"), 1, _SLIP_LIKENESS):
        return _MEANINGS[slip][0], len(_LISTED)
    return _shared_meaning(_ASIDE.sub("", heading))


def _shared_meaning(heading: str) -> tuple[Field, int] | None:
    """A heading such as "Clue / hint" means what both of its halves mean."""
    first, slash, second = heading.partition("/")
    one, other = (_meaning(first), _meaning(second)) if slash else (None, None)
    return min(one, other) if one and other and one[0] == other[0] else None
