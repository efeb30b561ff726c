"""`spacetable content schema`, as an editor would use it."""

import json
import tomllib
from functools import cache, reduce
from operator import getitem
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

import spacetable
from spacetable.cli.main import command_line

RELEASED = Path(__file__).parents[1] / "released/format-1"
GONE = object()


@cache
def schema_of(game):
    return json.loads(CliRunner().invoke(command_line(), ["content", "schema", game]).stdout)


def built_in(game):
    return tomllib.loads(spacetable.load(game).default_pack())


@pytest.mark.parametrize("game", spacetable.game_ids())
def test_the_schema_accepts_the_built_in_pack_and_the_released_one(game):
    Draft202012Validator.check_schema(schema_of(game))
    released = json.loads((RELEASED / f"{game}.json").read_text("utf-8"))["content"]
    for pack in (built_in(game), released):
        Draft202012Validator(schema_of(game)).validate(pack)


@pytest.mark.parametrize("game", spacetable.game_ids())
def test_every_field_has_a_description(game):
    schema = schema_of(game)
    assert not [
        f"{kind['title']}.{name}"
        for kind in (schema, *schema["$defs"].values())
        for name, field in kind.get("properties", {}).items()
        if not field.get("description")
    ]


@pytest.mark.parametrize(
    ("game", "path", "value"),
    [
        ("flip-out", ["game"], "sos"),
        ("sos", ["format"], 2),
        ("sos", ["board", "edge_space"], 10),
        ("sos", ["board", "edge_spaces"], "10"),
        ("sos", ["board", "red_lines", 0], "1 to 2"),
        ("sos", ["die", "faces", 0], "hole4"),
        ("sos", ["die"], GONE),
        ("between-us", ["tracks", 0, "left"], "..O."),
        ("between-us", ["tracks"], []),
        ("emotions", ["cards", 0, "id"], "Lost Toy"),
        ("emotions", ["emotions", 0, "level"], 4),
        ("emotions", ["route", "green"], 3),
        ("mars", ["items", 0, "weight"], -1),
        ("mars", ["items", 0, "wieght"], 1),
        ("mars", ["events", 0, "plain"], GONE),
    ],
)
def test_a_slip_is_refused_by_the_schema_as_by_the_game(game, path, value):
    pack = built_in(game)
    parent = reduce(getitem, path[:-1], pack)
    if value is GONE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    assert not Draft202012Validator(schema_of(game)).is_valid(pack)
    with pytest.raises(spacetable.ContentError):
        spacetable.load(game, content=pack)


def test_a_pack_may_say_where_its_schema_is(tmp_path):
    fields = {"$schema": "./sos.schema.json", **built_in("sos")}
    Draft202012Validator(schema_of("sos")).validate(fields)
    usual = spacetable.load("sos")
    texts = json.dumps(fields), f"#:schema ./sos.schema.json\n{usual.default_pack()}"
    for text in texts:
        (tmp_path / "pack").write_text(text, "utf-8")
        assert spacetable.load("sos", content=tmp_path / "pack").content == usual.content
