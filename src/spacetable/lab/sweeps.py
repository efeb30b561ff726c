"""What a sweep may vary, and every combination of its values."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, product
from math import prod
from os import PathLike, fspath
from typing import Any, NamedTuple, TypeAlias

import msgspec

from spacetable.engine import SetupError
from spacetable.engine.game import AnyGame
from spacetable.engine.numpy_values import without_numpy
from spacetable.lab.entrants import Entrants
from spacetable.lab.words import say

CONTENT, PLAYERS, BOTS = "content", "players", "bots"
UNCHANGED = "unchanged"
"""As a value of a pack's field it leaves the field alone, and as a pack it is the built-in one."""
MOST_COMBINATIONS = 256

Sweep: TypeAlias = tuple[str, Iterable[Any]] | Mapping[str, Iterable[Any]]
"""One key and its values, or several keys and theirs."""


class Choice(NamedTuple):
    """One value of one key."""

    text: str
    value: Any


def combinations(
    kind: type[AnyGame], sweep: Sweep | None, entrants: Entrants
) -> list[dict[str, Choice]]:
    """The last key changes fastest. With no sweep there is one combination, of nothing."""
    by_key = sweep if isinstance(sweep, Mapping) else dict([sweep] if sweep else [])
    choices = {str(key): _choices(kind, key, values, entrants) for key, values in by_key.items()}
    if prod(map(len, choices.values())) > MOST_COMBINATIONS:
        raise SetupError(say("too_many_combinations", most=MOST_COMBINATIONS))
    return [dict(zip(choices, chosen, strict=True)) for chosen in product(*choices.values())]


def is_pack_field(kind: type[AnyGame], key: str) -> bool:
    if key in (CONTENT, PLAYERS, BOTS, *kind.options_type.__struct_fields__):
        return False
    fields = [field.encode_name for field in msgspec.structs.fields(kind.pack_type)]
    if "." in key or "[" in key or key in fields:
        return True
    keys = [*kind.options_type.__struct_fields__, PLAYERS, BOTS, CONTENT]
    raise SetupError(say("unknown_sweep", key=key, choices=keys))


def _choices(kind: type[AnyGame], key: str, given: Any, entrants: Entrants) -> list[Choice]:
    is_field = is_pack_field(kind, key)
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise SetupError(say("bad_sweep_values", key=key))
    values = without_numpy(list(islice(given, MOST_COMBINATIONS + 1)))
    if key == BOTS:
        lineups = (
            [(name,) for name in entrants.names_of(given)]
            if isinstance(given, Mapping)
            else [entrants.names_of(_lineup(one)) for one in values]
        )
        choices = [Choice(say("versus").message.join(names), names) for names in lineups]
    elif key == CONTENT:
        choices = [_pack(number, pack) for number, pack in enumerate(values, start=1)]
    else:
        if is_field and len(values) == 1 and values != [UNCHANGED]:
            values = [UNCHANGED, *values]
        choices = [Choice(_text(value), value) for value in values]
    if not choices or len({choice.text for choice in choices}) < len(choices):
        raise SetupError(say("bad_sweep_values", key=key))
    return choices


def _lineup(value: Any) -> Sequence[Any] | Mapping[str, Any]:
    if isinstance(value, str):
        return [name.strip() for name in value.split(",")]
    return value if isinstance(value, list | tuple | Mapping) else [value]


def _pack(number: int, pack: Any) -> Choice:
    if pack is None or pack == UNCHANGED:
        return Choice(UNCHANGED, None)
    if isinstance(pack, str | PathLike):
        return Choice(fspath(pack), pack)
    return Choice(say("pack_number", number=number).message, pack)


def _text(value: object) -> str:
    return as_typed(value) or "[]" if isinstance(value, list | tuple) else str(value)


def as_typed(value: object) -> str:
    """A value as the command line spells it."""
    if isinstance(value, list | tuple):
        is_nested = any(isinstance(part, list | tuple) for part in value)
        return (";" if is_nested else ",").join(map(as_typed, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
