import json
import subprocess
import sys

import pytest

import spacetable
from spacetable import ContentError, SetupError
from tests.support.sos import pack

PACK = spacetable.load("sos").default_pack()


def test_importing_and_playing_loads_no_web_or_database_library():
    program = (
        "import spacetable, sys; spacetable.Match(spacetable.load('sos')); print(*sys.modules)"
    )
    loaded = subprocess.check_output(
        [sys.executable, "-c", program], text=True, timeout=120
    ).split()
    assert "msgspec" in loaded
    assert not {"aiohttp", "sqlalchemy", "sqlite3", "typer", "numpy"} & set(loaded)


@pytest.mark.usefixtures("toy")
@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("chess", {}, 'no game "chess". The games are: sos'),
        ("sos", {"speed": 2}, 'no option "speed". It takes no options'),
        ("sos", {"players": 2.0}, "The choices are: 2, 3, 4"),
        ("toy", {"speed": 2}, "Its options are: target, forgiving"),
        ("toy", {"target": 8}, 'target cannot be "8". The choices are: 7, 9'),
        ("toy", {"forgiving": "perhaps"}, "The choices are: true, false"),
    ],
)
def test_an_unknown_game_option_or_value_lists_the_choices(game, options, message):
    with pytest.raises(SetupError, match=message):
        spacetable.load(game, **options)


@pytest.mark.usefixtures("toy")
def test_an_options_text_is_read_as_what_it_spells():
    options = spacetable.load("toy", target="9", forgiving="true").options
    assert (options.target, options.forgiving) == (9, True)


def test_an_unknown_bot_lists_the_choices():
    with pytest.raises(SetupError, match="random, gentle, steady"):
        spacetable.bot("grandmaster", spacetable.load("sos"))


@pytest.mark.parametrize(
    "data",
    [
        PACK.encode(),
        PACK.encode("utf-8-sig"),
        PACK.encode("utf-16"),
        PACK.replace("\n", "\r\n").encode(),
        PACK.replace("\n", "\r").encode(),
        f"# Zoë's board\n{PACK}".encode("cp1252"),
        json.dumps(pack()).encode(),
    ],
    ids=["plain", "bom", "utf-16", "crlf", "cr", "cp1252", "json"],
)
def test_a_pack_reads_the_same_however_it_was_saved(tmp_path, data):
    path = tmp_path / "pack.toml"
    path.write_bytes(data)
    assert spacetable.load("sos", content=path).content == spacetable.load("sos").content


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "missing required field `board`"),
        (b"[board", "Expected ']'"),
        (b"\x81\x8d\x00", "not a text file"),
        (b"a = " + b"[" * 100_000, "nested"),
        (b"#" * 1_100_000, "larger than the limit of 1 MB"),
        (PACK.replace('"sos"', '"mars"').encode(), 'a pack for "mars", not for sos'),
        (PACK.replace("format = 1", "format = 2").encode(), 'in format "2"'),
        (PACK.replace("format = 1", 'format = "1"').encode(), "Expected `int`, got `str`"),
        (PACK.replace('"hole2"', '"hole"').encode(), r"die.faces\[3]"),
    ],
    ids=["empty", "syntax", "binary", "deep", "large", "game", "format", "quoted", "field"],
)
def test_a_faulty_pack_names_its_file_and_the_cause(tmp_path, data, message):
    path = tmp_path / "mine.toml"
    path.write_bytes(data)
    with pytest.raises(ContentError, match=f"mine.toml.*{message}"):
        spacetable.load("sos", content=str(path))


def test_a_missing_pack_is_named(tmp_path):
    with pytest.raises(ContentError, match=r"nowhere\.toml cannot be read"):
        spacetable.load("sos", content=tmp_path / "nowhere.toml")


@pytest.mark.parametrize("fields", [{"\udfff": 1}, {"aliens": ("a\ud800",)}])
def test_half_a_character_in_a_pack_is_refused(fields):
    with pytest.raises(ContentError, match="half of a character"):
        spacetable.load("sos", content=fields)
