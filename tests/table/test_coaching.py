"""Who may have a hint, and tables that go on from another game."""

import asyncio

import msgspec
import pytest

from spacetable import IllegalAction, SetupError
from spacetable.engine import Move
from spacetable.table.protocol import End, NewSeats, Pause, Rematch, Resume, SwitchHints
from spacetable.table.refusals import Conflict, Forbidden, Malformed, Unauthorized
from tests.support import games, sos
from tests.support.dice import Race
from tests.support.tables import ANA, BEN, OPEN

pytestmark = pytest.mark.anyio


def hint_for(visitor, seat=0):
    return visitor.table.position_to_hint_at(visitor.token, seat)


async def go_on(harness, game, moves, *seats):
    request = msgspec.convert({"seats": seats}, NewSeats)
    created = await harness.registry.open(game, request, earlier=moves)
    return await harness.visit(created.code, created.token)


async def test_a_hint_is_only_for_the_holder_of_a_seat_that_is_due(harness):
    host = await harness.open(ANA, OPEN)
    guest = await host.guest("Ben")
    assert hint_for(host).restored()[1].actors == (0,)
    watcher = await harness.visit(host.code)
    for visitor, seat, refusal in [
        (guest, 0, Forbidden),
        (guest, 1, IllegalAction),
        (watcher, 0, Unauthorized),
        (host, 7, Malformed),
    ]:
        with pytest.raises(refusal):
            hint_for(visitor, seat)
    await host.send(Pause)
    with pytest.raises(Conflict):
        hint_for(host)


async def test_the_host_alone_switches_hints_and_that_outlasts_a_restart_and_a_rematch(harness):
    host = await harness.open(ANA, OPEN)
    guest = await host.guest("Ben")
    with pytest.raises(Forbidden, match="Only the host"):
        await guest.send(SwitchHints, on=False)
    await host.send(SwitchHints, on=False)
    await harness.restart(host, guest)
    assert guest.sees.hints is False
    with pytest.raises(Forbidden, match="switched hints off"):
        hint_for(host)
    await host.send(End)
    again = await harness.visit((await host.send(Rematch)).rematch, host.token)
    assert again.sees.hints is False
    await again.send(SwitchHints, on=True)
    assert hint_for(again).restored()[1].actors == (0,)


async def test_a_table_can_be_opened_without_hints_and_emotions_never_has_them(harness):
    assert (await harness.open(ANA, BEN, hints=False)).sees.hints is False
    lesson = await harness.open(ANA, game="emotions")
    assert lesson.sees.hints is None
    with pytest.raises(SetupError, match="no hints"):
        await lesson.send(SwitchHints, on=True)


async def test_a_hint_does_not_tell_a_runner_what_lies_in_the_other_room(harness):
    race = Race("space-race", variant="dash", strides=0).do(0, "start").score(0, 3)
    host = await harness.open_at(race, ANA, BEN)
    await host.table.claim(None, (await host.table.invite(host.token, "station")).secret)
    with pytest.raises(Forbidden, match="other room"):
        hint_for(host)


async def test_play_goes_on_with_fresh_dice_and_the_record_keeps_the_old_times(harness):
    start = sos.position("roll")
    moves = [Move(*move, 1000 * step) for step, move in enumerate(start.moves)]
    tables = [await go_on(harness, start.game, moves, ANA, BEN) for _ in range(12)]
    assert len({table.sees.view.face for table in tables}) > 2
    host = tables[0]
    await harness.clock.advance(500)
    await host.act()
    await harness.restart(host)
    record = host.table.record(host.token)
    assert record.moves[:11] == tuple(moves)
    assert [move.ms for move in record.moves[11:13]] == [10_000, 10_500]
    story = []
    with host.table.watch(None, story.append):
        assert story[0].story[0].key == "played_on"


async def test_a_race_goes_on_only_after_a_countdown(harness):
    race = games.pair_of_fives()
    host = await go_on(harness, race.game, [Move(*move) for move in race.moves], ANA, BEN)
    assert (host.sees.status, host.sees.view.cups[0].dice) == ("paused", (5, 5, 1, 2))
    resuming = asyncio.create_task(host.send(Resume))
    await harness.clock.advance(2000)
    assert (await resuming).status == "playing"
    throwing = asyncio.create_task(host.act("roll 34"))
    await harness.clock.advance(600)
    assert (await throwing).view.cups[0].dice[:2] == (5, 5)


async def test_play_cannot_go_on_with_another_number_of_seats(harness):
    with pytest.raises(Malformed, match="for 2 players"):
        await go_on(harness, sos.position().game, [], ANA, BEN, OPEN)
