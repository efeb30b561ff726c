"""Callers that stall, or never read, hold up nobody and are let go."""

import json
import socket
import sys
from contextlib import suppress
from itertools import count

import pytest

from tests.support.programs import eventually
from tests.support.server import Server
from tests.support.sockets import socket_to
from tests.support.tables import ANA, BEN

IMPATIENT = """
from spacetable.cli.main import main
from spacetable.server import network_call, site, websocket
site.HEAD_SECONDS = network_call.BODY_PAUSE_SECONDS = websocket.GREETING_SECONDS = 1
network_call.MOST_HELD_MB = 1
main()
"""
HANDSHAKE = (
    "GET {}/live HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
UPLOAD = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000\r\n\r\n"


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    data, command = tmp_path_factory.mktemp("impatient") / "data", [sys.executable, "-c", IMPATIENT]
    with Server(data, command, ["--limit=table_sockets=1", "--limit=actions=100000"]) as running:
        yield running
    assert running.errors == ""


def raw(server, *parts):
    """A connection with as little room for answers as the system allows."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    line.settimeout(30)
    line.connect(("127.0.0.1", server.port))
    for part in parts:
        line.sendall(part)
    return line


def raw_socket(table, greeting=b"{}"):
    line = raw(table.server, HANDSHAKE.format(table.path).encode())
    assert b" 101 " in line.recv(1000)
    if greeting:
        line.sendall(frame(0x81, greeting))
        line.recv(1)
    return line


def frame(first_byte, payload):
    return bytes([first_byte, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def test_whoever_stalls_is_told_or_dropped(impatient):
    with (
        raw(impatient) as silent,
        raw(impatient, b"GET / HT") as half_a_head,
        raw(impatient, UPLOAD, b"{") as half_a_body,
        raw_socket(impatient.create(ANA, BEN), greeting=None) as no_greeting,
    ):
        assert silent.recv(1) == half_a_head.recv(1) == b""
        assert b" 408 " in half_a_body.recv(100)
        assert b"no_greeting" in no_greeting.recv(100)


def test_headers_that_never_end_are_refused(impatient):
    with raw(impatient, b"GET / HTTP/1.1\r\nX: ", b"a" * 66_000) as line:
        assert b" 400 " in line.recv(1000)


def test_uploads_that_are_held_open_keep_out_only_other_uploads(impatient):
    table = impatient.create(ANA, BEN)
    large = json.dumps({"game": "sos", "seats": [ANA, BEN]}) + " " * 700_000

    def is_refused():
        with raw(impatient, UPLOAD, b" " * 700_000):
            answer = impatient.http.post("/api/tables", content=large).json()
            return answer.get("error") == "too_many_uploads" and table.play()

    assert eventually(is_refused)["seq"] == 2
    eventually(lambda: impatient.http.post("/api/tables", content=large).is_success)


def test_a_watcher_that_never_reads_holds_up_no_move_and_is_cut_off(impatient):
    table = impatient.create(ANA, BEN)
    with raw_socket(table), socket_to(table) as player:

        def its_place_is_free():
            for number in range(100):
                kind = ("pause", "resume")[number % 2]
                assert player.ask({"type": kind, "id": next(ids)})["type"] == "update"
            with socket_to(table.with_token(None)) as watcher:
                return watcher.first["type"] == "update"

        ids = count()
        with socket_to(table.with_token(None)) as second_watcher:
            assert second_watcher.first["error"] == "too_many_watching"
        assert eventually(its_place_is_free)


def test_pings_whose_pongs_are_never_read_end_the_connection(impatient):
    ping = frame(0x89, b"p" * 125)
    with raw_socket(impatient.create(ANA, BEN)) as line, pytest.raises(ConnectionError):
        line.sendall(ping * (50_000_000 // len(ping)))


def test_a_socket_that_answers_no_ping_is_dropped_and_one_that_does_is_kept(tmp_path):
    quick = IMPATIENT.replace("main()", "websocket.HEARTBEAT_SECONDS = 0.3; main()")
    with Server(tmp_path / "data", [sys.executable, "-c", quick]) as server:
        table = server.create(ANA, BEN)
        with socket_to(table) as answering, raw_socket(table) as silent:
            with suppress(ConnectionError):
                while silent.recv(100_000):
                    pass
            assert answering.ask({"type": "ping"})["type"] == "pong"
