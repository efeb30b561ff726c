import asyncio

import pytest

import spacetable
from spacetable import IllegalAction
from spacetable.table.protocol import Act, End, Pause, Presence, Rematch, Resume
from spacetable.table.refusals import Conflict, Forbidden, Malformed, Unauthorized
from tests.support.tables import ANA, BEN, BOT, OPEN

pytestmark = pytest.mark.anyio


async def test_an_action_and_its_dice_are_one_commit(harness):
    host = await harness.open(ANA, BEN)
    update = await host.act("roll")
    assert (update.seq, update.view.rolled) == (2, True)
    assert update.events[0].message.startswith("Ana rolls ")


async def test_offers_go_only_to_the_device_that_holds_the_acting_seat(harness):
    host = await harness.open(ANA, OPEN)
    guest = await host.guest()
    assert [(o.seat, o.action, o.label) for o in host.sees.offers] == [(0, "roll", "Roll the die")]
    assert guest.sees.offers == host.table.look(None).offers == []


@pytest.mark.parametrize(
    ("token", "fields", "error", "key"),
    [
        (None, {}, Unauthorized, "no_token"),
        ("forged", {}, Unauthorized, "wrong_token"),
        ("guest", {}, Forbidden, "not_your_seat"),
        ("host", {"seat": 1}, Forbidden, "not_your_seat"),
        ("host", {"seat": -1}, Malformed, "unknown_seat"),
        ("guest", {"seat": 1}, IllegalAction, "not_your_turn"),
        ("host", {"action": "die 2"}, IllegalAction, "unknown_action"),
        ("host", {"seen": 1}, Conflict, "stale"),
        ("host", {"seen": 3}, Conflict, "stale"),
    ],
)
async def test_a_bad_action_is_refused_and_changes_nothing(harness, token, fields, error, key):
    host = await harness.open(ANA, OPEN)
    tokens = {"host": host.token, "guest": (await host.guest()).token}
    before = host.sees
    sender = await harness.visit(host.code, tokens.get(token, token))
    with pytest.raises(error) as refusal:
        await sender.send(Act, **{"seen": 2, "seat": 0, "action": "roll", **fields})
    assert refusal.value.sentence.key == key
    assert host.sees == before
    assert len(harness.store.tables[host.code].entries) == 2


async def test_a_double_tap_has_one_effect_and_the_same_dice(harness):
    host = await harness.open(ANA, BEN)
    first, second = await asyncio.gather(host.act("roll", id="a"), host.act("roll", id="a"))
    assert first == second
    assert host.sees.seq == 2


async def test_a_resend_gets_the_first_answer_after_later_moves_and_a_restart(harness):
    host = await harness.open(ANA, BEN)
    first = await host.act("roll", id="a")
    await host.act()
    await harness.restart(host)
    assert await host.act("roll", id="a", seen=1, seat=0) == first
    assert host.sees.seq == 3


async def test_two_devices_may_use_the_same_id(harness):
    host = await harness.open(ANA, OPEN)
    guest = await host.guest()
    await host.act("roll", id="1")
    await host.finish_turn()
    assert (await guest.act("roll", id="1")).events[0].params["seat"] == 1


async def test_of_two_tabs_that_act_at_once_the_second_is_told_it_is_stale(harness):
    host = await harness.open(ANA, BEN)
    first, second = await asyncio.gather(host.act(), host.act(), return_exceptions=True)
    assert (first.seq, second.sentence.key) == (2, "stale")


async def test_watchers_get_the_story_and_then_every_commit_in_order(harness):
    host = await harness.open(ANA, BEN)
    await host.act()
    seen = []
    with host.table.watch(None, seen.append):
        await host.act(id="private")
    await host.act()
    assert [update.seq for update in seen] == [2, 3]
    assert [line.key for line in seen[0].story] == ["drew", "drew", "turn", "rolled"]
    assert seen[1].id is None


