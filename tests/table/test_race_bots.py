from itertools import pairwise

import pytest

from benchmarks.fair_lines import FAST, SLOW, first_side_wins
from spacetable.table.log import Settings
from spacetable.table.protocol import AssignSeat, Pause
from tests.support.dice import Race
from tests.support.fakes import settle
from tests.support.tables import ANA

pytestmark = pytest.mark.anyio

EXPERT = {"bot": "expert"}
MINUTE_MS = 60_000


def moves_of(host, seat):
    return [move for move in host.table.record(None).moves if move.seat == seat]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("space-race", {}),
        ("space-race", {"variant": "silent"}),
        ("space-race", {"variant": "dash"}),
        ("space-race", {"variant": "dash", "strides": 0}),
        ("star-count", {"order": "descending", "wins": 2}),
        ("rocket-roll", {}),
        ("flip-out", {}),
    ],
)
async def test_bots_of_every_level_race_a_game_to_its_end(harness, game, options):
    seats = [{"bot": level} for level in ("random", "gentle", "steady", "expert")]
    host = await harness.open(*seats, game=game, options=options)
    await harness.clock.advance(120 * MINUTE_MS)
    assert host.sees.status == "over"
    assert all(moves_of(host, seat) for seat in range(4))


async def test_a_bots_throws_are_a_tumble_and_a_varying_reaction_apart(harness):
    host = await harness.open(EXPERT, EXPERT, game="star-count")
    await harness.clock.advance(20_000)
    times = [move.ms for move in moves_of(host, 0) if move.action.startswith("roll")]
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert min(gaps) > 600 + 150
    assert len(set(gaps)) > 5


async def test_a_bot_waits_for_a_person_to_start_the_round(harness):
    host = await harness.open(ANA, EXPERT, game="space-race")
    assert host.sees.seq == 1
    await harness.clock.advance(MINUTE_MS)
    assert host.sees.seq == 1


async def test_bots_hold_still_while_everyone_is_away_and_after_a_restart(harness):
    host = await harness.open_at(Race("star-count").do(0, "start"), ANA, EXPERT)
    for leave in (settle, lambda: harness.restart(host)):
        with host.table.watch(host.token, id):
            await harness.clock.advance(5000)
        await leave()
        await harness.clock.advance(600)
        thrown = moves_of(host, 1)
        await harness.clock.advance(10 * MINUTE_MS)
        assert moves_of(host, 1) == thrown != []


@pytest.mark.parametrize(
    ("command", "fields"), [(Pause, {}), (AssignSeat, {"seat": 1, "here": True})]
)
async def test_a_bot_stops_for_a_pause_or_a_person(harness, command, fields):
    host = await harness.open_at(Race("star-count").do(0, "start"), ANA, EXPERT)
    await host.send(command, **fields)
    await harness.clock.advance(MINUTE_MS)
    assert moves_of(host, 1) == []


def test_a_slow_line_wins_its_share_with_lag_credit_and_hardly_ever_without():
    def wins(settings):
        return sum(first_side_wins("space-race", (SLOW, FAST), settings, s) for s in range(30))

    assert 9 <= wins(Settings()) <= 21
    assert wins(Settings(lag_credit_ms=0)) <= 3
