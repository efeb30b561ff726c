"""Time at a race, on a fake clock. A throw tumbles for 600 ms."""

import asyncio
from contextlib import ExitStack
from itertools import count
from random import Random

import pytest

from spacetable import SpacetableError
from spacetable.table.log import Handicap
from spacetable.table.protocol import (
    Act,
    Countdown,
    Dismiss,
    LockedOut,
    Pause,
    PhotoFinish,
    Probe,
    Resume,
    SetHandicap,
    Throwing,
    Withdrawn,
)
from spacetable.table.refusals import Malformed
from tests.support.dice import Race
from tests.support.fakes import settle
from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.anyio

ALL = "roll 1234"
ids = count()


def begun(game="space-race", players=2, **options):
    return Race(game, players, **options).do(0, "start")


def called(players=2, **options):
    return begun(players=players, **options).score(0, 6)


class Track:
    """A table, with all its seats on one token, and what a watcher has heard."""

    def __init__(self, host, sockets):
        self.host = host
        self.sockets = sockets
        self.wait = host.harness.clock.advance
        self.heard = []
        sockets.enter_context(host.table.watch(None, self.heard.append))

    @property
    def view(self):
        return self.host.sees.view

    def send(self, seat, action, lag_ms=0, seen=None, request=None, token=None):
        """Returns a task whose result is "ok" or the refusal's key."""
        command = Act(request or next(ids), seen or self.host.sees.seq, seat, action)

        async def outcome():
            try:
                await self.host.table.submit(token or self.host.token, command, lag_ms)
            except SpacetableError as error:
                return error.sentence.key
            return "ok"

        return asyncio.create_task(outcome())

    async def do(self, seat, action, wait_ms=1, **how):
        sent = self.send(seat, action, **how)
        await self.wait(wait_ms)
        return sent.result()

    async def connect(self, round_trip_ms):
        """Open a socket, and answer its first probe after this long."""
        probes = []
        lag = self.sockets.enter_context(self.host.table.watch(self.host.token, probes.append)).lag
        await self.wait(round_trip_ms)
        lag.echo(next(news.number for news in probes if isinstance(news, Probe)))
        return lag


@pytest.fixture
async def at(harness):
    with ExitStack() as sockets:

        async def at(race, **settings):
            seats = [ANA, BEN, {"name": "Cy"}, {"name": "Di"}][: race.game.players]
            return Track(await harness.open_at(race, *seats, **settings), sockets)

        yield at


