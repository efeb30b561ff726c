"""Sweeps over a pack's fields, players, bots, and several keys at once."""

import csv
import tomllib

import pytest

import spacetable
from spacetable import ContentError, SetupError
from spacetable.lab import Plan, simulate
from spacetable.lab.files import csv_writer
from spacetable.lab.tables import heading_lines, sections
from tests.support import sos


def packs(game, sweep, **fields):
    return [variant.content for variant in Plan.of(game, seed=1, sweep=sweep, **fields).variants]


def mars_pack():
    return tomllib.loads(spacetable.load("mars").default_pack())


def test_a_swept_field_plays_as_a_pack_that_was_edited_by_hand():
    edited = mars_pack()
    for item in edited["items"]:
        item["weight"] = 0
    study = simulate(Plan.of("mars", ["random"], seed=1, sweep={"items.*.weight": ["0"]}), 4)
    assert [one.label for one in study.variants] == ["items.*.weight=unchanged", "items.*.weight=0"]
    for number, content in enumerate([None, edited]):
        alone = simulate(Plan.of("mars", ["random"], seed=1, content=content), 4)
        assert alone.content_sha256 == [study.content_sha256[number]]
        assert alone.steps == study.variants[number].steps


def test_an_entry_goes_by_its_id_or_its_index_and_the_others_stay():
    items = mars_pack()["items"]
    index = [item["id"] for item in items].index("guardian")
    paths = "items.guardian.weight", f"items.{index}.weight", f"items[{index}].weight"
    first, *others = (packs("mars", (path, ["3", 20])) for path in paths)
    assert others == [first, first]
    items[index]["weight"] = 20
    assert [item["weight"] for item in first[1]["items"]] == [item["weight"] for item in items]


@pytest.mark.parametrize(
    ("game", "path", "text", "steps", "value"),
    [
        ("sos", "die.faces", "2,hole1,comet1", ["die", "faces"], ("2", "hole1", "comet1")),
        ("sos", "die.faces.2", "3", ["die", "faces", 2], "3"),
        ("between-us", "tracks.0.trunk", "..o", ["tracks", 0, "trunk"], "..o"),
        ("emotions", "emotions.sad.level", "2", ["emotions", 1, "level"], 2),
        ("emotions", "route.stops", "[]", ["route", "stops"], ()),
        ("mars", "items.rope.artifact", "true", ["items", "rope", "artifact"], True),
    ],
)
def test_text_is_read_as_the_fields_type(game, path, text, steps, value):
    _, found = packs(game, {path: [text]})
    for step in steps:
        is_by_id = isinstance(step, str) and not isinstance(found, dict)
        found = next(one for one in found if one["id"] == step) if is_by_id else found[step]
    assert found == value


def test_a_field_is_changed_in_the_pack_that_is_given():
    _, found = packs(
        "sos", {"die.faces.0": ["3"]}, content=sos.pack(faces=["1", "comet1", "hole1"])
    )
    assert found["die"]["faces"] == ("3", "comet1", "hole1")


def test_every_combination_is_played_as_it_would_be_alone_and_has_its_own_cells(tmp_path):
    bots = ["gentle", "random"]
    plan = Plan.of("between-us", bots, seed=1, sweep={"players": ["2", "3"], "dice": [10, 6]})
    with csv_writer(plan, tmp_path / "rows", overwrite=False) as write:
        study = simulate(plan, 5, listeners=[write])
    labels = [f"players={players}, dice={dice}" for players in (2, 3) for dice in (10, 6)]
    assert [one.label for one in study.variants] == labels
    assert heading_lines(labels[0]) == ["players=2", "dice=10"]
    alone = simulate(Plan.of("between-us", [*bots, "random"], seed=1, options={"dice": 6}), 5)
    last = study.variants[-1]
    assert (last.bots, last.length, last.difference.bots) == (alone.bots, alone.length, [])
    assert "dice" not in study.options

    rows = list(csv.DictReader((tmp_path / "rows").read_text().splitlines()))[:4]
    assert [(row["players"], row["dice"], row["seat_2"]) for row in rows] == [
        *(("2", "10", ""), ("2", "6", ""), ("3", "10", "random"), ("3", "6", "random"))
    ]
    by_seat, *_, more_wins, _ = sections(study)
    assert [figure.value is None for figure in by_seat.rows[2][1]] == [True, True, False, False]
    assert more_wins.columns == labels[1:2]
    assert [part.columns for part in by_seat.split(3)] == [labels[:2], labels[2:]]


def test_a_swept_bot_takes_every_seat_unless_it_is_given_rivals():
    plan = Plan.of("between-us", seed=1, sweep={"bots": ["gentle", "steady,gentle"]})
    assert [(one.label, one.bots) for one in plan.variants] == [
        ("bots=gentle", ("gentle", "gentle")),
        ("bots=steady vs gentle", ("steady", "gentle")),
    ]
    _, by_bot, *_ = sections(simulate(plan, 2))
    assert [label for label, _ in by_bot.rows] == ["Bot 1", "gentle"]


@pytest.mark.parametrize(
    ("sweep", "error", "words"),
    [
        ({"items.guardan.weight": [1]}, SetupError, r'items has no "guardan".* guardian,'),
        ({"items.guardian.wieght": [1]}, SetupError, r'guardian has no "wieght".* weight,'),
        ({"items.99.weight": [1]}, SetupError, 'has no "99"'),
        ({"items.guardian.weight.kg": [1]}, SetupError, "is one value"),
        ({"items.buggy.use.*": ["free turn"]}, SetupError, "is empty"),
        ({"items.guardian.weight": [3, 99]}, ContentError, r"weight=99: .*<= 20"),
        ({"items.guardian.weight": ["heavy"]}, ContentError, "weight=heavy: .*Expected `int`"),
        ({"items.*.weight": [1]}, ContentError, r"weight=1: .*buggy"),
        ({"dificulty": ["easy"]}, SetupError, "cannot be swept.* difficulty,"),
        ({"difficulty": "easy"}, SetupError, "needs values"),
        ({"players": [1, 2]}, SetupError, "players=2: .*not for 2"),
        ({"bots": ["steady", "clever"]}, SetupError, 'no bot "clever"'),
        ({"bots": [["steady"] * 2], "players": [1]}, SetupError, "2 bots cannot play"),
        ({"items.0.weight": range(17), "items.1.weight": range(16)}, SetupError, "256 comb"),
        ({"items.0.weight": range(10**12)}, SetupError, "256 comb"),
    ],
)
def test_a_bad_sweep_is_refused_by_its_plan(sweep, error, words):
    with pytest.raises(error, match=words):
        Plan.of("mars", seed=1, sweep=sweep)
