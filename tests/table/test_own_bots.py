"""Users' bots at a table. Here they have no processes, which tests/server covers."""

import asyncio
from dataclasses import replace

import pytest

from spacetable import SetupError, bot, replay
from spacetable.engine import say
from spacetable.table.protocol import AssignSeat, End, Pause, Rematch, Resume
from spacetable.table.services import BotFailed, Decision
from tests.support.fakes import settle
from tests.support.tables import ANA, BEN, BOT

pytestmark = pytest.mark.anyio

ADA = {"bot": "Ada"}
HOUR_MS = 3_600_000


class FakeBot:
    def __init__(self):
        self.fault = None
        self.action = None
        self.may_answer = asyncio.Event()
        self.may_answer.set()
        self.players = []

    def suits(self, game):
        return game != "mars"

    def sit(self, setup, seat, seed):
        self.players.append(FakePlayer(self, bot("steady", setup.restored(), seed), seat))
        return self.players[-1]


class FakePlayer:
    def __init__(self, source, steady, seat):
        self.source, self.steady, self.seat = source, steady, seat
        self.has_left = False

    async def choose(self, position):
        await self.source.may_answer.wait()
        if self.source.fault:
            raise BotFailed(self.source.fault, say("the_file"), "a secret cause")
        action = self.source.action or self.steady.choose(position.restored()[1], self.seat)
        return Decision(action, 300)

    def leave(self):
        self.has_left = True


@pytest.fixture
async def ada(harness):
    await restart_with(harness, {"Ada": (ada := FakeBot())})
    return ada


async def restart_with(harness, own_bots, *visitors):
    harness.services = replace(harness.services, own_bots=own_bots)
    await harness.restart(*visitors)


def story(host):
    news = []
    with host.table.watch(host.token, news.append):
        return [line.message for line in news[0].story]


def bots_of(host):
    return [seat.bot for seat in host.sees.seats]


@pytest.mark.parametrize("game", ["sos", "star-count"])
async def test_one_player_is_made_for_each_seat_and_leaves_at_the_end(harness, ada, game):
    host = await harness.open(ADA, ADA, game=game)
    await harness.clock.advance(HOUR_MS)
    assert host.sees.status == "over"
    assert [(seat.name, seat.bot) for seat in host.sees.seats] == [("Ada", "Ada"), ("Ada 2", "Ada")]
    assert sorted((one.seat, one.has_left) for one in ada.players) == [(0, True), (1, True)]
    assert replay(host.table.record(None)).state.outcome == host.sees.outcome


@pytest.mark.parametrize("game", ["sos", "star-count"])
async def test_a_built_in_bot_replaces_one_that_fails_until_the_rematch(harness, ada, game, caplog):
    ada.fault = "slow"
    host = await harness.open(ADA, ADA, game=game)
    await harness.clock.advance(5000)
    await harness.restart(host)
    assert bots_of(host)[0] == "steady"
    assert "Ada took too long, so Bolt plays in its place." in story(host)
    assert "a secret cause" in caplog.text
    assert "a secret cause" not in str(harness.store.tables)
    await harness.clock.advance(HOUR_MS)
    assert host.sees.status == "over"
    ada.fault = None
    again = await harness.visit((await host.send(Rematch)).rematch, host.token)
    assert bots_of(again) == ["Ada", "Ada"]


async def test_the_table_checks_the_move_itself(harness, ada):
    ada.action = "win at once"
    host = await harness.open(ADA, ANA)
    await settle()
    assert "Ada tried a move that is not allowed, so Bolt plays in its place." in story(host)


async def test_a_failure_counts_although_the_race_has_moved_on(harness, ada):
    ada.may_answer.clear()
    host = await harness.open(ADA, BOT, game="star-count")
    await settle()
    await host.send(Pause)
    ada.fault = "failed"
    ada.may_answer.set()
    await settle()
    assert bots_of(host) == ["steady", "steady"]
    await host.send(Resume)


async def test_a_person_keeps_her_name_through_both_bots(harness, ada):
    ada.fault = "failed"
    host = await harness.open(ANA, BEN)
    await host.send(AssignSeat, seat=0, bot="Ada")
    await settle()
    assert "Ada has stopped working, so Bolt plays in its place." in story(host)
    assert host.sees.seats[0].name == "Ana"
    await host.send(AssignSeat, seat=0, bot="gentle")
    await host.send(End)
    again = await harness.visit((await host.send(Rematch)).rematch, host.token)
    assert bots_of(again) == ["gentle", None]


async def test_the_next_robot_in_a_seat_does_not_wait_for_one_that_stalls(harness, ada):
    ada.may_answer.clear()
    host = await harness.open(ADA, ANA)
    await settle()
    await host.send(AssignSeat, seat=0, bot="gentle")
    await harness.clock.advance(60_000)
    assert host.sees.actors == (1,)
    assert ada.players[0].has_left


@pytest.mark.parametrize("game", ["sos", "star-count"])
async def test_a_server_that_lacks_the_bot_says_so_and_goes_on(harness, ada, game):
    ada.may_answer.clear()
    host = await harness.open(ADA, BOT, game=game)
    await settle()
    await restart_with(harness, {}, host)
    assert ada.players[0].has_left
    await harness.clock.advance(5000)
    assert "Ada is not here today, so Bolt 2 plays in its place." in story(host)
    await harness.clock.advance(HOUR_MS)
    assert host.sees.status == "over"
    again = await harness.visit((await host.send(Rematch)).rematch, host.token)
    assert bots_of(again) == ["steady", "steady"]


async def test_only_the_hosts_own_names_are_taken(harness, ada):
    host = await harness.open(ANA, ADA)
    with pytest.raises(SetupError, match="Ada"):
        await host.send(AssignSeat, seat=1, bot="os:system")
    await host.send(End)
    with pytest.raises(SetupError):
        await host.send(Rematch, bot="os:system")
    with pytest.raises(SetupError):
        await harness.open(ADA, game="mars")
