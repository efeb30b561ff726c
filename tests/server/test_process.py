import os
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest
from ifaddr import IP, Adapter

from spacetable.cli.serve import announce
from spacetable.server.network import Address, home_addresses
from tests.support.house import ANA, BEN
from tests.support.server import SPACETABLE


def test_a_killed_server_loses_no_answered_move(own_server):
    tables = [own_server.create(ANA, BEN) for _ in range(4)]
    answered = {}
    busy = threading.Semaphore(0)

    def play_until_killed(table):
        update = table.look()
        with suppress(httpx.TransportError):
            while update["offers"]:
                answered[table] = update = table.play(update["offers"][-1], update)
                busy.release()

    with ThreadPoolExecutor(len(tables)) as threads:
        games = [threads.submit(play_until_killed, table) for table in tables]
        assert all(busy.acquire(timeout=30) for _ in range(60))
        own_server.kill()
    assert [game.result() for game in games] == [None] * 4

    own_server.start()
    for table, last in answered.items():
        resent = table.post("actions", id=last["id"], seen=last["seq"] - 1, seat=0, action="roll")
        assert resent.json() == last
        assert table.play()["seq"] > last["seq"]


def test_a_damaged_table_is_refused_and_the_others_play_on(own_server):
    damaged, sound = own_server.create(ANA, BEN), own_server.create(ANA, BEN)
    own_server.stop()
    with closing(sqlite3.connect(own_server.data / "spacetable.db")) as database, database:
        database.execute("UPDATE entries SET body = 'oops' WHERE code = ?", [damaged.code])
    own_server.start()
    assert (damaged.get().status_code, damaged.look()["error"]) == (410, "table_damaged")
    assert sound.play()["seq"] == 2


def test_a_store_that_fails_refuses_the_move_and_fails_the_health_check(own_server):
    table = own_server.create(ANA, BEN)
    table.look()
    with closing(sqlite3.connect(own_server.data / "spacetable.db")) as database:
        database.executescript("ALTER TABLE tables RENAME TO a; ALTER TABLE entries RENAME TO b")
        refusal = table.post("actions", id="a", seen=1, seat=0, action="roll")
        assert (refusal.status_code, refusal.json()["error"]) == (503, "store_failed")
        assert own_server.http.get("/healthz").status_code == 503
        database.executescript("ALTER TABLE a RENAME TO tables; ALTER TABLE b RENAME TO entries")
    assert table.play()["seq"] == 2


def test_a_busy_port_is_named_and_nothing_is_made(server, tmp_path):
    command = [*SPACETABLE, "--no-browser", "--port", str(server.port), "--data", tmp_path / "new"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2
    assert f"Port {server.port} is in use" in result.stderr
    assert not (tmp_path / "new").exists()


def test_it_opens_a_browser_at_its_own_address(tmp_path):
    command = [*SPACETABLE, "--port", "0", "--data", tmp_path]
    env = {**os.environ, "BROWSER": "echo opened %s"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            address = process.stdout.readline().split()[-1]
            opened = next(line for line in process.stdout if line.startswith("opened"))
        finally:
            process.terminate()
    assert opened.split() == ["opened", address]


def test_without_lan_it_says_that_phones_cannot_join(server):
    assert "--lan" in server.greeting
    assert server.http.get("/api/network").json() == {"lan": False, "urls": [], "public": False}


@pytest.fixture
def adapters(monkeypatch):
    found = [
        Adapter(name, name, [IP(address, 24, name)])
        for name, address in [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "169.254.3.4"),
            ("eth0", ("fe80::1", 0, 0)),
            ("eth1", "10.0.0.8"),
            ("VirtualBox Host-Only", "192.168.56.1"),
            ("wlan0", "192.168.1.5"),
        ]
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    return found


def test_the_home_networks_address_comes_first_and_loopback_never(adapters):
    assert home_addresses(adapters) == ["192.168.1.5", "10.0.0.8", "192.168.56.1", "172.17.0.1"]


@pytest.mark.usefixtures("adapters")
def test_with_lan_the_terminal_shows_a_qr_code_for_the_home_address(capsys):
    announce(Address(7227, lan=True), "games.db")
    shown = capsys.readouterr().out
    assert "open http://192.168.1.5:7227/" in shown
    assert "try: http://10.0.0.8:7227/" in shown
    assert shown.count("█") > 100
