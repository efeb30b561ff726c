import pytest

from spacetable.table.protocol import AssignSeat, Pause, Resume
from tests.support import mars
from tests.support.tables import ANA, BOT

pytestmark = pytest.mark.anyio

PAUSE = {"bot_pause_ms": 1000}


async def test_a_bot_pauses_before_each_move(harness):
    host = await harness.open(BOT, ANA, settings=PAUSE)
    for seq in (1, 2):
        await harness.clock.advance(999)
        assert host.sees.seq == seq
        await harness.clock.advance(1)
        assert host.sees.seq == seq + 1


async def test_bots_play_a_whole_game_by_themselves(harness):
    host = await harness.open(BOT, BOT, BOT)
    await harness.clock.advance(3_600_000)
    assert host.sees.outcome.reason == "five_cards"


async def test_a_bot_waits_out_a_pause(harness):
    host = await harness.open(BOT, ANA, settings=PAUSE)
    await host.send(Pause)
    await harness.clock.advance(60_000)
    assert not (await host.send(Resume)).view.rolled
    await harness.clock.advance(1000)
    assert host.sees.view.rolled


async def test_a_bot_does_not_move_for_a_seat_that_was_taken_from_it(harness):
    host = await harness.open(BOT, ANA, settings=PAUSE)
    await harness.clock.advance(500)
    await host.send(AssignSeat, seat=0, here=True)
    await harness.clock.advance(60_000)
    assert [offer.action for offer in host.sees.offers] == ["roll"]


async def test_a_bot_goes_on_after_a_restart_in_its_turn(harness):
    host = await harness.open(BOT, ANA, settings=PAUSE)
    await harness.clock.advance(1500)
    await harness.restart(host)
    await harness.clock.advance(60_000)
    assert host.sees.actors == (1,)


async def test_a_bot_tries_again_when_the_store_is_back(harness):
    host = await harness.open(BOT, ANA, settings=PAUSE)
    harness.store.fails = "before"
    await harness.clock.advance(10_000)
    assert host.sees.seq == 1
    harness.store.fails = None
    await harness.clock.advance(60_000)
    assert host.sees.actors == (1,)


async def test_a_bot_leaves_time_to_read_a_card(harness):
    drawn = mars.position().play("move e", "tile utopia").draw()
    host = await harness.open_at(drawn, BOT, **PAUSE)
    await harness.clock.advance(4999)
    assert host.sees.seq == 1
    await harness.clock.advance(1)
    assert host.sees.seq == 2
