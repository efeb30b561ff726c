"""Messages, and the catalogues that put them into words.

A catalogue is a JSON object of ICU MessageFormat templates. docs/new-game.md describes it.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, partial
from importlib.resources import files
from typing import Any, TypeAlias

import msgspec

from spacetable.engine.message_format import Template, as_text, compile_template

Param: TypeAlias = "float | str | Message | Sentence | Sequence[Param] | None"
# msgspec cannot describe a union of two struct types, so the wire's parameters are untyped.
Params: TypeAlias = dict[str, Any]

LONGEST_QUOTE = 60

_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
# These would turn round the sentence that a name stands in.
_DIRECTION_CLASSES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_SHORT_TAG = re.compile(r"\{([a-z_]\w*):([a-z_]\w*)}")


class CatalogueError(ValueError):
    """An entry of a catalogue is not written as it must be."""


class Message(msgspec.Struct, frozen=True):
    """Something to tell a player, in no language yet."""

    key: str
    params: Params = {}


class Sentence(msgspec.Struct, frozen=True, omit_defaults=True):
    """A message with its English wording, and all that a client needs to word it anew."""

    key: str
    params: Params
    message: str
    catalogue: str
    names: tuple[str, ...] = ()
    """The seats' names, if the message mentions a seat."""


Source: TypeAlias = str | Sentence
"""What a message calls a file: its name, or words such as "That file"."""


class Catalogue:
    """The templates in `messages/en.json` of the given packages. Later packages win."""

    def __init__(self, *packages: str) -> None:
        self.packages = packages
        self.name = packages[-1].removeprefix("spacetable.")
        self.templates: dict[str, str] = {}
        for package in packages:
            self.templates.update(_read_templates(package))

    def word(self, message: Message, names: Sequence[str] = ()) -> Sentence:
        """Word `message`. A seat that `names` does not cover is called "Player 1" and so on."""
        key, params = message.key, message.params
        text = self._text(key, params, names)
        needs_names = "<player>" in self.templates[key] or Message in map(type, params.values())
        return Sentence(key, params, text, self.name, tuple(map(str, names)) if needs_names else ())

    def say(self, key: str, /, **params: Param) -> Sentence:
        return Sentence(key, params, self._text(key, params, ()), self.name)

    def text(self, names: Sequence[str], key: str, /, **params: object) -> str:
        """Only the words, as for a line of a sketch."""
        return self._text(key, params, names)

    def text_or(self, key: str, default: str) -> str:
        """The words of an entry that a catalogue need not have."""
        return self.say(key).message if key in self.templates else default

    def template(self, key: str) -> Template:
        try:
            return compile_template(self.templates[key])
        except SyntaxError as error:
            raise CatalogueError(f'The entry "{key}" cannot be worded: {error}.') from None

    def _text(self, key: str, params: Params, names: Sequence[str]) -> str:
        return self.template(key)(params, partial(self._value, names))

    def _value(self, names: Sequence[str], value: Any, tag: str | None) -> str:
        if tag is None and type(value) is int:
            return str(value)
        match value:
            case int() if tag == "player":
                return names[value] if value < len(names) else self.default_name(value)
            case list() | tuple():
                return ", ".join([self._value(names, item, tag) for item in value])
            case Sentence():
                # It may be from another catalogue.
                return value.message
            case Message():
                return self._text(value.key, value.params, names)
            case {"key": key, "params": params}:
                # A message that has been read back from JSON.
                return value.get("message") or self._text(key, params, names)
        text = as_text(value)
        if tag is None:
            return printable(text)
        return _quoted(text) if tag == "quote" else self._text(f"{tag}.{text}", {}, names)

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
def _read_templates(package: str) -> Mapping[str, str]:
    source = files(package).joinpath("messages").joinpath("en.json")
    try:
        templates = msgspec.json.decode(source.read_bytes(), type=dict[str, str])
    except ValueError as error:
        raise CatalogueError(f"{package}/messages/en.json: {error}") from None
    return {key: _SHORT_TAG.sub(_as_tag, template) for key, template in templates.items()}


def _as_tag(field: re.Match[str]) -> str:
    """`{seat:player}` is short for `<player>{seat}</player>`."""
    tag = "quote" if field[2] == "quoted" else field[2]
    return f"<{tag}>{{{field[1]}}}</{tag}>"


say = Catalogue("spacetable.engine").say
