"""The lists in `words/`, and the form in which words are looked up in them."""

import re
import unicodedata
from importlib.resources import files
from typing import TypeVar

import msgspec

Shape = TypeVar("Shape")


def load_words(name: str, shape: type[Shape]) -> Shape:
    source = files("spacetable.classroom.sheets").joinpath("words").joinpath(f"{name}.toml")
    return msgspec.toml.decode(source.read_bytes(), type=shape)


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
