"""Messages, and the catalogues that put them into words.

A catalogue is a JSON object of templates. A field's format says how its value is worded:

    {seat:player}    that seat's name
    {value:quoted}   a user's text, shortened and made safe to print
    {alien:alien}    any other word: the catalogue's own entry `alien.<value>`

A list is worded item by item and joined with commas.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any, TypeAlias

import msgspec

Param: TypeAlias = int | str | list[int] | list[str]
# msgspec cannot describe a union of two list types, so the wire's parameters are untyped.
Params: TypeAlias = dict[str, Any]

LONGEST_QUOTE = 60

_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
# These would turn round the sentence that a name stands in.
_DIRECTION_CLASSES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Message(msgspec.Struct, frozen=True):
    """Something to tell a player, in no language yet."""

    key: str
    params: Params = {}


class Sentence(msgspec.Struct, frozen=True):
    """A message together with its English wording."""

    key: str
    params: Params
    message: str


class Catalogue:
    """The templates in `messages/en.json` of the given packages. Later packages win."""

    def __init__(self, *packages: str) -> None:
        self.packages = packages
        self.templates: dict[str, str] = {}
        for package in packages:
            self.templates.update(_read_templates(package))

    def word(self, message: Message, names: Sequence[str] = ()) -> Sentence:
        """Word `message`. A seat that `names` does not cover is called "Player 1" and so on."""
        parts = []
        for literal, field, style, _ in _parse(self.templates[message.key]):
            parts.append(literal)
            if field:
                parts.append(self._word_value(message.params[field], style, names))
        return Sentence(message.key, message.params, "".join(parts))

    def say(self, key: str, /, **params: Param) -> Sentence:
        return self.word(Message(key, dict(params)))

    def _word_value(self, value: object, style: str | None, names: Sequence[str]) -> str:
        if isinstance(value, list):
            return ", ".join(self._word_value(item, style, names) for item in value)
        if not style:
            return printable(str(value))
        if style == "quoted":
            return _quoted(str(value))
        if style == "player" and isinstance(value, int):
            return names[value] if value < len(names) else self.default_name(value)
        return self.templates[f"{style}.{value}"]

    def default_name(self, seat: int) -> str:
        return self.say("player", number=seat + 1).message


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey or could not show."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if is_control(char) else char for char in text)


def is_control(char: str) -> bool:
    return (
        unicodedata.category(char) in _CONTROL_CATEGORIES
        or unicodedata.bidirectional(char) in _DIRECTION_CLASSES
    )


def _quoted(text: str) -> str:
    shortened = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."
    return f'"{printable(shortened)}"'


@cache
def _parse(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


@cache
def _read_templates(package: str) -> Mapping[str, str]:
    source = files(package).joinpath("messages").joinpath("en.json")
    return msgspec.json.decode(source.read_bytes(), type=dict[str, str])


say = Catalogue("spacetable.engine").say
