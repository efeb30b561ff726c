"""Every catalogue entry gets the fields that it needs, and the client words it as Python does."""

import ast
import json
from itertools import product
from pathlib import Path

import msgspec

import spacetable
from spacetable.engine import Catalogue, Message, say
from spacetable.engine.message_format import placeholders
from spacetable.games import game_ids, game_type
from tests.support.client import run_in_node

SOURCE = Path(spacetable.__file__).parent
CLIENT = """
import { addCatalogue, say } from "./src/client/wording";
import "./src/games/between-us/words";
import "./src/games/dice/words";
import "./src/games/emotions/words";
import "./src/games/mars/words";
import "./src/games/sos/words";
addCatalogue("classroom.sheets", GIVEN.sheets);
console.log(JSON.stringify(GIVEN.sentences.map(say)));
"""


def fields_of(template):
    return {node["name"] for node in placeholders(template) if node.get("type") != "tag"}


def literal_calls(path):
    """The key and the parameters' names of each `say` and `Message` that spells both out."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(ast.Name("say"), [ast.Constant(key)], keywords):
                yield key, [keyword.arg for keyword in keywords]
            case ast.Call(ast.Name("Message"), [ast.Constant(key)]):
                yield key, []
            case ast.Call(ast.Name("Message"), [ast.Constant(key), ast.Dict(names)]):
                yield key, [name and name.value for name in names]


def test_each_call_gives_the_fields_of_its_entry():
    """Keys that are worked out are those of games, whose matches the conformance suite words."""
    catalogues = {
        file.parents[1]: json.loads(file.read_bytes()) for file in SOURCE.rglob("messages/en.json")
    }
    calls = [(path, *call) for path in SOURCE.rglob("*.py") for call in literal_calls(path)]
    assert len(calls) > 200
    for path, key, given in calls:
        having = {folder: own[key] for folder, own in catalogues.items() if key in own}
        templates = [having[folder] for folder in path.parents if folder in having][:1]
        fitting = [one for one in templates or having.values() if fields_of(one) <= set(given)]
        assert fitting or None in given, (path, key)


def samples(catalogue, template):
    """Parameters that between them reach every branch."""
    choices = {}
    for node in placeholders(template):
        name, kind = node["name"], node.get("type")
        if kind == "tag":
            own = [
                key.partition(".")[2] for key in catalogue.templates if key.startswith(f"{name}.")
            ]
            values = {"player": [1, [0, 2]], "quote": ["<b>{a}'" * 9, ["a", "b"]]}.get(
                name, own[:1]
            )
            choices[node["contents"][0]["name"]] = values
        elif kind == "select":
            choices[name] = list(node["options"])
        elif kind:
            choices[name] = [1, 2, 1234]
        else:
            choices.setdefault(name, [[3, "<i>", say("player", number=7)]])
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def test_the_client_words_every_entry_as_python_does():
    packages = ("engine", "table", "app", "server", "classroom", "classroom.sheets")
    catalogues = [Catalogue("spacetable.engine", f"spacetable.{name}") for name in packages]
    catalogues += [
        Catalogue("spacetable.table", *game_type(game).catalogue().packages) for game in game_ids()
    ]
    sentences = [
        catalogue.word(Message(key, params), ["Ana", "{Ben}"])
        for catalogue in catalogues
        for key, template in catalogue.templates.items()
        for params in samples(catalogue, template)
    ]
    sent = json.loads(
        msgspec.json.encode(sentences),
        object_hook=lambda fields: {name: fields[name] for name in fields.keys() - {"message"}},
    )
    worded = run_in_node(CLIENT, {"sentences": sent, "sheets": catalogues[5].templates})
    assert worded == [sentence.message for sentence in sentences]
