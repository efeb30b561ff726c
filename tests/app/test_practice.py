"""First games and puzzles at a table, and what a finished game earns."""

import asyncio
from itertools import count

import pytest

import spacetable
from spacetable.app import App
from spacetable.games import game_ids, game_type
from spacetable.store.memory import MemoryStore
from tests.support.fakes import FakeClock
from tests.support.hosts import InProcess, Refused, run_job_as_data
from tests.support.tables import ANA, OPEN

pytestmark = pytest.mark.anyio

TABLE = "/api/tables/{code}"
LONGEST_WAIT_MS = 4000
"""For a countdown, a tumble or a robot's pause."""
PUZZLES = spacetable.load("sos").puzzles()


class Seat:
    def __init__(self, host, code, token):
        self.host, self.code, self.token, self.ids = host, code, token, count()

    async def get(self, route=""):
        return await self.host.ask(f"GET {TABLE}{route}", self.token, code=self.code)

    async def post(self, route, **fields):
        body = {"id": next(self.ids), **fields}
        return await self.host.ask(f"POST {TABLE}/{route}", self.token, body, code=self.code)

    async def act(self, action):
        seen = (await self.get())["seq"]
        acting = asyncio.create_task(self.post("actions", seen=seen, seat=0, action=action))
        await self.host.app.clock.advance(LONGEST_WAIT_MS)
        return await acting

    async def turn(self):
        for _ in range(10):
            if (now := await self.get())["offers"] or now["status"] != "playing":
                return now
            await self.host.app.clock.advance(LONGEST_WAIT_MS)
        raise AssertionError("The turn never comes")

    async def play_to_the_end(self, pick=0):
        while offers := (await self.turn())["offers"]:
            await self.act(offers[pick]["action"])
        return await self.get()


@pytest.fixture
async def host():
    async with App(MemoryStore(), clock=FakeClock(), run_job=run_job_as_data) as app:
        yield InProcess(app)


async def practise(host, game, **fields):
    body = {"game": game, "learner": ANA, **fields}
    return Seat(host, **await host.ask("POST /api/practice", None, body))


@pytest.mark.parametrize("pick", [0, -1])
@pytest.mark.parametrize("game", game_ids())
async def test_a_first_game_is_short_and_is_won_whatever_is_tapped(host, game, pick):
    learner = await practise(host, game)
    assert (await learner.get())["practice"] == {"puzzle": None, "is_solved": False}
    end = await learner.play_to_the_end(pick)
    assert end["outcome"]["winners"] == [0]
    assert 4 < next(learner.ids) < 20
    assert await learner.get("/rewards") == []
    moves = [tuple(move[:2]) for move in (await learner.get("/record"))["moves"]]
    staged, played = game_type(game).first_game, iter(moves)
    assert all(move in played for move in (*staged.opening, *staged.script))


async def test_a_first_game_keeps_to_its_script_through_a_restart(host):
    learner = await practise(host, "sos")
    await learner.act("roll")
    await host.app.tables.unload(learner.code)
    for refused in ("move C 11", "move C 5", "move D"):
        with pytest.raises(Refused, match="follow_the_hand"):
            await learner.act(refused)
    assert (await learner.act("move C 10"))["undo"] is None
    with pytest.raises(Refused, match="practice_is_set"):
        await learner.post("seats", seat=1, bot="expert")
    assert (await learner.play_to_the_end())["outcome"]["winners"] == [0]


async def test_every_puzzle_is_solved_by_its_solution_and_by_no_part_of_it(host):
    assert len({puzzle.opening for puzzle in PUZZLES}) == 60
    for number, puzzle in enumerate(PUZZLES, start=1):
        learner = await practise(host, "sos", puzzle=number)
        updates = [await learner.act(action) for _, action in puzzle.script]
        ends = [(update["status"], update["practice"]["is_solved"]) for update in updates]
        assert ends == [*[("playing", False)] * (len(ends) - 1), ("ended", True)], number
    lengths = [len(puzzle.script) for puzzle in PUZZLES]
    assert lengths == sorted(lengths)
    assert set(lengths) == {1, 2, 3}


async def test_a_puzzle_ends_with_its_roll_and_begins_again_as_it_was(host):
    learner = await practise(host, "sos", puzzle=60)
    start = await learner.get()
    moved = await learner.act(start["offers"][0]["action"])
    assert (await learner.post("undo", seen=moved["seq"], seat=0))["view"] == start["view"]
    end = await learner.play_to_the_end()
    assert (end["status"], end["practice"]) == ("ended", {"puzzle": 60, "is_solved": False})
    again = await Seat(host, (await learner.post("rematch"))["rematch"], learner.token).get()
    assert (again["view"], again["practice"]) == (start["view"], start["practice"])


@pytest.mark.parametrize(("game", "puzzle"), [("sos", 0), ("sos", 61), ("mars", 1)])
async def test_a_puzzle_that_does_not_exist_is_refused(host, game, puzzle):
    with pytest.raises(Refused, match="no_such_puzzle"):
        await practise(host, game, puzzle=puzzle)


async def test_rewards_are_for_a_finished_game_and_only_the_host_changes_the_rival(host):
    new = {"game": "between-us", "seats": [ANA, {"bot": "random"}, OPEN]}
    ana = Seat(host, **await host.ask("POST /api/tables", None, new))
    joined = await host.ask(f"POST {TABLE}/join", None, {}, code=ana.code)
    guest = Seat(host, ana.code, joined["token"])
    with pytest.raises(Refused, match="not_finished"):
        await ana.get("/rewards")
    await ana.post("end")
    (reward,) = await guest.get("/rewards")
    assert (reward["seat"], reward["stickers"]) == (2, [])
    with pytest.raises(Refused, match="host_only"):
        await guest.post("rematch", bot="steady")
    rematch = Seat(host, (await ana.post("rematch", bot="steady"))["rematch"], ana.token)
    seats = (await rematch.get())["seats"]
    assert [(seat["name"], seat["bot"]) for seat in seats[:2]] == [
        ("Ana", None),
        ("Bolt", "steady"),
    ]