class TestThrows:
    async def test_a_round_opens_after_a_countdown_that_only_one_seat_starts(self, at):
        track = await at(Race("space-race"))
        start = track.send(0, "start")
        assert await track.do(1, "start") == "overtaken"
        assert await track.do(1, ALL, wait_ms=1998) == "not_racing"
        assert (track.heard[1:], start.done()) == ([Countdown(2000)], False)
        await track.wait(1)
        assert (start.result(), track.view.is_racing) == ("ok", True)

    async def test_a_throw_is_held_while_it_tumbles_and_lands_with_its_dice_in_one_commit(self, at):
        track = await at(begun())
        throw = track.send(0, ALL)
        await track.wait(599)
        assert (track.heard[1:], throw.done()) == ([Throwing(0, ALL, 600)], False)
        await track.wait(1)
        assert (throw.result(), track.host.sees.seq) == ("ok", 2)
        assert 0 not in track.view.cups[0].dice

    @pytest.mark.parametrize(("lag_ms", "held_ms"), [(200, 400), (250, 350), (5000, 350)])
    async def test_lag_shortens_the_tumble_up_to_a_cap(self, at, lag_ms, held_ms):
        track = await at(begun())
        throw = track.send(0, ALL, lag_ms)
        await track.wait(held_ms - 1)
        assert not throw.done()
        await track.wait(1)
        assert throw.result() == "ok"

    async def test_lag_is_the_tables_own_measure_and_a_made_up_echo_adds_nothing(self, at):
        track = await at(begun())
        lag = await track.connect(round_trip_ms=120)
        await track.wait(100)
        for number in (0, 0, 99):
            lag.echo(number)
        assert lag.ms == 120

    async def test_a_seat_may_have_its_own_tumble(self, at):
        track = await at(begun())
        await track.host.send(SetHandicap, seat=1, handicap=Handicap(tumble_ms=1500))
        child, parent = track.send(0, ALL), track.send(1, ALL)
        await track.wait(1499)
        assert (child.done(), parent.done()) == (True, False)
        await track.wait(1)
        assert parent.result() == "ok"

    async def test_four_seats_throwing_at_once_lose_no_throw(self, at):
        track = await at(begun(players=4))
        for _ in range(10):
            throws = [track.send(seat, ALL) for seat in range(4)]
            await track.wait(600)
            assert [throw.result() for throw in throws] == ["ok"] * 4
        assert track.host.sees.seq == 41

    async def test_a_seat_has_one_throw_in_the_air_and_must_have_seen_its_last(self, at):
        track = await at(begun())
        track.send(0, ALL)
        assert await track.do(0, ALL, wait_ms=600) == "dice_in_the_air"
        assert await track.do(0, ALL, seen=1) == "stale"
        assert await track.do(1, ALL, seen=1, wait_ms=600) == "ok"

    async def test_a_throw_that_is_sent_again_in_the_air_lands_once(self, at):
        track = await at(begun())
        first = track.send(0, ALL, request="a")
        await track.wait(300)
        assert await track.do(0, ALL, request="a", wait_ms=300) == first.result() == "ok"
        assert track.host.sees.seq == 2

    async def test_a_throw_overtaken_by_a_call_is_withdrawn_without_penalty(self, at):
        track = await at(begun().throw(0, 6666))
        throw = track.send(1, ALL)
        await track.do(0, "call")
        assert (throw.result(), track.view.cups[1].dice) == ("overtaken", (0, 0, 0, 0))
        assert track.heard[-1] == Withdrawn(1)
        assert await track.do(1, "grab") == "ok"

    @pytest.mark.parametrize("game", ["star-count", "rocket-roll"])
    async def test_the_throw_after_ones_own_call_need_not_wait_for_the_answer(self, at, game):
        track = await at(begun(game).throw(0, 6666), tumble_ms=0)
        await track.connect(round_trip_ms=200)
        call, throw = track.send(0, "call", seen=1), track.send(0, ALL, seen=1)
        await track.wait(201)
        assert (call.result(), throw.result()) == ("ok", "ok")


class TestOldRounds:
    async def test_a_throw_or_grab_from_the_last_round_never_counts(self, at):
        track = await at(called(), countdown_ms=0)
        await track.do(0, "grab")
        await track.do(0, "start")
        assert await track.do(1, ALL, seen=1, wait_ms=600) == "overtaken"
        while not track.host.table.snapshot.state.four_of(0):
            best = track.view.cups[0].best
            dice = "".join(str(place + 1) for place in range(4) if place not in best)
            await track.do(0, f"roll {dice}", wait_ms=600)
        await track.do(0, "call")
        assert await track.do(1, "grab", seen=1) == "overtaken"
        assert track.view.tokens == 1

    async def test_a_throw_still_in_the_air_when_the_next_round_opens_never_lands(self, at):
        track = await at(Race("flip-out").do(0, "flip").do(None, "token 2").throw(0, 2222))
        throw = track.send(1, ALL)
        await track.do(0, "call")
        await track.do(0, "flip", wait_ms=600)
        assert (throw.result(), track.view.cups[1].dice) == ("overtaken", (0, 0, 0, 0))


