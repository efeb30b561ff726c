"""Past a limit the refusal is clear, and a class never gets there."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from threading import Barrier

import pytest
from websockets.exceptions import ConnectionClosed

from spacetable import SetupError
from spacetable.server import token_bucket
from spacetable.server.limits import Limits
from spacetable.server.rate_limiter import Caller
from spacetable.server.token_bucket import TokenBucket
from spacetable.table.refusals import Busy
from tests.support.classroom import Teacher
from tests.support.fakes import FakeClock
from tests.support.server import Server
from tests.support.sockets import socket_to
from tests.support.tables import ANA, BEN, OPEN

SMALL = {
    "new_tables": 3,
    "new_keys": 1,
    "wrong_codes": 5,
    "upload_mb": 1,
    "actions": 30,
    "table_sockets": 2,
    "address_sockets": 4,
    "sockets": 6,
}
_addresses = count(1)


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    flags = [f"--limit={name}={most}" for name, most in SMALL.items()]
    data = tmp_path_factory.mktemp("strict") / "data"
    with Server(data, flags=[*flags, "--proxy=127.0.0.1"]) as running:
        yield running
    assert running.errors == ""


def change_address(server):
    """From now on the proxy says that we are somebody else. The address is never connected to."""
    server.http.headers["X-Forwarded-For"] = address = f"192.0.2.{next(_addresses)}"
    return {"additional_headers": {"X-Forwarded-For": address}}


def assert_too_much(answer, error):
    assert (answer.status_code, answer.json()["error"]) == (429, error)
    assert int(answer.headers["retry-after"]) > 0


@pytest.mark.anyio
async def test_a_bucket_refills_and_remembers_only_so_many(monkeypatch):
    monkeypatch.setattr(token_bucket, "MOST_REMEMBERED", 2)
    bucket = TokenBucket("too_many_guesses", 3, 30, clock := FakeClock())
    for asker in "aaab":
        bucket.spend(asker)
    with pytest.raises(Busy, match="in 10 s"):
        bucket.spend("a")
    await clock.advance(10_000)
    bucket.spend("a")
    with pytest.raises(Busy):
        bucket.spend("a")
    for asker in "cdaaa":
        bucket.spend(asker)


@pytest.mark.parametrize("typed", ["sockets", "sockets=0", "sockets=-1", "sockets=lots", "socks=1"])
def test_a_bad_limit_is_refused(typed):
    with pytest.raises(SetupError, match=r"sockets=NUMBER|The limits are: tables"):
        Limits.of([typed])


def test_a_households_ipv6_addresses_are_one_caller():
    hosts = ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.1")
    first, second, neighbour, mapped, plain = (Caller.at(host) for host in hosts)
    assert first == second != neighbour != mapped == plain


def test_new_tables_are_counted_whichever_way_they_are_opened(strict):
    change_address(strict)
    table, teacher = strict.create(ANA, BEN), Teacher(strict)
    teacher.open_table("Mia")
    table.post("end", id=1)
    assert table.post("rematch", id=2).is_success
    play_on = {"record": table.get("record").json(), "step": 0, "seats": [ANA, BEN]}
    for answer in (
        strict.http.post("/api/tables", json={"game": "sos", "seats": [ANA, BEN]}),
        strict.http.post("/api/records/play-on", json=play_on),
        teacher.ask("POST", "tables", json={"seats": [ANA]}),
        table.post("rematch", id=3),
    ):
        assert_too_much(answer, "too_many_new_tables")
    assert_too_much(strict.http.post("/api/classroom/keys"), "too_many_new_keys")
    change_address(strict)
    assert strict.create(ANA, BEN).play()["seq"] == 2


def test_a_guesser_learns_nothing_more_and_players_at_its_address_play_on(strict):
    here = change_address(strict)
    table = strict.create(ANA, BEN)
    guesses = [*["AAAAA0"] * 10, *(f"AAAAA{digit}" for digit in range(1, 5))]
    assert {strict.http.get(f"/api/tables/{code}").status_code for code in guesses} == {404}
    for token in (None, "forged"):
        assert_too_much(table.with_token(token).get(), "too_many_guesses")
        with socket_to(table.with_token(token), **here) as line:
            assert line.first["error"] == "too_many_guesses"
    assert_too_much(
        strict.http.get("/api/tables/AAAAA9", headers=table.headers), "too_many_guesses"
    )
    assert table.play()["seq"] == 2
    change_address(strict)
    assert table.with_token(None).get().is_success


def test_without_a_proxy_a_caller_cannot_name_its_own_address(tmp_path):
    with Server(tmp_path / "data", flags=["--limit=new_keys=1"]) as server:
        Teacher(server)
        change_address(server)
        assert_too_much(server.http.post("/api/classroom/keys"), "too_many_new_keys")


def test_a_flood_is_refused_by_id_and_takes_nothing_from_the_other_seat(strict):
    here = change_address(strict)
    host = strict.create(ANA, OPEN)
    with socket_to(host.join("Ben"), **here) as line:
        for number in range(45):
            line.socket.send(json.dumps({"type": "pause", "id": number}))
        answers = {(answer := line.hear("refusal"))["id"]: answer["error"] for _ in range(45)}
        assert (len(answers), set(answers.values())) == (45, {"host_only", "too_many_actions"})
        assert host.play()["seq"] == 3


def test_sockets_are_limited_for_watchers_an_address_and_the_server(strict):
    here, there = change_address(strict), change_address(strict)
    first, second = strict.create(ANA, BEN), strict.create(ANA, BEN)
    watcher = first.with_token(None)
    attempts = [
        *[(watcher, here, None)] * 2,
        (watcher, here, "too_many_watching"),
        *[(first, here, None)] * 2,
        (second, here, "too_many_from_here"),
        *[(second, there, None)] * 2,
        (watcher, there, "too_many_sockets"),
    ]
    with ExitStack() as sockets:
        for table, address, error in attempts:
            line = sockets.enter_context(socket_to(table, **address))
            assert line.first.get("error") == error
            if error:
                with pytest.raises(ConnectionClosed, match="1013"):
                    line.hear()


def test_uploads_are_limited_and_moves_are_no_uploads(strict):
    change_address(strict)
    table = strict.create(ANA, BEN)
    large = json.dumps({"game": "sos", "seats": [ANA, BEN]}) + " " * 700_000
    assert strict.http.post("/api/tables", content=large).is_success
    assert_too_much(strict.http.post("/api/tables", content=large), "too_much_uploaded")
    assert table.play()["seq"] == 2


def test_thirty_children_behind_one_address_meet_no_limit(own_server):
    lesson = own_server.create(ANA, BEN).with_token(None)

    def child(number):
        for slip in range(10):
            assert own_server.http.get(f"/api/tables/A{number:02}A{slip}A").status_code == 404
        Teacher(own_server)
        for _ in range(3):
            table = own_server.create(ANA, BEN, game="between-us")
        with (
            socket_to(lesson) as watching,
            socket_to(table) as line,
            socket_to(table) as second_tab,
        ):
            everyone_is_in.wait(60)
            now = line.first
            for number in range(10):
                for offer in now["offers"][:1]:
                    now = line.ask(
                        {
                            "id": number,
                            "seen": now["seq"],
                            "seat": offer["seat"],
                            "action": offer["action"],
                        }
                    )
            return {one["type"] for one in (watching.first, second_tab.first, now)}

    everyone_is_in = Barrier(30)
    with ThreadPoolExecutor(30) as threads:
        assert list(threads.map(child, range(30))) == [{"update"}] * 30


@pytest.mark.parametrize("route", ["tables", "solve", "records/replay"])
@pytest.mark.parametrize("depth", [40, 900, 5000])
def test_deep_nesting_is_refused(server, route, depth):
    nested = "[" * depth + "]" * depth
    body = f'{{"game":"between-us","options":{{"dice":{nested}}}'
    body += {"tables": ',"seats":[{},{}]}', "solve": "}"}.get(route, ',"format":1}')
    assert server.http.post(f"/api/{route}", content=body).status_code == 400
