"""Print a JSON Schema of all that crosses the wire. The client's types are made from it."""

import json
from types import NoneType
from typing import Any, get_args

import msgspec

from scripts.message_types import emitted, fields_by_key
from spacetable.app import Operation
from spacetable.app.live import Hello, Incoming, Outgoing
from spacetable.app.openapi import json_type
from spacetable.browser.operations import BROWSER_OPERATIONS
from spacetable.games import GAMES, game_type
from spacetable.table.log import Role
from spacetable.table.protocol import Command
from spacetable.table.refusals import CATALOGUE

_BLOB = {"tsType": "Blob"}
_ENGLISH = ("message", "label", "warning")
"""The client words everything itself, so its types leave these fields out."""


class Definitions:
    def __init__(self) -> None:
        self.by_name: dict[str, Any] = {}

    def schema(self, kind: Any) -> dict[str, Any]:
        (schema,), definitions = msgspec.json.schema_components([kind])
        for name, definition in definitions.items():
            if "properties" in definition:
                _adapt_for_client(definition)
            if self.by_name.setdefault(name, definition) != definition:
                raise TypeError(f"Two types that cross the wire are called {name}.")
        return schema

    def add(self, name: str, schema: dict[str, Any]) -> dict[str, str]:
        self.by_name[name] = {"title": name, **schema}
        return {"$ref": f"#/$defs/{name}"}

    def signature(self, operation: Operation) -> dict[str, Any]:
        """What the client's `call` takes and gives for it."""
        named = operation.address_parameters
        request = {name: self.schema(kind) for name, kind in named.items()}
        optional = {name for name in named if f"{{{name}}}" not in operation.path}
        if body := operation.takes.get("body"):
            request["body"] = self.schema(body) if json_type(body) is body else _BLOB
        gives = json_type(operation.gives)
        answer = _BLOB if gives is None else self.schema(None if gives is NoneType else gives)
        return _object({"request": _object(request, optional), "answer": answer})


def _adapt_for_client(definition: dict[str, Any]) -> None:
    definition["additionalProperties"] = False
    properties = definition["properties"]
    for name in _ENGLISH:
        properties.pop(name, None)
    if "params" in properties:
        # They are read through the types of `_messages`.
        properties["params"] = {"tsType": "unknown"}


def _messages() -> dict[str, dict[str, Any]]:
    """For each game, and for the table, the parameters of each key."""
    fields = {"TableMessages": fields_by_key(CATALOGUE, iter(()))}
    for kind in map(game_type, GAMES):
        name = kind.__name__.removesuffix("Game")
        fields[f"{name}Messages"] = fields_by_key(kind.catalogue(), emitted(kind))
    return {
        name: _object({key: _object(params) for key, params in by_key.items()})
        for name, by_key in fields.items()
    }


def _object(properties: dict[str, Any], optional: set[str] | None = None) -> dict[str, Any]:
    required = [name for name in properties if name not in (optional or ())]
    fields = {"properties": properties, "required": required, "additionalProperties": False}
    return {"type": "object", **fields}


def _with_roles(schema: dict[str, Any]) -> Any:
    """A table takes any game's roles. The client knows only those that these games name."""
    keys = {key for game in GAMES for key in game_type(game).catalogue().templates}
    roles = {"host", *(key.removeprefix("role.") for key in keys if key.startswith("role."))}
    any_role, known_role = msgspec.json.schema(Role), {"enum": sorted(roles)}
    return json.loads(
        json.dumps(schema), object_hook=lambda part: known_role if part == any_role else part
    )


def main() -> None:
    definitions = Definitions()
    games = [game_type(game) for game in GAMES]
    kinds = [Hello, *(game.view_type for game in games), *(game.figures_type for game in games)]
    unions = {"Command": Command, "ToHost": Incoming, "FromHost": Outgoing}
    signatures = {route: definitions.signature(one) for route, one in BROWSER_OPERATIONS.items()}
    schemas = [
        *map(definitions.schema, filter(None, kinds)),
        *(
            definitions.add(name, {"anyOf": [*map(definitions.schema, get_args(union))]})
            for name, union in unions.items()
        ),
        definitions.add("Operations", _object(signatures)),
        *(definitions.add(name, schema) for name, schema in _messages().items()),
    ]
    print(
        json.dumps(_with_roles({"title": "Wire", "anyOf": schemas, "$defs": definitions.by_name}))
    )


if __name__ == "__main__":
    main()
