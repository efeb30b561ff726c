"""NumPy's values as Python's own, without importing NumPy."""

from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")

_SCALARS = frozenset({str, int, float, bool, type(None)})


def without_numpy(value: T) -> T:
    """`value`, with every NumPy scalar and array in it turned into a built-in value or a list.

    The public entry points call this, so that checks, records and JSON meet only built-in types.
    """
    try:
        converted: T = _converted(value)
    except RecursionError:
        # Whoever checks the value will say that it is nested too deeply.
        return value
    return converted


def _converted(value: Any) -> Any:
    kind = type(value)
    if kind in _SCALARS:
        return value
    if kind is list or kind is tuple:
        return kind([_converted(item) for item in value])
    if isinstance(value, Mapping):
        return {_converted(key): _converted(item) for key, item in value.items()}
    if not hasattr(kind, "tolist"):
        return value
    # An array of objects may hold NumPy's scalars in turn.
    built_in = value.tolist()
    return _converted(built_in) if isinstance(built_in, list) else built_in
