"""A game's house rules and variants."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec
from msgspec import inspect

from spacetable.engine.errors import SetupError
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
        choices = _choices(inspect.type_info(kind))
        if choices:
            reason = say("unknown_value", option=name, value=str(value), choices=choices)
        else:
            reason = say("bad_value", option=name, value=str(value), detail=str(error))
        raise SetupError(reason) from None


def _spelled(text: str, kind: inspect.Type) -> object:
    """A list is "a,b", and a list of lists is "a,b;;c", whose second is empty."""
    match kind:
        case inspect.VarTupleType(item_type=inspect.VarTupleType() as inner):
            return [_spelled(part, inner) for part in text.split(";")] if text else []
        case inspect.VarTupleType():
            return [part.strip() for part in text.split(",") if part.strip()]
        case _:
            return text


def _choices(kind: inspect.Type) -> list[str]:
    match kind:
        case inspect.LiteralType(values=values):
            return [str(value) for value in values]
        case inspect.BoolType():
            return ["true", "false"]
        case _:
            return []
