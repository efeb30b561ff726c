"""Decks, photos and notes, and who can reach them."""

import base64
import csv
import io
import json
import re
import subprocess

import pytest
from hypothesis import given, settings
from PIL import Image
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.classroom import Teacher, act, card, sideways_photo
from tests.support.mutation import mutations
from tests.support.server import SPACETABLE

TRICKY = '=HYPERLINK("x"); <b>Zoë</b>\nsays "no"'


@pytest.fixture
def teacher(server):
    return Teacher(server)


def test_a_key_opens_only_its_own_locker_however_it_is_typed(server, teacher):
    photo = teacher.add_photo()
    assert teacher.save("mine", card("a", "sad", picture=f"photo:{photo}")).is_success
    assert "mine" in Teacher(server, teacher.key.lower().replace("-", " ")).decks

    other = Teacher(server)
    assert list(other.decks) == ["built-in"]
    for method, path in [
        ("GET", f"photos/{photo}"),
        ("GET", "decks/mine/csv"),
        ("DELETE", "decks/mine"),
    ]:
        assert other.ask(method, path).status_code == 404
    assert other.save("theft", card("a", "sad", picture=f"photo:{photo}")).status_code == 409
    assert other.ask("POST", "tables", json={"seats": [{}], "deck": "mine"}).status_code == 404


@pytest.mark.parametrize(
    "route",
    ["GET ", "GET notes", "GET decks/built-in/csv", "POST photos", "POST sheets", "POST tables"],
)
def test_neither_a_tables_token_nor_its_code_is_a_key(server, teacher, route):
    table = teacher.open_table("Ana")
    method, path = route.split(" ")
    assert server.http.request(method, f"/api/classroom/{path}").status_code == 401
    for secret in (table.token, table.code):
        assert Teacher(server, secret).ask(method, path).json()["error"] == "unknown_key"


def test_a_faulty_deck_is_refused_whole_with_its_card_named(teacher):
    teacher.save("mine", card("a", "sad"))
    refusal = teacher.save("mine", card("b", "happy"), card("c", "peckish"), revision=1)
    assert (refusal.status_code, refusal.json()["error"]) == (400, "bad_field")
    assert 'mine: "c": cards[1].emotions[0]' in refusal.json()["message"]
    assert [one["id"] for one in teacher.decks["mine"]["cards"]] == ["a"]


def test_a_stale_save_is_refused_and_a_repeated_one_lands_once(teacher):
    assert teacher.save("mine", card("a", "sad")).json()["revision"] == 1
    assert teacher.save("mine", card("a", "sad")).json()["revision"] == 1
    assert teacher.save("mine", card("b", "sad")).json()["error"] == "deck_changed"


def test_hidden_built_in_cards_stay_out_of_play_and_the_rest_cannot_be_changed(teacher):
    deck = teacher.decks["built-in"]
    for one in deck["cards"]:
        one["hidden"] = one["id"] != "dropped-cone"
    teacher.do("PUT", "decks/built-in", json={"revision": 0, "deck": deck})
    view = act(teacher.open_table("Ana"), "roll").look()["view"]
    assert (view["card"]["id"], len(view["emotions"])) == ("dropped-cone", 6)

    deck["cards"][0]["situation"] = "Mine now."
    assert (
        teacher.ask("PUT", "decks/built-in", json={"revision": 1, "deck": deck}).status_code == 403
    )
    assert teacher.ask("DELETE", "decks/built-in").status_code == 403


def test_a_deck_plays_with_the_emotions_on_its_cards_its_own_among_them(teacher):
    own = [{"name": "left out", "picture": "lonely"}]
    teacher.save("mine", card("a", "left out"), card("b", "proud", "left out"), emotions=own)
    table = act(teacher.open_table("Ana", deck="mine"), "roll", "answer left out")
    view = table.look()["view"]
    assert [face["name"] for face in view["emotions"]] == ["proud", "left out"]
    assert view["result"] == "alone"