async def test_the_others_are_told_when_a_players_last_socket_goes_and_when_it_returns(harness):
    host = await harness.open(ANA, OPEN)
    guest = await host.guest()
    seen = []
    with host.table.watch(host.token, seen.append):
        with guest.table.watch(guest.token, id), guest.table.watch(guest.token, id):
            pass
        with guest.table.watch(guest.token, id):
            assert seen[1:] == [Presence([1]), Presence([])]


async def test_a_player_who_never_comes_is_reported_away(harness):
    host = await harness.open(ANA, OPEN)
    await host.guest("Ben")
    seen = []
    with host.table.watch(host.token, seen.append):
        await harness.clock.advance(5000)
    assert seen[1:] == [Presence([1])]
    assert seen[0].story[1].message.startswith("Ben draws")


async def test_the_record_has_names_and_the_time_of_each_move(harness):
    host = await harness.open(ANA, BEN)
    await harness.clock.advance(2500)
    await host.act("roll")
    record = host.table.record(None)
    assert (record.names, record.moves[10]) == (("Ana", "Ben"), (0, "roll", 2500))
    assert spacetable.replay(record).state.view(0) == host.sees.view


async def test_a_paused_game_takes_no_moves_until_the_host_goes_on(harness):
    host = await harness.open(ANA, BEN)
    assert (await host.send(Pause)).offers == []
    with pytest.raises(Conflict, match="paused"):
        await host.act("roll")
    await host.send(Resume)
    assert (await host.act("roll")).status == "playing"


@pytest.mark.parametrize("command", [Pause, Resume, End])
async def test_only_the_host_may_pause_or_end(harness, command):
    guest = await (await harness.open(ANA, OPEN)).guest()
    with pytest.raises(Forbidden, match="Only the host"):
        await guest.send(command)


async def test_an_ended_game_has_no_winner_and_takes_no_moves(harness):
    host = await harness.open(ANA, BEN)
    update = await host.send(End)
    assert (update.status, update.outcome) == ("ended", None)
    with pytest.raises(Conflict, match="over"):
        await host.act("roll")


async def test_a_rematch_carries_everyone_along_to_one_new_table(harness):
    host = await harness.open(ANA, OPEN, BOT, settings={"bot_pause_ms": 5})
    guest = await host.guest("Ben")
    with pytest.raises(Conflict, match="when this game is over"):
        await guest.send(Rematch)
    await host.send(End)
    first, second = await asyncio.gather(guest.send(Rematch), host.send(Rematch))
    assert first.rematch == second.rematch != host.code
    for old in (host, guest):
        new = (await harness.visit(first.rematch, old.token)).sees
        assert (new.you, new.seats, new.settings) == (
            old.sees.you,
            old.sees.seats,
            old.sees.settings,
        )
        assert new.status == "playing"


@pytest.mark.usefixtures("toy")
async def test_the_game_of_the_guide_to_adding_one_is_hosted(harness):
    host = await harness.open(ANA, BEN, game="lift-off")
    assert [offer.label for offer in host.sees.offers] == ["Pump more fuel"]
    assert (await host.act("pump")).events[0].key in ("pumped", "leaked")


@pytest.mark.usefixtures("toy")
class TestOtherKindsOfGame:
    async def test_a_seats_secret_reaches_no_other_device(self, harness):
        host = await harness.open(ANA, OPEN, game="toy")
        guest = await host.guest()
        seen = []
        with guest.table.watch(guest.token, seen.append), host.table.watch(None, seen.append):
            assert (await host.act("draw")).view.hand is not None
        assert [update.view.hand for update in seen] == [None] * 4

    async def test_several_seats_may_be_due_at_once(self, harness):
        host = await harness.open(ANA, BEN, game="toy")
        assert [(offer.seat, offer.action) for offer in host.sees.offers] == [
            (0, "draw"),
            (1, "draw"),
        ]

    async def test_a_solo_game_keeps_its_options_and_ends(self, harness):
        host = await harness.open(ANA, game="toy", options={"target": 9})
        await harness.restart(host)
        await host.finish_turn()
        assert host.sees.status == "over"
        assert host.sees.view.total >= 9
