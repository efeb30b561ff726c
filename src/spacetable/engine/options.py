"""A game's house rules and variants."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec import inspect

from spacetable.engine.errors import SetupError
from spacetable.engine.message_format import as_text
from spacetable.engine.wording import say


class Options(msgspec.Struct, frozen=True):
    """The base of a game's options. Every field has a default; this one has no fields."""


OptionsT = TypeVar("OptionsT", bound=Options)


def read_options(game: str, kind: type[OptionsT], given: Mapping[str, object]) -> OptionsT:
    """Check `given` against `kind`. Text such as "2", "true" or "a,b" is read as what it spells."""
    types = {field.name: field.type for field in msgspec.structs.fields(kind)}
    values = {}
    for name, value in given.items():
        if not types:
            raise SetupError(say("no_options", game=game, option=name))
        if name not in types:
            raise SetupError(say("unknown_option", game=game, option=name, choices=list(types)))
        values[name] = _read_value(name, value, types[name])
    return kind(**values)


def _read_value(name: str, value: object, kind: object) -> object:
    spelled = _spelled(value, inspect.type_info(kind)) if isinstance(value, str) else value
    try:
        return msgspec.convert(spelled, kind, strict=False)
    except msgspec.ValidationError as error:
        choices = [as_text(choice) for choice in choices_of(inspect.type_info(kind))]
        if choices:
            reason = say("unknown_value", option=name, value=str(value), choices=choices)
        else:
            reason = say("bad_value", option=name, value=str(value), detail=str(error))
        raise SetupError(reason) from None


def _spelled(text: str, kind: inspect.Type) -> object:
    """A list is "a,b", and a list of lists is "a,b;;c", whose second is empty. JSON serves too."""
    if text.startswith(("[", "{")) and not takes_text(kind):
        with suppress(ValueError, RecursionError):
            return msgspec.json.decode(text)
    match kind:
        case inspect.Metadata(type=inner):
            return _spelled(text, inner)
        case inspect.VarTupleType(item_type=inspect.VarTupleType() as inner):
            return [_spelled(part, inner) for part in text.split(";")] if text else []
        case inspect.CollectionType() | inspect.TupleType():
            return [part.strip() for part in text.split(",") if part.strip()]
        case _:
            return text


def takes_text(kind: inspect.Type) -> bool:
    match kind:
        case inspect.Metadata(type=inner):
            return takes_text(inner)
        case inspect.UnionType(types=types):
            return any(map(takes_text, types))
        case inspect.LiteralType() | inspect.EnumType():
            return any(isinstance(choice, str) for choice in choices_of(kind))
        case _:
            return isinstance(kind, inspect.StrType | inspect.AnyType)


def choices_of(kind: inspect.Type) -> list[object]:
    """All the values of a type that has only a few, as they are in JSON."""
    match kind:
        case inspect.Metadata(type=inner):
            return choices_of(inner)
        case inspect.LiteralType(values=values):
            return list(values)
        case inspect.EnumType(cls=members):
            return [member.value for member in members]
        case inspect.BoolType():
            return [True, False]
        case _:
            return []
