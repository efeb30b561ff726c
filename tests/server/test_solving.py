"""Solving and expert bots run in processes of their own."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.sync.client import connect

from spacetable.server.desk import Desk
from spacetable.table.refusals import Busy
from tests.support.between_us import track
from tests.support.fakes import settle

TINY = track("s.", ".o.", "..")


def solve(server, **problem):
    return server.http.post("/api/solve", json={"game": "between-us", **problem})


def test_a_track_is_solved_and_a_faulty_one_refused_with_the_reason(server):
    odds = solve(server, options={"template": 2}).json()
    assert (round(odds["wins"][0], 5), odds["exact"]) == (0.50874, True)
    assert solve(server, content=TINY, players=4).json()["exact"] is False
    assert "needs at least one block" in solve(server, content=track(left="")).json()["message"]
    assert solve(server, game="sos").json()["error"] == "unsolvable"


def test_a_table_plays_on_while_a_large_track_is_solved(own_server):
    table = own_server.create({"name": "Ana"}, {"name": "Ben"})
    with ThreadPoolExecutor(1) as thread:
        solving = thread.submit(solve, own_server, content=track("." * 16, "." * 14, "." * 14))
        moves = [table.play()["seq"] for _ in range(10)]
        assert not solving.done()
        assert solving.result().is_success
    assert moves == list(range(2, 12))


def test_experts_play_a_game_and_their_process_ends_with_a_killed_server(own_server):
    table = own_server.create({"bot": "expert"}, {"bot": "expert"}, game="between-us", content=TINY)
    with connect(table.socket_url, proxy=None) as socket:
        socket.send("{}")
        while '"status":"over"' not in socket.recv(60):
            pass
    # A worker shares the server's output, so this returns only when both have ended.
    own_server.kill()
    own_server.start()


class HeldWorker:
    def __init__(self):
        self.gate, self.jobs = asyncio.Event(), 0

    async def run(self, job):
        self.jobs += 1
        await self.gate.wait()
        return job


@pytest.mark.anyio
async def test_the_same_question_is_solved_once_and_too_many_others_are_turned_away():
    worker = HeldWorker()
    desk = Desk(worker, "solver_busy", most_waiting=8, remembered=9)
    waiting = [asyncio.create_task(desk.ask(number, number)) for number in [*range(8)] * 3]
    await settle()
    with pytest.raises(Busy):
        await desk.ask(8, 8)
    worker.gate.set()
    assert await asyncio.gather(*waiting, desk.ask(0, 0)) == [*range(8)] * 3 + [0]
    assert (await desk.ask(8, 8), worker.jobs) == (8, 9)
    await desk.ask(9, 9)
    await desk.ask(1, 1)
    assert worker.jobs == 11, "the oldest answer has made room"
