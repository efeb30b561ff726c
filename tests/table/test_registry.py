"""Tables coming into memory and leaving it, and how much one may hold."""

import asyncio
from dataclasses import replace

import pytest

from spacetable.table import TableRegistry, updates
from spacetable.table.history import CHECKPOINT_EVERY
from spacetable.table.protocol import Act, End, Pause, Rematch, Resume
from spacetable.table.refusals import Busy, Conflict, TableLeft
from spacetable.table.registry import HOUSEKEEPING_MS
from spacetable.table.services import Capacity
from spacetable.table.snapshot import Snapshot
from tests.support.fakes import settle
from tests.support.tables import ANA, BEN, BOT

pytestmark = pytest.mark.anyio


@pytest.fixture
async def holding(harness):
    """Gives the harness a capacity, and keeps it."""
    chores = []

    def hold(**capacity):
        harness.services = replace(harness.services, capacity=Capacity(**capacity))
        harness.registry = TableRegistry(harness.services)
        chores.append(asyncio.create_task(harness.registry.run_housekeeping()))

    yield hold
    for chore in chores:
        chore.cancel()


async def test_a_table_that_another_process_has_taken_commits_nothing_more(harness):
    host = await harness.open(ANA, BEN)
    harness.store.leased.clear()
    with pytest.raises(TableLeft):
        await host.act("roll")
    assert (host.table.closed.is_set(), len(harness.store.tables[host.code].entries)) == (True, 1)
    assert (await (await harness.visit(host.code, host.token)).act("roll")).seq == 2


@pytest.mark.parametrize("game", ["sos", "star-count"])
async def test_its_bots_stop(harness, game):
    host = await harness.open(BOT, BOT, game=game)
    harness.store.leased.clear()
    await harness.clock.advance(10_000)
    harness.store.leased.add(host.code)
    await harness.clock.advance(10_000)
    assert len(harness.store.tables[host.code].entries) == 1


async def test_its_watchers_are_let_go_but_not_for_a_store_that_is_away(harness, holding):
    holding()
    host = await harness.open(ANA, BEN)
    with host.table.watch(None, lambda _: None):
        harness.store.fails = "before"
        await harness.clock.advance(3 * HOUSEKEEPING_MS)
        assert await harness.registry.table(host.code) is host.table
        harness.store.fails = None
        harness.store.leased.clear()
        await harness.clock.advance(HOUSEKEEPING_MS)
        assert (host.table.closed.is_set(), len(harness.registry)) == (True, 0)


async def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(harness, holding):
    holding(idle_seconds=10)
    idle, watched, asked = [await harness.open(ANA, BEN) for _ in range(3)]
    before = (await idle.act("roll")).view
    with watched.table.watch(None, lambda _: None):
        await harness.clock.advance(9000)
        await harness.registry.table(asked.code)
        await harness.clock.advance(2000)
        assert [one.table.closed.is_set() for one in (idle, watched, asked)] == [True, False, False]
    assert (await harness.visit(idle.code, idle.token)).sees.view == before
    await harness.clock.advance(11_000)
    assert len(harness.registry) == 0


async def test_a_finished_table_leaves_sooner(harness, holding):
    holding()
    playing, finished = [await harness.open(ANA, BEN) for _ in range(2)]
    await finished.table.submit(finished.token, End("end"))
    await harness.clock.advance(11_000)
    assert [one.table.closed.is_set() for one in (playing, finished)] == [False, True]


async def test_a_table_that_is_asked_for_as_it_leaves_has_its_last_move(harness):
    host = await harness.open(ANA, BEN)
    harness.store.gate.clear()
    rolling = asyncio.create_task(host.act("roll"))
    await settle()
    leaving = asyncio.create_task(harness.registry.unload(host.code))
    returning = asyncio.create_task(harness.visit(host.code))
    await settle()
    harness.store.gate.set()
    await asyncio.gather(rolling, leaving)
    assert ((await returning).sees.seq, len(harness.registry)) == (2, 1)


async def test_a_full_hall_makes_room_unless_every_table_is_watched(harness, holding):
    holding(tables=2)
    first, second = await harness.open(ANA, BEN), await harness.open(ANA, BEN)
    with first.table.watch(None, lambda _: None):
        third = await harness.open(ANA, BEN)
        assert (first.table.closed.is_set(), second.table.closed.is_set()) == (False, True)
        with third.table.watch(None, lambda _: None), pytest.raises(Busy, match="2 tables"):
            await harness.registry.table(second.code)


@pytest.mark.parametrize("game", ["sos", "star-count"])
async def test_a_game_at_the_limit_of_steps_stops_and_can_be_ended_and_followed(
    harness, holding, game
):
    holding(steps=30)
    host = await harness.open(BOT, BOT, game=game, settings={"bot_pause_ms": 100})
    await harness.clock.advance(20_000)
    assert 30 <= len(host.table.record(None).moves) < 40
    with pytest.raises(Conflict, match="limit of 30 steps"):
        await host.send(Pause)
    await host.send(End)
    assert (await host.send(Rematch)).rematch
    with pytest.raises(Conflict, match="limit of 30 steps"):
        await host.send(Rematch)


async def test_late_in_a_long_log_no_request_goes_through_all_of_it(harness, monkeypatch):
    monkeypatch.setattr(updates, "LONGEST_STORY", 50)
    host = await harness.open(ANA, BEN)
    answers = [await host.send(kind, id=f"{n}") for n, kind in enumerate([Pause, Resume] * 200)]
    steps, after = [], Snapshot.after
    monkeypatch.setattr(Snapshot, "after", lambda *call: steps.append(1) or after(*call))

    await host.send(Act, seen=401, seat=0, action="roll")
    assert len(steps) == 1
    for number in (0, 30, 31, 32, 398):
        steps.clear()
        assert await host.send(Pause, id=f"{number}") == answers[number]
        assert len(steps) < CHECKPOINT_EVERY
    steps.clear()
    with host.table.watch(None, (seen := []).append):
        assert [line.key for line in seen[0].story[:50]] == [
            "resumed",
            *["paused", "resumed"] * 24,
            "rolled",
        ]
    assert len(steps) < 50 + CHECKPOINT_EVERY
