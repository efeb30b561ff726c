"""Spreadsheets and photos over HTTP, and how their limits fit together."""

import base64
import io
import json
import random
import subprocess
import sys

import psutil
import pytest
from PIL import Image

from tests.support.classroom import Teacher, act, card
from tests.support.sheets import CARDS, SAVED_BY
from tests.support.workbooks import HEADINGS, RAIN, cell, line, ods, saved, table, workbook


@pytest.fixture(scope="module")
def teacher(server):
    return Teacher(server)


def preview(teacher, data):
    upload = {"name": "cards", "data": base64.b64encode(data).decode()}
    return teacher.ask("POST", "sheets", json=upload)


@pytest.mark.parametrize(
    "program",
    ["no headings", "Google Forms", "a data set", "two sides and a tag", "Greek headings", "Anki"],
)
def test_columns_are_found_by_what_they_hold(teacher, program):
    found = preview(teacher, SAVED_BY[program].encode()).json().get("cards", [])
    assert [(one["situation"], one["emotions"]) for one in found] == CARDS


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_keeps_its_own_emotions_and_hidden_cards(teacher, kind):
    faces = {"upset": "worried", "annoyed": f"photo:{teacher.add_photo()}", "spare": "calm"}
    own = [{"name": name, "picture": picture} for name, picture in faces.items()]
    cards = card("a", "upset", hidden=True), card("b", "annoyed", "sad")
    assert teacher.save(f"own-{kind}", *cards, emotions=own).is_success
    reading = preview(teacher, teacher.ask("GET", f"decks/own-{kind}/{kind}").content).json()
    assert [(one["emotions"], one.get("hidden", False)) for one in reading["cards"]] == [
        (["upset"], True),
        (["annoyed", "sad"], False),
    ]
    assert (reading["problems"], reading["faces"]) == ([], faces)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"cards": [card(f"c{n}", "sad") for n in range(1001)]}, "at most 1000 cards"),
        ({"cards": [card("a", "sad", why="x" * 501)]}, "at most 500 characters"),
        ({"emotions": [{"name": f"e{n}", "picture": "calm"} for n in range(25)]}, "at most 24"),
        ({"emotions": [{"name": "x" * 31, "picture": "calm"}]}, "at most 30 characters"),
        ({"name": "x" * 81}, "at most 80 characters"),
        ({"name": "x" * 2**23}, "That deck is larger than the limit of 8 MB"),
    ],
    ids=["cards", "text", "emotions", "emotion", "name", "size"],
)
def test_a_deck_past_a_limit_is_refused_in_words_for_people(teacher, fields, words):
    body = {"revision": 0, "deck": {"name": "Mine", "cards": [], **fields}}
    assert words in teacher.ask("PUT", "decks/over", json=body).json()["message"]


def test_the_largest_deck_is_exported_imported_played_replayed_and_played_on(own_server):
    teacher, faces = Teacher(own_server), [chr(code) for code in range(0x1F600, 0x1F640)]
    letters = random.Random(1).choices
    own = ["".join(letters(faces, k=30)) for _ in range(24)]
    texts = {field: "".join(letters(faces, k=500)) for field in ("situation", "clue", "why")}
    cards = [card(f"c{n}", *(own if n < 10 else own[:18]), **texts) for n in range(1000)]
    deck = {
        "name": "Big",
        "cards": cards,
        "emotions": [{"name": n, "picture": "calm"} for n in own],
    }
    body = json.dumps({"revision": 0, "deck": deck}, ensure_ascii=False, separators=",:").encode()
    assert 7.9 < len(body) / 2**20 < 8
    teacher.do("PUT", "decks/big", content=body)

    record = act(teacher.open_table("Ana", deck="big"), "roll", "reveal").get("/record").content
    assert own_server.http.post("/api/records/replay", content=record).is_success
    play_on = b'{"step": 1, "seats": [{"name": "Ana"}], "record": %s}' % record
    key = {"Authorization": f"Bearer {teacher.key}"}
    assert own_server.http.post("/api/records/play-on", content=play_on, headers=key).is_success
    reading = preview(teacher, teacher.ask("GET", "decks/big/csv").content).json()
    assert [one["emotions"] for one in reading["cards"]] == [[*one["emotions"]] for one in cards]


def with_cell(name, value, style="General"):
    book = workbook(HEADINGS, RAIN)
    book.active[name] = value
    book.active[name].number_format = style
    return saved(book)


def picture(mode, size, kind):
    Image.new(mode, size).save(file := io.BytesIO(), kind)
    return file.getvalue()


def peak_mb(process):
    with open(f"/proc/{process.pid}/status") as status:  # noqa: PTH123
        return next(int(row.split()[1]) for row in status if row.startswith("VmHWM")) // 1024


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux bounds a process's memory")
def test_small_files_that_unpack_to_gigabytes_cost_the_server_nothing(own_server):
    teacher, server = Teacher(own_server), psutil.Process(own_server.process.pid)
    before = peak_mb(server)
    refusal = teacher.ask("POST", "photos", content=picture("1", (10_900, 11_000), "PNG"))
    assert "Save a smaller copy" in refusal.text
    assert teacher.ask("POST", "photos", content=picture("RGBA", (8160, 6120), "PNG")).is_success
    assert teacher.ask("POST", "photos", content=picture("L", (12_000, 9000), "JPEG")).is_success
    for sheet in (
        with_cell("CA1000000", "x"),
        with_cell("C2", -2e11, "yyyy-mm-dd"),
        ods(table(line(cell("x", repeats=16_000), repeats=1_000_000))),
        ods(table(line(cell('<text:s text:c="2000000000"/>')))),
    ):
        assert preview(teacher, sheet).status_code == 400
    assert len(preview(teacher, with_cell("C2", "Look")).json()["cards"]) == 1
    assert peak_mb(server) < before + 50
    assert own_server.errors == ""


def test_the_server_starts_without_the_libraries_for_photos_and_spreadsheets():
    libraries = {"PIL", "pillow_heif", "python_calamine", "xlsxwriter", "chardet"}
    libraries.add("spacetable.classroom.sheets.wordlists")
    program = f"import sys, spacetable.server.process; print(*{libraries} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []


def test_the_heic_library_is_not_loaded_for_a_jpeg():
    program = (
        "import sys; from spacetable.classroom.photos import prepare_photo;"
        "prepare_photo(sys.stdin.buffer.read(), 'photo'); print('pillow_heif' in sys.modules)"
    )
    jpeg = picture("L", (8, 8), "JPEG")
    assert subprocess.check_output([sys.executable, "-c", program], input=jpeg).strip() == b"False"
