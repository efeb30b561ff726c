import os
import re
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx

from tests.support.processes import read_until, running
from tests.support.server import SPACETABLE
from tests.support.tables import ANA, BEN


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
        were_busy = all(busy.acquire(timeout=30) for _ in range(60))
        own_server.kill()
    assert were_busy
    assert [game.result(60) for game in games] == [None] * 4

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
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert f"Port {server.port} is in use" in result.stderr
    assert not (tmp_path / "new").exists()


def test_it_opens_a_browser_at_its_own_address(tmp_path):
    command = [*SPACETABLE, "--port", "0", "--data", tmp_path]
    env = {**os.environ, "BROWSER": "echo opened %s"}
    with running(command, stdout=subprocess.PIPE, env=env) as process:
        shown = read_until(process.stdout, "opened .*\n")
    assert f"opened {re.search('http://.*', shown)[0]}\n" in shown


def test_without_lan_it_says_that_phones_cannot_join(server):
    assert "--lan" in server.greeting
    assert server.http.get("/api/network").json() == {"lan": False, "urls": [], "public": False}
