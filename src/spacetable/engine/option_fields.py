"""A game's options, as a form needs them."""

from typing import Any

import msgspec
from msgspec import Struct, inspect

from spacetable.engine.game import AnyGame
from spacetable.engine.message_format import as_text
from spacetable.engine.options import choices_of


class OptionChoice(Struct, frozen=True):
    value: Any
    title: str


class OptionField(Struct, frozen=True):
    name: str
    title: str
    default: Any
    choices: list[OptionChoice]
    """Empty for one that is typed."""


def option_fields(kind: type[AnyGame]) -> list[OptionField]:
    """Their words are the entries `option.NAME` and `option.NAME.VALUE`, where those exist."""
    words, defaults = kind.catalogue().text_or, kind.options_type()
    return [
        OptionField(
            field.name,
            words(f"option.{field.name}", field.name.replace("_", " ").capitalize()),
            msgspec.to_builtins(getattr(defaults, field.name)),
            [
                OptionChoice(value, words(f"option.{field.name}.{as_text(value)}", as_text(value)))
                for value in choices_of(inspect.type_info(field.type))
            ],
        )
        for field in msgspec.structs.fields(kind.options_type)
    ]
