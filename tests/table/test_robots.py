import pytest

from spacetable.table.protocol import AssignSeat, Pause, Resume
from tests.support import mars
from tests.support.house import ANA, BOT

pytestmark = pytest.mark.anyio

PAUSE = {"bot_pause_ms": 1000}


async def test_a_bot_pauses_before_each_move(house):
    host = await house.open(BOT, ANA, settings=PAUSE)
    for seq in (1, 2):
        await house.clock.advance(999)
        assert host.sees.seq == seq
        await house.clock.advance(1)
        assert host.sees.seq == seq + 1


async def test_bots_play_a_whole_game_by_themselves(house):
    host = await house.open(BOT, BOT, BOT)
    await house.clock.advance(3_600_000)
    assert host.sees.outcome.reason == "five_cards"


async def test_a_bot_waits_out_a_pause(house):
    host = await house.open(BOT, ANA, settings=PAUSE)
    await host.send(Pause)
    await house.clock.advance(60_000)
    assert not (await host.send(Resume)).view.rolled
    await house.clock.advance(1000)
    assert host.sees.view.rolled


async def test_a_bot_does_not_move_for_a_seat_that_was_taken_from_it(house):
    host = await house.open(BOT, ANA, settings=PAUSE)
    await house.clock.advance(500)
    await host.send(AssignSeat, seat=0, here=True)
    await house.clock.advance(60_000)
    assert [offer.action for offer in host.sees.offers] == ["roll"]


async def test_a_bot_goes_on_after_a_restart_in_its_turn(house):
    host = await house.open(BOT, ANA, settings=PAUSE)
    await house.clock.advance(1500)
    await house.restart(host)
    await house.clock.advance(60_000)
    assert host.sees.actors == (1,)


async def test_a_bot_tries_again_when_the_store_is_back(house):
    host = await house.open(BOT, ANA, settings=PAUSE)
    house.store.fails = "before"
    await house.clock.advance(10_000)
    assert host.sees.seq == 1
    house.store.fails = None
    await house.clock.advance(60_000)
    assert host.sees.actors == (1,)


async def test_a_bot_leaves_time_to_read_a_card(house):
    drawn = mars.position().play("move e", "tile utopia").draw()
    host = await house.open_at(drawn, BOT, **PAUSE)
    await house.clock.advance(4999)
    assert host.sees.seq == 1
    await house.clock.advance(1)
    assert host.sees.seq == 2