def test_changing_a_deck_never_changes_a_game_that_was_played_with_it(teacher):
    teacher.save("mine", card("a", "sad"))
    table = teacher.open_table("Ana", deck="mine")
    teacher.do("DELETE", "decks/mine")
    assert act(table, "roll").look()["view"]["card"]["situation"] == "About a."


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_exported_deck_is_previewed_as_it_was_and_a_preview_stores_nothing(teacher, kind):
    teacher.save("mine", card("a", "sad", "angry", situation=TRICKY, why="+1", picture="big-fish"))
    sheet = teacher.ask("GET", f"decks/mine/{kind}").content
    upload = {"name": "any", "data": base64.b64encode(sheet).decode()}
    (read,) = teacher.do("POST", "sheets", json=upload)["cards"]
    assert list(read.values()) == [2, TRICKY, ["sad", "angry"], "", "+1", "big-fish"]
    assert list(teacher.decks) == ["built-in", "mine"]


def test_a_photo_is_stored_upright_and_bare_and_goes_with_its_last_card(teacher):
    photo = teacher.add_photo()
    jpeg = teacher.ask("GET", f"photos/{photo}").content
    assert Image.open(io.BytesIO(jpeg)).size == (200, 300)
    assert b"Secret Street" in sideways_photo()
    assert b"Secret Street" not in jpeg
    for deck in ("one", "two"):
        teacher.save(deck, card("a", "sad", picture=f"photo:{photo}"))
    teacher.save("one", revision=1)
    assert teacher.ask("GET", f"photos/{photo}").is_success
    teacher.do("DELETE", "decks/two")
    assert teacher.ask("GET", f"photos/{photo}").status_code == 404


def test_a_file_that_is_no_photo_or_too_large_is_refused(teacher):
    assert teacher.ask("POST", "photos", content=b"%PDF-1.7").status_code == 400
    assert teacher.ask("POST", "photos", content=bytes(40 * 1024 * 1024 + 1)).status_code == 413


def test_a_tables_code_gives_only_the_photo_that_is_showing(server, teacher):
    photos = {name: teacher.add_photo() for name in "ab"}
    teacher.save("mine", *(card(name, "sad", picture=f"photo:{photos[name]}") for name in "ab"))
    table = teacher.open_table("Ana", deck="mine")

    def in_sight(table):
        watcher = table.with_token(None)
        return [name for name in "ab" if watcher.get(f"/photos/{photos[name]}").is_success]

    assert in_sight(table) == []
    drawn = act(table, "roll").look()["view"]["card"]["id"]
    assert in_sight(table) == [drawn]
    content = table.get("/record").json()["content"]
    assert (
        in_sight(act(server.create({"name": "Eve"}, game="emotions", content=content), "roll"))
        == []
    )
    assert in_sight(act(table, "reveal", "next")) == []


@pytest.fixture
def lesson(teacher):
    """Ana matches alone and then with a clue. Ben is accepted, and then shown the back."""
    teacher.save("one", card("a", "sad", "angry"))
    table = teacher.open_table("Ana", "Ben", deck="one", options={"level": 3})
    for answering in (["answer angry"], ["accept"], ["answer happy", "answer sad"], ["reveal"]):
        act(table, "roll", *answering, "next")
    return table


def test_notes_count_how_each_question_ended_for_each_child_and_emotion(teacher, lesson):
    ana = {"sad": [0, 1, 0, 0], "angry": [1, 0, 0, 0]}
    assert teacher.notes == [{"Ana": ana, "Ben": {"sad": [0, 0, 1, 1]}}]
    act(lesson, "roll", "answer sad")
    assert teacher.notes[0]["Ana"]["sad"] == [1, 1, 0, 0]
    at_table, in_locker = lesson.get("/notes").json(), teacher.do("GET", "notes")[0]
    assert at_table["children"] == [one | {"id": None} for one in in_locker["children"]]


def test_an_answer_counts_for_whoever_had_the_seat(teacher, lesson):
    lesson.post("seats", id="open", seat=0)
    lesson.join("Cy")
    act(lesson, "roll", "answer sad")
    assert teacher.notes[0]["Cy"] == {"sad": [1, 0, 0, 0]}
    assert teacher.notes[0]["Ana"]["sad"] == [0, 1, 0, 0]


