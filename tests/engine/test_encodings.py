"""Packs and records, in the encodings that editors save."""

import json

import pytest

import spacetable
from spacetable.games import game_type

NAMES = [
    ("cp1251", "Кратер"),
    ("cp1251", "Корабль"),
    ("cp1253", "Κρατήρας"),
    ("cp1250", "Kráter Říp"),
    ("cp932", "クレーター"),
    ("gbk", "陨石坑"),
    *(("cp1252", name) for name in ("Zoë", "naïve", "Hélène", "piñata", "Crête", "déjà vu")),
    ("cp1252", "Tom\u2019s café"),
    *((unicode, "Кратер, 陨石坑") for unicode in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
]


@pytest.mark.parametrize(("encoding", "name"), NAMES)
def test_one_name_in_an_english_pack_keeps_its_letters(tmp_path, encoding, name):
    text = game_type("mars").default_pack().replace("Hellas Basin", name)
    (tmp_path / "mars.toml").write_bytes(text.encode(encoding))
    game = spacetable.load("mars", content=tmp_path / "mars.toml")
    assert f'"{name}"' in spacetable.Match(game).record().to_json().decode()


@pytest.mark.parametrize(("encoding", "name"), NAMES)
def test_one_name_in_a_record_keeps_its_letters(tmp_path, encoding, name):
    record = json.loads(spacetable.Match(spacetable.load("sos")).record().to_json())
    text = json.dumps(record | {"names": [name, "Ben"]}, indent=1, ensure_ascii=False)
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert spacetable.Record.read(tmp_path / "game.json").names == (name, "Ben")
