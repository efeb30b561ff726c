"""Deleting a child leaves her name nowhere. A deleted photo stays only for a game that has it."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest

from spacetable.store.database import open_database
from tests.support.classroom import Teacher, act, card
from tests.support.data_folder import connected, copy_table, on_disk
from tests.support.programs import eventually
from tests.support.server import RemoteTable, Server
from tests.support.tables import ANA, BEN

NAME, TRACE = "Quillamina", b"quillamina"


@pytest.fixture
def teacher(own_server):
    teacher = Teacher(own_server)
    teacher.save("one", card("a", "sad")).raise_for_status()
    return teacher


def lesson_of(teacher, *names):
    return act(teacher.open_table(*names, deck="one"), "roll", "accept", "next")


def forget(teacher):
    return teacher.ask("POST", "notes/forget", json={"name": NAME}).status_code


def play_on(server, record, key=None):
    body = {"record": record, "step": len(record["moves"]), "seats": [{"name": NAME}]}
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    return server.http.post("/api/records/play-on", json=body, headers=headers)


def test_all_that_comes_from_a_lesson_is_noted_and_deleted_with_it(own_server, teacher):
    lesson = lesson_of(teacher, NAME)
    record = lesson.get("/record").json()
    played_on = act(RemoteTable(own_server, **play_on(own_server, record).json()), "roll", "reveal")
    assert [game[NAME] for game in teacher.notes] == [{"sad": [0, 0, 1, 0]}, {"sad": [0, 0, 0, 1]}]

    played_on.post("seats", id=1, seat=0, bot="random")
    played_on.post("end", id=2)
    rematch = played_on.post("rematch", id=3).json()["rematch"]
    damaged = lesson_of(teacher, NAME)
    with connected(own_server) as database:
        database.execute("UPDATE entries SET body = '?' WHERE code = ? AND seq = 2", [damaged.code])

    assert forget(teacher) == 204
    assert TRACE not in on_disk(own_server)
    for code in (lesson.code, played_on.code, rematch, damaged.code):
        answer = own_server.http.get(f"/api/tables/{code}")
        assert (answer.status_code, answer.json()["error"]) == (404, "table_deleted")
    assert play_on(own_server, record).json()["error"] == "no_key"
    assert (forget(teacher), teacher.notes, own_server.errors) == (204, [], "")


def test_a_record_that_names_no_lesson_goes_on_in_the_locker_of_the_key_that_is_shown(server):
    teacher, colleague = Teacher(server), Teacher(server)
    lesson = act(teacher.open_table("Ana"), "roll")
    forged = {**lesson.get("/record").json(), "lesson": f"{lesson.code} guess"}
    assert play_on(server, forged).status_code == 401
    del forged["lesson"]
    assert play_on(server, forged, colleague.key).status_code == 201
    assert (teacher.notes, colleague.notes) == ([{"Ana": {}}], [{NAME: {}}])


def test_a_deletion_finishes_by_itself_once_a_backup_has_stopped_reading(own_server, teacher):
    lesson_of(teacher, NAME)
    other = own_server.create(ANA, BEN)
    with connected(own_server) as backup, ThreadPoolExecutor(1) as thread:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM entries").fetchall()
        asking = thread.submit(forget, teacher)
        eventually(lambda: teacher.notes == [])
        assert other.play()["seq"] == 2
        assert asking.result() == 202
    eventually(lambda: TRACE not in on_disk(own_server))


def test_a_deletion_that_is_killed_half_way_is_finished_at_the_next_start(own_server, teacher):
    copy_table(own_server, lesson_of(teacher, "Ben", NAME), 400, "Q")
    copy_table(own_server, lesson_of(teacher, "Ben"), 20, "B")

    def tables_left():
        with connected(own_server) as database:
            return database.execute("SELECT count(*) FROM tables").fetchone()[0]

    def has_begun():
        with connected(own_server) as database:
            return database.execute("SELECT count(*) FROM documents").fetchone()[0] > 1

    with ThreadPoolExecutor(1) as thread:
        thread.submit(forget, teacher)
        eventually(has_begun)
        own_server.kill()
    assert tables_left() > 21
    own_server.start()
    eventually(lambda: tables_left() == 21 and TRACE not in on_disk(own_server))
    assert teacher.notes == [{"Ben": {"sad": [0, 0, 1, 0]}}] * 422


def pages_that_share_her_name(file):
    """SQLite may leave a stale copy of a row on these, but never on an overflow page."""
    data = file.read_bytes().lower()
    pages = [data[start : start + 4096] for start in range(0, len(data), 4096)]
    assert any(TRACE in page for page in pages)
    return [page for page in pages if TRACE in page and page[0] in (2, 5, 10, 13)]


def test_a_childs_name_is_stored_only_where_a_deletion_overwrites_it(own_server, teacher):
    lesson_of(teacher, NAME)
    teacher.open_table("Ben", None).join(NAME)
    assert len(teacher.notes) == 2
    own_server.stop()
    assert pages_that_share_her_name(own_server.data / "spacetable.db") == []


def test_an_upgrade_gives_a_played_on_lesson_to_its_locker(own_server, teacher, tmp_path):
    record = lesson_of(teacher, NAME).get("/record").json()
    record.pop("lesson", None)
    stray = RemoteTable(own_server, **play_on(own_server, record).json())
    stray.post("end", id=1)
    rematch = stray.post("rematch", id=2).json()["rematch"]
    unrelated = own_server.create(ANA, game="emotions", content=record["content"])
    own_server.stop()
    (old := tmp_path / "old").mkdir()
    open_database(old / "spacetable.db", "0003").dispose()
    with sqlite3.connect(old / "spacetable.db") as database:
        database.execute("ATTACH ? AS new", [str(own_server.data / "spacetable.db")])
        for table in ("contents", "tables", "entries", "lockers", "keys"):
            database.execute(f"INSERT INTO main.{table} SELECT * FROM new.{table}")
        database.execute("UPDATE main.entries SET body = trim(body)")
    database.close()

    with Server(old) as upgraded:
        assert pages_that_share_her_name(old / "spacetable.db") == []
        assert forget(Teacher(upgraded, teacher.key)) == 204
        assert TRACE not in on_disk(upgraded)
        codes = (stray.code, rematch, unrelated.code)
        found = [upgraded.http.get(f"/api/tables/{code}").status_code for code in codes]
        assert found == [404, 404, 200]


def test_a_child_who_was_given_no_name_gets_no_notes(server):
    teacher = Teacher(server)
    seats = [{"avatar": "fox"}, {"name": "Ben", "avatar": "owl"}]
    lesson = RemoteTable(server, **teacher.do("POST", "tables", json={"seats": seats}))
    lesson.post("seats", id=1, seat=0, here=True)
    act(lesson, "roll", "accept")
    assert teacher.notes == [{"Ben": {}}]


def test_a_game_keeps_a_deleted_cards_photo_to_its_end(server):
    teacher = Teacher(server)
    photo = teacher.add_photo()
    teacher.save("mine", card("a", "sad", picture=f"photo:{photo}"))
    lesson = act(teacher.open_table("Ana", deck="mine"), "roll")
    teacher.save("mine", card("b", "sad"), revision=1).raise_for_status()
    assert lesson.get(f"/photos/{photo}").is_success
    teacher.do("DELETE", "decks/mine")
    assert lesson.get(f"/photos/{photo}").is_success
    lesson.post("end", id=1)
    eventually(lambda: teacher.ask("GET", f"photos/{photo}").status_code == 404)


def test_a_deleted_table_leaves_no_name_on_disk_and_a_lessons_notes_stay(own_server):
    teacher = Teacher(own_server)
    game = own_server.create({"name": "Quillon"}, {})
    game.with_token(None).post("join", name="Xanthippe").raise_for_status()
    lesson = act(teacher.open_table("Ana"), "roll", "reveal")
    names = (b"quillon", b"xanthippe")
    assert all(name in on_disk(own_server) for name in names)
    for table in (game, lesson):
        assert own_server.http.delete(table.path).status_code == 401
        own_server.http.delete(table.path, headers=table.headers).raise_for_status()
        assert table.get().json()["error"] == "table_deleted"
    assert not any(name in on_disk(own_server) for name in names)
    ((counts,),) = (game["Ana"].values() for game in teacher.notes)
    assert counts == [0, 0, 0, 1]
