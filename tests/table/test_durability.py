import asyncio

import pytest

from spacetable.app import Call, LiveSession, Refusal
from spacetable.table.protocol import Update
from spacetable.table.refusals import Damaged
from spacetable.table.services import StoreError
from tests.support.fakes import settle
from tests.support.sos import pack
from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.anyio


async def test_nobody_hears_of_a_move_until_it_is_stored(harness):
    host = await harness.open(ANA, BEN)
    seen = []
    harness.store.gate.clear()
    with host.table.watch(None, seen.append):
        answer = asyncio.create_task(host.act("roll"))
        await settle()
        assert (answer.done(), len(seen), host.sees.seq) == (False, 1, 1)
        harness.store.gate.set()
        assert (await answer).seq == seen[1].seq == 2


async def test_a_caller_who_hangs_up_cannot_part_the_table_from_the_store(harness):
    host = await harness.open(ANA, BEN)
    harness.store.gate.clear()
    answer = asyncio.create_task(host.act("roll"))
    await settle()
    answer.cancel()
    harness.store.gate.set()
    await settle()
    assert host.sees.seq == len(harness.store.tables[host.code].entries) == 2


async def test_a_move_that_cannot_be_stored_changes_nothing_and_can_be_sent_again(harness):
    host = await harness.open(ANA, BEN)
    before = host.sees
    harness.store.fails = "before"
    with pytest.raises(StoreError):
        await host.act("roll", id="a")
    assert host.sees == before
    harness.store.fails = None
    assert (await host.act("roll", id="a")).seq == 2


async def test_a_move_that_was_stored_although_the_store_failed_counts_once(harness):
    host = await harness.open(ANA, BEN)
    harness.store.fails = "after"
    with pytest.raises(StoreError):
        await host.act("roll", id="a")
    harness.store.fails = None
    assert (await host.act("roll", id="a")).view.rolled
    assert len(harness.store.tables[host.code].entries) == 2


async def test_such_a_move_is_answered_when_a_live_session_sends_it_again(harness):
    host, news = await harness.open(ANA, BEN), []
    with LiveSession.open(Call(None, host.token), host.table, news.append) as session:
        for harness.store.fails in ("after", None):
            session.receive(b'{"id": "a", "seen": 1, "seat": 0, "action": "roll"}')
            await settle()
    answers = [(type(one), getattr(one, "seq", None)) for one in news if one.id == "a"]
    assert answers == [(Refusal, None), (Update, 2)]


async def test_a_table_is_the_same_after_a_restart_at_every_step(harness):
    host = await harness.open(ANA, BEN, content=pack(faces=["comet3", "hole1"]))
    for _ in range(25):
        await host.act()
        before = host.sees
        await harness.restart(host)
        assert host.sees == before


async def test_requests_that_race_to_load_a_table_get_the_same_one(harness):
    host = await harness.open(ANA, BEN)
    await harness.restart()
    first, second = await asyncio.gather(
        harness.registry.table(host.code), harness.registry.table(host.code)
    )
    assert first is second


@pytest.mark.parametrize(
    "damage",
    [
        "{",
        '{"ms":0,"change":{"type":"moved","moves":[[1,"roll"]]}}',
        '{"ms":0,"change":{"type":"moved","moves":[]}}',
        '{"ms":0,"change":{"type":"rewound"}}',
        '{"ms":0,"change":{"type":"seated","seat":9,"occupant":{"bot":"random"}}}',
    ],
)
async def test_a_damaged_table_says_where_and_harms_no_other(harness, damage):
    damaged, sound = await harness.open(ANA, BEN), await harness.open(ANA, BEN)
    harness.store.tables[damaged.code].entries.append(damage)
    await harness.restart(sound)
    with pytest.raises(Damaged, match="entry 2 of its log"):
        await harness.registry.table(damaged.code)
    assert (await sound.act("roll")).seq == 2
