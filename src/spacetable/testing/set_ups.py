"""The numbers of seats and the options that a game is checked with."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from math import prod

import msgspec
from msgspec import inspect

from spacetable.engine import SetupError
from spacetable.engine.game import AnyGame
from spacetable.engine.options import choices_of

MOST_COMBINATIONS = 12


def set_ups(kind: type[AnyGame]) -> Iterator[AnyGame]:
    """Each number of seats, with each choice of an option and the least value of a whole number."""
    usual, *others = _combinations(kind)
    for players in range(kind.box.min_players, kind.box.max_players + 1):
        yield kind(players, usual)
        for options in others:
            # A game may refuse options that do not go together.
            with suppress(SetupError):
                yield kind(players, options)


def _combinations(kind: type[AnyGame]) -> list[dict[str, object]]:
    """All of them, unless they are many: then each value alone, and the last of each together."""
    usual = {
        name: msgspec.to_builtins(value)
        for name, value in msgspec.structs.asdict(kind.options_type()).items()
    }
    values = {
        field.name: _values(inspect.type_info(field.type), usual[field.name])
        for field in msgspec.structs.fields(kind.options_type)
    }
    if prod(map(len, values.values())) <= MOST_COMBINATIONS:
        return [dict(zip(values, one, strict=True)) for one in product(*values.values())]
    alone = [usual | {name: value} for name, some in values.items() for value in some[1:]]
    return [usual, *alone, {name: some[-1] for name, some in values.items()}]


def _values(kind: inspect.Type, usual: object) -> list[object]:
    match kind:
        case inspect.Metadata(type=inner):
            return _values(inner, usual)
        case inspect.IntType(ge=int(least)):
            others: list[object] = [least]
        case _:
            others = choices_of(kind)
    return [usual, *(value for value in others if value != usual)]
