"""The OpenAPI document, from the operations' annotations."""

from collections.abc import Iterable
from inspect import getdoc
from types import NoneType, UnionType
from typing import IO, Annotated, Any, get_args, get_origin

import msgspec

from spacetable import __version__
from spacetable.app.operation import File, Operation, Unfinished
from spacetable.app.refusals import Refusal
from spacetable.classroom.locker import Locker

_JSON = "application/json"
_BINARY = {"type": "string", "format": "binary"}


def json_type(kind: Any) -> Any:
    """The type of a body or an answer as JSON, or None if it is a file."""
    if get_origin(kind) is Annotated:
        return get_args(kind)[1]
    return None if kind in (bytes, IO[bytes], File) else kind


def openapi_document(operations: Iterable[Operation]) -> dict[str, Any]:
    schemas = _Schemas()
    paths: dict[str, dict[str, Any]] = {}
    for operation in operations:
        described = _describe(operation, schemas)
        paths.setdefault(operation.path, {})[operation.method.lower()] = described
    bearer = {"type": "http", "scheme": "bearer"}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Spacetable", "version": __version__},
        # Relative to this document, so that it holds under a proxy's path too.
        "servers": [{"url": ".."}],
        "paths": paths,
        "components": {
            "schemas": schemas.components,
            "securitySchemes": {
                "token": bearer | {"description": "Holds seats and roles at one table."},
                "key": bearer | {"description": "Opens a grown-up's locker."},
            },
        },
    }


class _Schemas:
    def __init__(self) -> None:
        self.components: dict[str, Any] = {}

    def of(self, kind: Any) -> dict[str, Any]:
        (schema,), components = msgspec.json.schema_components(
            [kind], ref_template="#/components/schemas/{name}"
        )
        for name, component in components.items():
            if self.components.setdefault(name, component) != component:
                raise TypeError(f"Two types that cross the wire are called {name}.")
        return schema

    def content(self, kind: Any, file_type: str = "*/*") -> dict[str, Any]:
        if (kind := json_type(kind)) is None:
            return {file_type: {"schema": _BINARY}}
        return {_JSON: {"schema": self.of(kind)}}


def _describe(operation: Operation, schemas: _Schemas) -> dict[str, Any]:
    described: dict[str, Any] = {
        "operationId": operation.function.__name__,
        "description": getdoc(operation.function) or "",
        "parameters": [
            {"name": name, "in": "path", "required": True, "schema": schemas.of(kind)}
            if f"{{{name}}}" in operation.path
            else {"name": name, "in": "query", "schema": schemas.of(get_args(kind)[0])}
            for name, kind in operation.address_parameters.items()
        ],
        "responses": _responses(operation, schemas),
    }
    if "body" in operation.takes:
        content = schemas.content(operation.takes["body"], "application/octet-stream")
        described["requestBody"] = {"content": content}
    if Locker in operation.takes.values():
        described["security"] = [{"key": []}]
    elif "code" in operation.address_parameters:
        described["security"] = [{}, {"token": []}]
    return described


def _responses(operation: Operation, schemas: _Schemas) -> dict[str, Any]:
    refused = {"description": "A refusal.", "content": schemas.content(Refusal)}
    responses = {"4XX": refused, "5XX": refused}
    gives = operation.gives
    if gives is NoneType or (isinstance(gives, UnionType) and Unfinished in get_args(gives)):
        responses["204"] = {"description": "Done."}
        if gives is not NoneType:
            responses["202"] = {"description": "Begun.", "content": schemas.content(Unfinished)}
    else:
        responses[str(operation.status)] = {
            "description": "Done.",
            "content": schemas.content(gives),
        }
    return dict(sorted(responses.items()))