class TestContests:
    @pytest.mark.parametrize(("later_ms", "winner", "margin_ms"), [(170, 1, 10), (190, 0, 10)])
    async def test_the_earlier_grab_wins_once_lag_is_refunded_and_shows_its_margin(
        self, at, later_ms, winner, margin_ms
    ):
        track = await at(called())
        await track.connect(round_trip_ms=200)
        grabs = [track.send(0, "grab", lag_ms=20)]
        await track.wait(later_ms)
        grabs.append(track.send(1, "grab", lag_ms=200, seen=1))
        await track.wait(200)
        assert (grabs[winner].result(), grabs[1 - winner].result()) == ("ok", "overtaken")
        assert track.heard[-1] == PhotoFinish("grab", winner, 1 - winner, margin_ms)

    async def test_the_finish_that_decides_the_game_shows_its_margin_too(self, at):
        track = await at(begun("star-count").score(0, *range(1, 7)).score(1, *range(1, 7)))
        await track.do(0, "done", wait_ms=40)
        assert await track.do(1, "done", seen=1) == "overtaken"
        assert track.heard[-1] == PhotoFinish("done", 0, 1, 40)
        assert await track.do(1, ALL) == "game_over"

    async def test_a_grab_is_held_just_until_no_rival_could_be_earlier(self, at):
        track = await at(called())
        await track.connect(round_trip_ms=200)
        grab = track.send(0, "grab", lag_ms=20)
        await track.wait(180)
        assert not grab.done()
        await track.wait(1)
        assert grab.result() == "ok"

    async def test_exact_ties_go_by_lot_and_not_by_seat_or_arrival(self, at):
        losers = []
        for _ in range(60):
            track = await at(called())
            track.send(0, "grab")
            await track.do(1, "grab")
            losers.append(track.view.loser)
        assert 20 <= losers.count(0) <= 40

    async def test_calls_for_the_last_token_of_a_number_are_contested_with_no_penalty(self, at):
        track = await at(begun("rocket-roll").score(0, 5).throw(0, 5555).throw(1, 5555))
        await track.connect(round_trip_ms=200)
        calls = [track.send(0, "call"), track.send(1, "call", lag_ms=200)]
        await track.wait(201)
        assert [call.result() for call in calls] == ["overtaken", "ok"]
        assert await track.do(0, ALL, wait_ms=600) == "ok"

    async def test_a_parents_reach_handicap_lets_a_slower_child_take_the_token(self, at):
        track = await at(called())
        await track.host.send(SetHandicap, seat=1, handicap=Handicap(reach_ms=500))
        parent = track.send(1, "grab")
        await track.wait(450)
        assert (await track.do(0, "grab", wait_ms=100), parent.result()) == ("ok", "overtaken")

    async def test_a_seat_may_grab_while_its_dice_are_in_the_air(self, at):
        track = await at(begun(players=3, variant="silent").throw(0, 6666).do(0, "grab"))
        track.send(1, ALL)
        assert await track.do(1, "grab") == "ok"

    async def test_strides_and_the_grab_after_them_need_not_wait_for_answers(self, at):
        track = await at(called(variant="dash", strides=3))
        sent = [track.send(1, action, seen=1) for action in ["stride"] * 3 + ["grab"]]
        await track.wait(1)
        assert [each.result() for each in sent] == ["ok"] * 4


class TestFalseStarts:
    @pytest.mark.parametrize("action", ["call", "grab"])
    async def test_a_claim_with_no_right_locks_that_seat_out_for_a_second(self, at, action):
        track = await at(begun())
        assert await track.do(0, action, wait_ms=999) == "false_start"
        assert track.heard[1:] == [LockedOut(0, 1000)]
        rival = track.send(1, ALL)
        assert await track.do(0, ALL) == "locked_out"
        assert await track.do(0, ALL, wait_ms=600) == rival.result() == "ok"

    async def test_a_grab_must_have_seen_the_contest_open(self, at):
        track = await at(begun().throw(0, 6666))
        await track.do(0, "call")
        assert await track.do(1, "grab", seen=1) == "false_start"

    async def test_dice_that_have_been_thrown_again_cannot_be_called(self, at):
        track = await at(begun().throw(0, 6666))
        track.send(0, ALL)
        assert await track.do(0, "call") == "false_start"

    async def test_a_hand_already_on_its_way_to_a_token_that_has_just_gone_is_forgiven(self, at):
        track = await at(begun("rocket-roll").score(0, 5).throw(0, 5555).throw(1, 5555))
        await track.do(1, "call", wait_ms=300)
        assert await track.do(0, "call", wait_ms=1000) == "overtaken"
        assert await track.do(0, "call") == "false_start"

    @pytest.mark.parametrize("lag_ms", [20, 200])
    async def test_that_forgiveness_is_as_long_on_a_slow_line(self, at, lag_ms):
        track = await at(begun("rocket-roll").score(0, 5).throw(0, 5555).throw(1, 5555))
        await track.do(1, "call", wait_ms=550 + lag_ms)
        assert await track.do(0, "call", lag_ms=lag_ms) == "overtaken"

    async def test_calling_again_or_grabbing_again_gains_nothing_and_costs_nothing(self, at):
        track = await at(called(players=3))
        await track.do(1, "grab", wait_ms=1000)
        assert await track.do(1, "grab") == await track.do(0, "call") == "overtaken"
        assert await track.do(0, "grab") == "ok"

    async def test_mashing_grab_does_worse_than_waiting(self, at):
        """Seat 1 presses every 50 ms. Seat 2 waits for the call, and takes 300 to 900 ms."""
        random = Random(1)
        for _ in range(10):
            track = await at(begun(players=3).throw(0, 6666))
            call_ms = random.randrange(100, 1500, 50)
            waiter_ms = call_ms + random.randrange(300, 901, 50)
            plan = {call_ms: (0, "call"), call_ms + 250: (0, "grab"), waiter_ms: (2, "grab")}
            for ms in range(0, waiter_ms + 50, 50):
                track.send(1, "grab")
                await settle()
                if ms in plan:
                    track.send(*plan[ms])
                await track.wait(50)
            assert track.view.loser == 1


