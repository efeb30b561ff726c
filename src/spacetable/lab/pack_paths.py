"""Changing the fields of a pack that a path such as `items.guardian.weight` leads to."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import inspect

from spacetable.engine import Pack, SetupError
from spacetable.lab.words import say

EVERY = "*"
MOST_CHOICES = 40


def with_field(kind: type[Pack], fields: Mapping[str, Any], path: str, value: object) -> Any:
    """A copy of a pack's fields. Whether the pack allows `value` is for its reader to say.

    An entry of a list goes by its id or name, by its index from 0, or by `*` for all of them.
    """
    change = _Change(path, value)
    changed = change.within(fields, inspect.type_info(kind), 0)
    if not change.count:
        raise SetupError(say("path_matches_nothing", path=path))
    return changed


class _Change:
    def __init__(self, path: str, value: object) -> None:
        self._path = path
        # Errors in packs are reported as `items[3].weight`, so that spelling works too.
        self._steps = re.sub(r"\[([^]]*)]", r".\1", path).split(".")
        self._value = value
        self.count = 0

    def within(self, node: Any, kind: inspect.Type, depth: int) -> Any:
        kind = _bare(kind)
        if depth == len(self._steps):
            self.count += 1
            return _typed(self._value, kind) if isinstance(self._value, str) else self._value
        step = self._steps[depth]
        match kind:
            case inspect.StructType(fields=fields) if isinstance(node, Mapping):
                by_name = {field.encode_name: field for field in fields}
                if step not in by_name:
                    raise self._unknown(depth, list(by_name))
                field = by_name[step]
                inner = node[step] if step in node else _default_of(field)
                return {**node, step: self.within(inner, field.type, depth + 1)}
            case inspect.CollectionType(item_type=item) if isinstance(node, list | tuple):
                chosen = self._entries(node, depth)
                return [
                    self.within(entry, item, depth + 1) if index in chosen else entry
                    for index, entry in enumerate(node)
                ]
        raise SetupError(say("path_too_long", path=self._path, place=self._place(depth)))

    def _entries(self, entries: Sequence[object], depth: int) -> Sequence[int]:
        step, names = self._steps[depth], [_name_of(entry) for entry in entries]
        indices = [str(index) for index in range(len(entries))]
        if step == EVERY:
            return range(len(entries))
        for keys in (names, indices):
            if step in keys:
                return [keys.index(step)]
        choices = [name or index for name, index in zip(names, indices, strict=True)]
        raise self._unknown(depth, [EVERY, *choices])

    def _unknown(self, depth: int, choices: list[str]) -> SetupError:
        shown = choices if len(choices) <= MOST_CHOICES else [*choices[:MOST_CHOICES], "..."]
        step, place = self._steps[depth], self._place(depth) or say("the_pack")
        return SetupError(
            say("unknown_path", path=self._path, place=place, step=step, choices=shown)
        )

    def _place(self, depth: int) -> str:
        return ".".join(self._steps[:depth])


def _name_of(entry: object) -> str | None:
    return entry.get("id", entry.get("name")) if isinstance(entry, Mapping) else None


def _default_of(field: inspect.Field) -> object:
    """A pack's fields may leave out those that have their default."""
    if field.default_factory is not msgspec.NODEFAULT:
        return msgspec.to_builtins(field.default_factory())
    return None if field.required else msgspec.to_builtins(field.default)


def _bare(kind: inspect.Type) -> inspect.Type:
    return _bare(kind.type) if isinstance(kind, inspect.Metadata) else kind


def _typed(text: str, kind: inspect.Type) -> object:
    """What `text` spells, for a field of this type. A list is "a,b", or is written as JSON."""
    match _bare(kind):
        case inspect.StrType():
            return text
        case inspect.CollectionType(item_type=item) if not text.startswith("["):
            return [_typed(part.strip(), item) for part in text.split(",") if part.strip()]
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return text
