"""Tables coming into memory and leaving it, and how much one may hold."""

import asyncio
from dataclasses import replace

import pytest

from spacetable.table import Hall, presenting
from spacetable.table.hall import ROUNDS_MS
from spacetable.table.history import BOOKMARK_EVERY
from spacetable.table.protocol import Act, End, Pause, Rematch, Resume
from spacetable.table.refusals import Busy, Conflict, TableLeft
from spacetable.table.services import Capacity
from spacetable.table.snapshot import Snapshot
from tests.support.fakes import settle
from tests.support.house import ANA, BEN, BOT

pytestmark = pytest.mark.anyio


@pytest.fixture
async def holding(house):
    """Gives the house a capacity, and keeps it."""
    chores = []

    def hold(**capacity):
        house.services = replace(house.services, capacity=Capacity(**capacity))
        house.hall = Hall(house.services)
        chores.append(asyncio.create_task(house.hall.keep_house()))

    yield hold
    for chore in chores:
        chore.cancel()


async def test_a_table_that_another_process_has_taken_commits_nothing_more(house):
    host = await house.open(ANA, BEN)
    house.store.leased.clear()
    with pytest.raises(TableLeft):
        await host.act("roll")
    assert (host.table.closed.is_set(), len(house.store.tables[host.code].entries)) == (True, 1)
    assert (await (await house.visit(host.code, host.token)).act("roll")).seq == 2


@pytest.mark.parametrize("game", ["sos", "star-count"])
async def test_its_bots_stop(house, game):
    host = await house.open(BOT, BOT, game=game)
    house.store.leased.clear()
    await house.clock.advance(10_000)
    house.store.leased.add(host.code)
    await house.clock.advance(10_000)
    assert len(house.store.tables[host.code].entries) == 1


async def test_its_watchers_are_let_go_but_not_for_a_store_that_is_away(house, holding):
    holding()
    host = await house.open(ANA, BEN)
    with host.table.watch(None, lambda _: None):
        house.store.fails = "before"
        await house.clock.advance(3 * ROUNDS_MS)
        assert await house.hall.table(host.code) is host.table
        house.store.fails = None
        house.store.leased.clear()
        await house.clock.advance(ROUNDS_MS)
        assert (host.table.closed.is_set(), len(house.hall)) == (True, 0)


async def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(house, holding):
    holding(idle_seconds=10)
    idle, watched, asked = [await house.open(ANA, BEN) for _ in range(3)]
    before = (await idle.act("roll")).view
    with watched.table.watch(None, lambda _: None):
        await house.clock.advance(9000)
        await house.hall.table(asked.code)
        await house.clock.advance(2000)
        assert [one.table.closed.is_set() for one in (idle, watched, asked)] == [True, False, False]
    assert (await house.visit(idle.code, idle.token)).sees.view == before
    await house.clock.advance(11_000)
    assert len(house.hall) == 0


async def test_a_finished_table_leaves_sooner(house, holding):
    holding()
    playing, finished = [await house.open(ANA, BEN) for _ in range(2)]
    await finished.table.submit(finished.token, End("end"))
    await house.clock.advance(11_000)
    assert [one.table.closed.is_set() for one in (playing, finished)] == [False, True]


async def test_a_table_that_is_asked_for_as_it_leaves_has_its_last_move(house):
    host = await house.open(ANA, BEN)
    house.store.gate.clear()
    rolling = asyncio.create_task(host.act("roll"))
    await settle()
    leaving = asyncio.create_task(house.hall.forget(host.code))
    returning = asyncio.create_task(house.visit(host.code))
    await settle()
    house.store.gate.set()
    await asyncio.gather(rolling, leaving)
    assert ((await returning).sees.seq, len(house.hall)) == (2, 1)


async def test_a_full_hall_makes_room_unless_every_table_is_watched(house, holding):
    holding(tables=2)
    first, second = await house.open(ANA, BEN), await house.open(ANA, BEN)
    with first.table.watch(None, lambda _: None):
        third = await house.open(ANA, BEN)
        assert (first.table.closed.is_set(), second.table.closed.is_set()) == (False, True)
        with third.table.watch(None, lambda _: None), pytest.raises(Busy, match="2 tables"):
            await house.hall.table(second.code)


@pytest.mark.parametrize("game", ["sos", "star-count"])
async def test_a_game_at_the_limit_of_steps_stops_and_can_be_ended_and_followed(
    house, holding, game
):
    holding(steps=30)
    host = await house.open(BOT, BOT, game=game, settings={"bot_pause_ms": 100})
    await house.clock.advance(20_000)
    assert 30 <= len(host.table.record(None).moves) < 40
    with pytest.raises(Conflict, match="limit of 30 steps"):
        await host.send(Pause)
    await host.send(End)
    assert (await host.send(Rematch)).rematch
    with pytest.raises(Conflict, match="limit of 30 steps"):
        await host.send(Rematch)


async def test_late_in_a_long_log_no_request_goes_through_all_of_it(house, monkeypatch):
    monkeypatch.setattr(presenting, "LONGEST_STORY", 50)
    host = await house.open(ANA, BEN)
    answers = [await host.send(kind, id=f"{n}") for n, kind in enumerate([Pause, Resume] * 200)]
    steps, after = [], Snapshot.after
    monkeypatch.setattr(Snapshot, "after", lambda *call: steps.append(1) or after(*call))

    await host.send(Act, seen=401, seat=0, action="roll")
    assert len(steps) == 1
    for number in (0, 30, 31, 32, 398):
        steps.clear()
        assert await host.send(Pause, id=f"{number}") == answers[number]
        assert len(steps) < BOOKMARK_EVERY
    steps.clear()
    with host.table.watch(None, (seen := []).append):
        assert [line.key for line in seen[0].story[:50]] == [
            "resumed",
            *["paused", "resumed"] * 24,
            "rolled",
        ]
    assert len(steps) < 50 + BOOKMARK_EVERY