class TestInterruptions:
    async def test_a_pause_withdraws_what_is_in_the_air_and_play_resumes_on_a_countdown(self, at):
        track = await at(begun())
        throw = track.send(0, ALL)
        await settle()
        await track.host.send(Pause)
        resuming = asyncio.create_task(track.host.send(Resume))
        await track.wait(1999)
        assert (throw.result(), track.host.sees.status) == ("overtaken", "paused")
        await track.wait(1)
        assert resuming.result().status == "playing"

    async def test_a_restart_in_mid_race_resumes_and_a_lost_throw_can_be_sent_again(
        self, harness, at
    ):
        track = await at(begun(players=3, variant="silent").throw(0, 6666))
        await track.do(1, ALL, wait_ms=600)
        await track.do(0, "grab")
        before = track.view
        lost = track.send(2, ALL, request="a")
        await track.wait(300)
        await harness.restart(track.host)
        assert (await lost, track.view) == ("table_left", before)
        assert await track.do(2, ALL, request="a", seen=1, wait_ms=600) == "ok"
        assert await track.do(1, "grab", seen=2) == "false_start"
        assert await track.do(2, "grab") == "ok"

    async def test_a_store_that_fails_leaves_no_seat_stuck(self, harness, at):
        track = await at(begun())
        harness.store.fails = "before"
        failed = track.send(0, ALL)
        await track.wait(600)
        assert "disk full" in str(failed.exception())
        harness.store.fails = None
        assert await track.do(0, ALL, wait_ms=600) == "ok"

    async def test_nothing_in_a_race_can_be_undone(self, at):
        track = await at(called(players=3, variant="dash"))
        await track.do(0, "stride")
        assert track.host.sees.undo is None


class TestTheOtherRoom:
    async def test_a_station_alone_sees_the_tokens_and_grabs_for_anyone(self, harness, at):
        track = await at(called(players=3, variant="dash", strides=0))
        table = track.host.table
        secret = (await table.invite(track.host.token, "station")).secret
        station = await harness.visit(track.host.code, (await table.claim(None, secret)).token)

        assert (track.view.tokens, table.look(None).view.tokens) == (None, None)
        assert (track.host.sees.offers, station.sees.view.tokens) == ([], 2)
        assert [(o.seat, o.action) for o in station.sees.offers] == [(s, "grab") for s in range(3)]
        assert await track.do(0, "grab") == "other_device"
        assert await track.do(1, "start", token=station.token) == "not_your_seat"
        assert await track.do(1, "grab", token=station.token) == "ok"

        await track.host.send(Dismiss, role="station")
        assert await track.do(0, "grab") == "ok"

    async def test_only_that_variant_has_a_station_and_the_host_cannot_be_dismissed(self, at):
        host = (await at(begun())).host
        with pytest.raises(Malformed, match="no role"):
            await host.table.invite(host.token, "station")
        with pytest.raises(Malformed, match="no role"):
            await host.send(Dismiss, role="host")
