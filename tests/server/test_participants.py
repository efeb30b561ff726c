"""Names, codes, and devices that go missing."""

import pytest

from tests.support.classroom import Teacher
from tests.support.shifted_time import ShiftedServer
from tests.support.sockets import socket_to
from tests.support.tables import ANA, BEN, OPEN

RANDOM = "a-long-and-random-id"
OTHER_ROOM = {"variant": "dash", "strides": 0}


@pytest.fixture(scope="module")
def shifted(tmp_path_factory):
    with ShiftedServer(tmp_path_factory.mktemp("shifted")) as server:
        yield server
    assert server.errors == ""


def claim(table, to, token=None):
    secret = table.post("invitations", to=to).json()["secret"]
    return table.with_token(token).post("claim", secret=secret)


def test_a_player_takes_over_from_a_host_who_has_been_away_for_a_minute(shifted):
    host = shifted.create(ANA, OPEN)
    guest = host.join("Ben")
    shifted.let_pass(40)
    host.look()
    shifted.let_pass(40)
    assert guest.post("take-over", id=1).json()["error"] == "host_is_here"
    with socket_to(host):
        shifted.let_pass(100)
        assert guest.post("take-over", id=2).json()["error"] == "host_is_here"
    with socket_to(guest) as line:
        assert line.hear("presence")["away"] == [0]
        shifted.let_pass(61)
        assert line.hear("presence")["host_is_gone"]
        (event,) = guest.post("take-over", id=3).json()["events"]
    assert event["message"] == "Ben is now the host."
    assert host.look()["you"] == {"seats": [0], "roles": []}
    assert guest.post("seats", id=4, seat=0, bot="gentle").is_success


def test_only_its_key_takes_a_lesson_over(shifted):
    teacher = Teacher(shifted)
    lesson = teacher.open_table("Ana", None)
    child = lesson.join("Ben")

    def by_key(holder):
        return lesson.with_token(holder.key).post("take-over-by-key", id=RANDOM)

    assert by_key(teacher).json()["error"] == "host_is_here"
    shifted.let_pass(61)
    assert child.post("take-over", id=1).json()["error"] == "key_only"
    assert by_key(Teacher(shifted)).status_code == 403
    taken = by_key(teacher).json()
    assert by_key(teacher).json() == taken
    assert lesson.with_token(taken["token"]).look()["you"]["roles"] == ["host", "grown_up"]
    assert lesson.get("/notes").status_code == 403


@pytest.mark.parametrize(
    ("game", "seats", "moves"),
    [("sos", [ANA, OPEN], True), ("sos", [ANA, BEN], False), ("emotions", [ANA], False)],
    ids=["the host's own", "one of several", "a child's in a lesson"],
)
def test_the_host_role_moves_with_the_hosts_own_seat(server, game, seats, moves):
    old = server.create(*seats, game=game)
    new = old.with_token(claim(old, 0).json()["token"])
    assert (new.post("end", id=1).is_success, old.post("end", id=1).is_success) == (
        moves,
        not moves,
    )


def test_the_screen_in_the_other_room_has_no_seat(server):
    host = server.create(ANA, OPEN, game="space-race", options=OTHER_ROOM)
    guest = host.join("Ben")
    secret = host.post("invitations", to="station").json()["secret"]
    assert guest.post("claim", secret=secret).json().get("error") == "station_has_seat"
    station = host.with_token(None).post("claim", secret=secret).json()["token"]
    assert host.look()["roles"] == ["station"]
    claim(host, 1, station).raise_for_status()
    assert host.look()["roles"] == []


def test_the_tokens_come_back_when_the_screen_in_the_other_room_has_gone(shifted):
    host = shifted.create(ANA, BEN, game="space-race", options=OTHER_ROOM)
    claim(host, "station").raise_for_status()
    with socket_to(host) as line:
        shifted.let_pass(21)
        update = line.hear("update")
    assert (update["roles"], update["events"][0]["key"]) == ([], "station_lost")


@pytest.mark.parametrize("again", ["Ana", " ANA ", "\uff21na"])
def test_no_two_seats_have_one_name(server, again):
    seats = [ANA, {"name": again}]
    refused = server.http.post("/api/tables", json={"game": "sos", "seats": seats})
    assert refused.json().get("error") == "name_taken"
    assert server.create(ANA, OPEN).post("join", name=again).json()["error"] == "name_taken"


def test_a_name_that_comes_with_a_face_gives_way_to_a_typed_one(server):
    table = server.create({"avatar": "fox"}, {"name": "fox"})
    assert [seat["name"] for seat in table.look()["seats"]] == ["Fox 2", "fox"]


def test_a_code_and_a_key_are_read_from_any_keyboard(server):
    code = server.create(ANA, BEN).code
    wide = "".join(chr(ord(sign) + 0xFEE0) for sign in code)
    arabic = "\u200f" + code.translate({ord("0") + digit: 0x660 + digit for digit in range(10)})
    assert [server.http.get(f"/api/tables/{one}").json()["code"] for one in (wide, arabic)] == [
        code
    ] * 2
