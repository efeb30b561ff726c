"""A game's pack as a JSON Schema, for editors."""

from typing import Any

import msgspec

from spacetable.engine.content import PACK_FORMAT, SCHEMA_KEY
from spacetable.engine.game import AnyGame

DIALECT = "https://json-schema.org/draft/2020-12/schema"


def pack_schema(kind: type[AnyGame]) -> dict[str, Any]:
    """It checks each field by itself. What fields must agree on is left to `Pack.check`."""
    (reference,), definitions = msgspec.json.schema_components([kind.pack_type])
    pack = definitions.pop(reference["$ref"].rpartition("/")[2])
    fields = pack["properties"]
    fields["game"]["const"] = kind.id
    fields["format"]["const"] = PACK_FORMAT
    fields[SCHEMA_KEY] = {"type": "string", "description": "Where an editor finds this schema."}
    # The reader knows which game it is asked for.
    pack["required"].remove("game")
    pack["description"] = f"A pack for {kind.title()}"
    return {SCHEMA_KEY: DIALECT, **pack, "title": kind.title(), "$defs": definitions}
