"""The database goes away, the disk fills, and the server is told to stop."""

import json
import resource
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from spacetable.app import refusal_for
from spacetable.table.services import StoreFull
from tests.support.programs import PASSWORD, eventually
from tests.support.server import Server
from tests.support.sockets import socket_to
from tests.support.tables import ANA, BEN, BOT

ROLL = {"id": "a", "seen": 1, "seat": 0, "action": "roll"}


def assert_one_quiet_line(server):
    assert server.errors.startswith("The database failed: ")
    assert server.errors.count("\n") == 1


def test_a_lost_postgresql_refuses_moves_and_play_resumes_when_it_is_back(postgresql, tmp_path):
    with Server(tmp_path / "data", flags=["--database", postgresql.new_database()]) as server:
        table, robots = (
            server.create(ANA, BEN),
            server.create(BOT, BOT, settings={"bot_pause_ms": 100}),
        )
        robots.look()
        with socket_to(table) as line:
            postgresql.crash()
            try:
                refusal = line.ask(ROLL)
                assert (refusal["status"], refusal["id"]) == (503, "a")
                assert "database is not working" in refusal["message"]
                assert server.http.get("/healthz").status_code == 503
                assert table.look()["seq"] == 1
                stalled = robots.look()["seq"]
            finally:
                postgresql.start()
            assert line.ask(ROLL)["seq"] == 2
        eventually(lambda: robots.look()["seq"] > stalled + 1)
        assert server.http.get("/healthz").status_code == 200
    assert_one_quiet_line(server)
    assert PASSWORD not in server.greeting + server.errors + json.dumps(refusal)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process.")
def test_a_disk_that_takes_no_more_refuses_moves_and_play_resumes_when_it_does(own_server):
    table = own_server.create(ANA, BEN)
    table.look()
    room = (own_server.data / "spacetable.db-wal").stat().st_size
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (room, -1))
    for _ in range(3):
        refusal = table.post("actions", **ROLL)
        assert (refusal.status_code, refusal.json()["error"]) == (503, "store_failed")
    assert table.look()["seq"] == 1
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
    rolled = table.post("actions", **ROLL).json()
    own_server.kill()
    own_server.start()
    assert (table.look()["seq"], table.look()["view"]) == (2, rolled["view"])
    assert_one_quiet_line(own_server)


def test_a_full_disk_is_named():
    assert "the server's disk is full" in refusal_for(StoreFull("/secret/path")).message


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def test_a_server_that_is_stopped_lands_the_throw_in_the_air_and_asks_pages_back(own_server, stop):
    table = own_server.create(ANA, BEN, game="star-count", settings={"countdown_ms": 0})
    started = table.play()
    with socket_to(table) as line, ThreadPoolExecutor(1) as thread:
        throwing = thread.submit(table.play, update=started)
        line.hear("throwing")
        own_server.process.send_signal(stop)
        with pytest.raises(ConnectionClosed, match="1012"):
            line.hear("nothing more")
        landed = throwing.result(60)
    assert (own_server.process.wait(60), own_server.errors) == (0, "")
    own_server.start()
    assert table.look()["view"] == landed["view"] != started["view"]


@pytest.mark.thorough
def test_a_throw_that_would_outlast_the_shutdown_is_refused(own_server):
    pace = {"countdown_ms": 0, "tumble_ms": 10_000}
    table = own_server.create(ANA, BEN, game="star-count", settings=pace)
    started = table.play()
    throw = {**ROLL, "seen": started["seq"], "action": started["offers"][0]["action"]}
    with socket_to(table) as line, ThreadPoolExecutor(1) as thread:
        throwing = thread.submit(table.post, "actions", **throw)
        line.hear("throwing")
        own_server.process.terminate()
        assert throwing.result(60).json()["error"] == "shutting_down"
    assert (own_server.process.wait(60), "Traceback" in own_server.errors) == (0, False)
