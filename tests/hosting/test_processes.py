"""Several processes on one database: asked directly, and behind nginx."""

import asyncio
import json
import resource
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

import psutil
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.classroom import Teacher
from tests.support.programs import query
from tests.support.school import School
from tests.support.server import Server
from tests.support.sockets import socket_to
from tests.support.tables import ANA, BEN


def test_a_table_lives_in_one_process_at_a_time_and_never_forks(hosted, database, tmp_path):
    with Server(tmp_path / "other", flags=["--database", database]) as other:
        here = hosted.create(ANA, BEN)
        there = here.through(other)
        with socket_to(here) as line:
            assert there.play()["seq"] == 2
            with pytest.raises(ConnectionClosed, match="1013"):
                line.hear()
        assert [one.play()["seq"] for one in (here, there, here)] == [3, 4, 5]

        def race(table, now, offer):
            move = {"seen": now["seq"], "seat": offer["seat"], "action": offer["action"]}
            return table.post("actions", id=f"{table.server.port}-{now['seq']}", **move)

        with ThreadPoolExecutor(2) as threads:
            for _ in range(10):
                now = here.look()
                rivals = [threads.submit(race, one, now, now["offers"][0]) for one in (here, there)]
                won, lost = sorted((one.result(60) for one in rivals), key=lambda a: a.status_code)
                assert (won.status_code in (200, 409), lost.status_code) == (True, 409)
                assert there.look()["seq"] == now["seq"] + won.is_success

        teacher = Teacher(hosted)
        lesson = teacher.open_table("Mia")
        with socket_to(lesson) as line:
            Teacher(other, teacher.key).do("POST", "notes/forget", json={"name": "Mia"})
            with pytest.raises(ConnectionClosed):
                line.hear()
        assert lesson.get().status_code == 404
    assert hosted.errors + other.errors == ""


@pytest.fixture(scope="module")
def school(postgresql, tmp_path_factory):
    with School(postgresql.new_database(), tmp_path_factory.mktemp("school")) as running:
        yield running
    assert [server.errors for server in running.servers] == ["", ""]


def holders(school, tables):
    leases = dict(query(school.database, "SELECT code, lease FROM tables"))
    return [leases[table.code] for table in tables]


def test_nginx_spreads_tables_and_only_a_dead_processs_move_and_later_come_home(school):
    tables = [school.nginx.create(ANA, BEN) for _ in range(30)]
    rolled = [table.play() for table in tables]
    first = holders(school, tables)
    assert len(set(first)) == 2

    school.servers[0].kill()
    assert [table.look()["view"] for table in tables] == [update["view"] for update in rolled]
    assert [table.play()["seq"] for table in tables] == [3] * 30
    (survivor,) = set(holders(school, tables))
    assert survivor in first

    school.servers[0].start()
    assert [table.play()["seq"] for table in tables] == [4] * 30
    stayed = [holder == survivor for holder in holders(school, tables)]
    assert stayed == [holder == survivor for holder in first]


def test_a_code_in_another_spelling_cannot_drag_its_table_to_another_process(school):
    table = school.nginx.create(ANA, BEN)
    refusal = school.nginx.http.get(f"/api/tables/-{table.code.lower()}")
    assert (refusal.status_code, table.code in refusal.json()["message"]) == (404, True)


def test_the_public_address_is_the_one_for_phones_and_for_pages(school):
    nginx = school.nginx
    assert nginx.http.get("/api/network").json()["urls"] == [nginx.public_url]
    assert f"open {nginx.public_url}" in school.servers[0].greeting
    origins = (nginx.public_url.removesuffix("/games/space/"), "https://elsewhere.test")
    answers = (nginx.http.get("/api/games", headers={"Origin": origin}) for origin in origins)
    assert [answer.status_code for answer in answers] == [200, 403]


def test_the_example_carries_more_devices_than_nginxs_default_connections_or_files_allow(school):
    """The defaults stop at 255 devices, and 1,024 files at about 500."""
    tables = [school.nginx.create(ANA, BEN) for _ in range(20)]

    async def hear(socket):
        while (news := json.loads(await socket.recv()))["type"] != "update":
            pass
        return news["seq"]

    async def watch_a_move_at_each():
        async with asyncio.timeout(120), AsyncExitStack() as stack:
            sockets = []
            for table in tables * 30:
                opening = connect(table.socket_url, proxy=None, ssl=school.nginx.tls)
                sockets.append(await stack.enter_async_context(opening))
                await sockets[-1].send("{}")
                assert await hear(sockets[-1]) == 1
            for table in tables:
                await asyncio.to_thread(table.play)
            return [await hear(socket) for socket in sockets]

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 1024), hard))
    assert asyncio.run(watch_a_move_at_each()) == [2] * 600
    if sys.platform == "linux":
        # Workers share devices by luck, so each must have room for them all.
        workers = psutil.Process(school.nginx.process.pid).children()
        assert min(worker.rlimit(resource.RLIMIT_NOFILE)[0] for worker in workers) > 2 * 5000
