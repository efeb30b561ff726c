"""The lists in `words/`, a folder for each language, and the form in which words are looked up."""

import re
import unicodedata
from collections.abc import Iterable
from importlib.resources import files
from typing import TypeVar

import msgspec

from spacetable.engine.languages import SOURCE_LANGUAGE

Shape = TypeVar("Shape")

_LATIN_AND_ARABIC_MARKS = re.compile(r"[\u0300-\u036f\u0640\u064b-\u065f\u0670]")
_LETTERS_TYPED_FOR_OTHERS = str.maketrans(
    {
        "\N{ARABIC LETTER TEH MARBUTA}": "\N{ARABIC LETTER HEH}",
        "\N{ARABIC LETTER ALEF MAKSURA}": "\N{ARABIC LETTER YEH}",
        "ß": "ss",
        "œ": "oe",
    }
)


def load_words(name: str, shape: type[Shape]) -> dict[str, Shape]:
    """By language, with English first."""
    folders = files("spacetable.classroom.sheets").joinpath("words").iterdir()
    ordered = sorted(folders, key=lambda folder: (folder.name != SOURCE_LANGUAGE, folder.name))
    return {
        folder.name: msgspec.toml.decode(source.read_bytes(), type=shape)
        for folder in ordered
        if (source := folder.joinpath(f"{name}.toml")).is_file()
    }


def folded(text: str) -> str:
    """Without the accents and vowel marks that people may or may not type."""
    bare = _LATIN_AND_ARABIC_MARKS.sub("", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare).translate(_LETTERS_TYPED_FOR_OTHERS)


def without_prefixes(word: str, prefixes: Iterable[str]) -> str:
    """For an article that is written as part of its noun."""
    return next((word.removeprefix(one) for one in prefixes if word.startswith(one)), word)


def words_of(text: str) -> list[str]:
    """The words in lower case, without digits, emoji or the punctuation round them."""
    plain = unicodedata.normalize("NFKC", text).lower()
    plain = plain.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    # `\w` would not do, for it leaves out the vowel signs of Indian scripts.
    kept = "".join(char if _is_part_of_a_word(char) else " " for char in plain)
    words = (word.strip("'-") for word in re.split(r"[\s\ufe0f]+", kept))
    return [word for word in words if any(map(str.isalpha, word))]


def _is_part_of_a_word(char: str) -> bool:
    return char in "'-" or unicodedata.category(char)[0] in "LM"
