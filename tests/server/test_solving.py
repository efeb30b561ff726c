"""Solving and expert bots run in processes of their own."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.sync.client import connect

import spacetable
from spacetable.app.job_pool import JobPool
from spacetable.table.refusals import Busy
from tests.support import games
from tests.support.between_us import Position, position, track
from tests.support.fakes import settle
from tests.support.staging import stage
from tests.support.workers import has_solved, stopped, workers_of, workers_stopped_in

TINY = track("s.", ".o.", "..")
LONG = track()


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
    with workers_stopped_in(own_server, "/api/solve", {"game": "between-us", "content": LONG}):
        assert [table.play()["seq"] for _ in range(10)] == list(range(2, 12))


def test_thirty_builders_at_once_each_get_an_estimate_that_says_so(server):
    tracks = [track("." * number, "s.o.", ".o.s") for number in range(1, 31)]
    with ThreadPoolExecutor(30) as threads:
        answers = list(threads.map(lambda one: solve(server, content=one, estimate=True), tracks))
    assert [answer.status_code for answer in answers] == [200] * 30
    rough, exact = answers[0].json(), solve(server, content=tracks[0]).json()
    assert (rough["exact"], exact["exact"]) == (False, True)
    assert rough["low"][0] < exact["wins"][0] < rough["high"][0]


def test_thirty_builders_at_once_all_get_their_figures(server):
    tracks = [track("s", "." * left, "." * right) for left in range(1, 7) for right in range(1, 6)]
    with ThreadPoolExecutor(30) as threads:
        answers = threads.map(lambda one: solve(server, content=one, options={"dice": 6}), tracks)
        assert [answer.status_code for answer in answers] == [200] * 30


def test_hints_and_robots_solve_no_track_that_somebody_made(own_server):
    table = stage(own_server, [{"name": "Ana"}, {"name": "Ben"}], position().roll("33"))
    hint = table.post("hint", seat=0).json()
    assert hint["reasons"][-1]["key"] == "hint.rough_chance"
    play_between_experts(own_server, LONG)
    assert not any(map(has_solved, workers_of(own_server)))


def test_a_template_is_solved_in_one_process_that_other_games_do_not_wait_for(own_server):
    double = Position(spacetable.load("between-us", template=2)).play("die 1", "die 5").roll("33")
    table = stage(own_server, [{"name": "Ana"}, {"name": "Ben"}], double)
    exact = spacetable.hint(double.game, double.state, 0, ["Ana", "Ben"])
    assert table.post("hint", seat=0).json()["message"] == exact.message
    [solver] = filter(has_solved, workers_of(own_server))
    other = own_server.create({"name": "Ana"}, {"name": "Ben"})
    with stopped([solver]):
        assert other.post("hint", seat=other.look()["actors"][0]).is_success


def test_each_kind_of_job_is_dropped_when_its_caller_hangs_up(own_server):
    table = own_server.create({"name": "Ana"}, {"name": "Ben"})
    record = json.loads(games.finished("sos").record().to_json())
    for path, body in {
        "/api/solve": {"game": "between-us", "content": TINY},
        "/api/records/replay": record,
        "/api/records/review": record,
        f"{table.path}/hint": {"seat": table.look()["actors"][0]},
    }.items():
        with workers_stopped_in(own_server, path, body, table.headers) as (caller, workers):
            caller.close()
            assert psutil.wait_procs(workers, timeout=20)[1] == [], path
    assert solve(own_server, content=TINY).is_success
    assert own_server.errors == ""


def play_between_experts(server, content):
    table = server.create({"bot": "expert"}, {"bot": "expert"}, game="between-us", content=content)
    with connect(table.socket_url, proxy=None) as socket:
        socket.send("{}")
        while '"status":"over"' not in socket.recv(60):
            pass


def test_experts_play_a_game_and_their_process_ends_with_a_killed_server(own_server):
    play_between_experts(own_server, TINY)
    # A worker shares the server's output, so this returns only when both have ended.
    own_server.kill()
    own_server.start()


class HeldWorker:
    def __init__(self):
        self.gate, self.jobs, self.finished = asyncio.Event(), 0, []

    async def run(self, job):
        self.jobs += 1
        await self.gate.wait()
        self.finished.append(job)
        return job


@pytest.mark.anyio
async def test_the_same_question_is_solved_once_and_too_many_others_are_turned_away():
    worker = HeldWorker()
    pool = JobPool(worker.run, "solver_busy", most_waiting=8, remembered=9)
    waiting = [asyncio.create_task(pool.ask(number, number)) for number in [*range(8)] * 3]
    await settle()
    with pytest.raises(Busy):
        await pool.ask(8, 8)
    worker.gate.set()
    assert await asyncio.gather(*waiting, pool.ask(0, 0)) == [*range(8)] * 3 + [0]
    assert (await pool.ask(8, 8), worker.jobs) == (8, 9)
    await pool.ask(9, 9)
    await pool.ask(1, 1)
    assert worker.jobs == 11, "the oldest answer has made room"


@pytest.mark.anyio
async def test_a_shared_job_goes_on_until_its_last_asker_has_gone():
    worker = HeldWorker()
    pool = JobPool(worker.run, "solver_busy", most_waiting=2, remembered=0)
    leaves, stays, alone = (asyncio.create_task(pool.ask(job, job)) for job in "aab")
    await settle()
    leaves.cancel()
    alone.cancel()
    await settle()
    worker.gate.set()
    assert await asyncio.gather(stays, pool.ask("c", "c")) == ["a", "c"]
    assert worker.finished == ["a", "c"]