def test_a_code_or_a_childs_token_gives_neither_notes_nor_record(teacher):
    table = teacher.open_table("Ana", None)
    for visitor in (table.join("Ben"), table.with_token(None)):
        assert [visitor.get(route).status_code for route in ("/notes", "/record")] == [403, 403]


def test_exported_notes_keep_names_as_text(teacher):
    teacher.save("one", card("a", "sad"))
    act(teacher.open_table("=1+1", "Ben", deck="one"), "roll", "accept", "next", "roll", "reveal")
    sheet = teacher.ask("POST", "notes/export", json={"kind": "csv", "child": "=1+1"})
    header, (name, _, _, *counts) = csv.reader(io.StringIO(sheet.content.decode("utf-8-sig")))
    assert header[3:8] == ["emotion", "alone", "with a clue", "accepted", "shown"]
    assert (name, counts[:5]) == ("'=1+1", ["sad", "0", "0", "1", "0"])


def test_deleting_a_child_deletes_their_games_and_every_trace_and_keeps_the_others(own_server):
    teacher = Teacher(own_server)
    teacher.save("one", card("a", "sad"))
    shared = act(teacher.open_table("Ben", "Quillamina", deck="one"), "roll", "accept")
    shared.post("end", id="end")
    rematch = shared.post("rematch", id="again").json()["rematch"]
    alone, kept = teacher.open_table(" QUILLAMINA"), teacher.open_table("Ben")
    strangers = Teacher(own_server).open_table("Ben")

    with connect(alone.socket_url, proxy=None) as socket:
        socket.send(json.dumps({"token": alone.token}))
        socket.recv(20)
        teacher.do("POST", "notes/forget", json={"name": "quillamina"})
        with pytest.raises(ConnectionClosed):
            socket.recv(10)

    for code in (shared.code, rematch, alone.code):
        assert own_server.http.get(f"/api/tables/{code}").status_code == 404
    assert teacher.notes == [{"Ben": {"sad": [0, 0, 1, 0]}}, {"Ben": {}}, {"Ben": {}}]
    on_disk = b"".join(file.read_bytes() for file in own_server.data.iterdir()).lower()
    assert b"ben" in on_disk
    assert b"quillamina" not in on_disk
    assert teacher.key.encode().lower() not in on_disk

    teacher.do("POST", "notes/forget", json={"name": "Ben"})
    assert (teacher.notes, kept.get().status_code, strangers.get().status_code) == ([], 404, 200)
    assert own_server.errors == ""


def test_the_keys_command_restores_access_while_the_server_runs(own_server):
    def keys(*arguments):
        command = [*SPACETABLE, "keys", *arguments, "--data", str(own_server.data)]
        return subprocess.run(command, capture_output=True, text=True, timeout=120)

    teacher = Teacher(own_server)
    teacher.save("owls", card("a", "sad"))
    locker = re.search(r"(\w{6})  made .* decks: owls", keys().stdout)[1]
    restored = Teacher(own_server, re.search(r"key is (\S+)", keys(locker.lower()).stdout)[1])
    assert restored.decks == teacher.decks
    assert keys(locker, "--revoke").returncode == 0
    assert [one.ask("GET").status_code for one in (teacher, restored)] == [401, 401]
    assert keys("NOSUCH").returncode == 2


DRAFT = {
    "revision": 0,
    "deck": {
        "name": "Mine",
        "cards": [{**card("a", clue="c"), "emotions": ["sad", "calm"], "picture": "big-fish"}],
        "emotions": [{"name": "calm", "picture": "calm"}],
    },
}


@settings(max_examples=60)
@given(mutations(DRAFT))
def test_a_damaged_deck_is_refused_or_can_be_opened_again(server, draft):
    teacher = Teacher(server)
    saved = teacher.ask("PUT", "decks/mine", content=json.dumps(draft))
    assert saved.status_code < 500
    assert ("mine" in teacher.decks) == saved.is_success
    assert teacher.ask("POST", "tables", json={"seats": [{}], "deck": "mine"}).status_code < 500
