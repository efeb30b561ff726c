import asyncio
import re
from itertools import islice

import pytest

from spacetable import SetupError
from spacetable.table.protocol import AssignSeat, Pause, Person
from spacetable.table.refusals import Conflict, Forbidden, NotFound, Unauthorized
from spacetable.table.secrets import codes_from
from tests.support.tables import ANA, BEN, BOT, OPEN

pytestmark = pytest.mark.anyio


async def test_play_begins_when_no_seat_is_open(harness):
    host = await harness.open(ANA, OPEN)
    assert (host.sees.status, host.sees.offers) == ("waiting", [])
    with pytest.raises(Conflict, match="every seat is taken"):
        await host.act("roll")
    guest = await host.guest("Ben")
    assert (guest.sees.status, guest.sees.you.seats, guest.sees.you.roles) == ("playing", (1,), ())


async def test_eight_joins_at_once_for_three_seats_give_three_seats_and_five_refusals(harness):
    host = await harness.open(ANA, OPEN, OPEN, OPEN)
    joins = (host.table.join(Person(f"Child {number}")) for number in range(8))
    answers = await asyncio.gather(*joins, return_exceptions=True)
    assert [answer.seat for answer in answers[:3]] == [1, 2, 3]
    assert [answer.sentence.key for answer in answers[3:]] == ["table_full"] * 5
    assert [seat.name for seat in host.sees.seats] == ["Ana", "Child 0", "Child 1", "Child 2"]


async def test_an_avatar_brings_a_name_and_default_names_are_told_apart(harness):
    host = await harness.open({"avatar": "owl"}, {"avatar": "owl"}, BOT, BOT)
    assert [seat.name for seat in host.sees.seats] == ["Owl", "Owl 2", "Bolt", "Bolt 2"]


async def test_a_refused_name_takes_no_seat(harness):
    host = await harness.open(ANA, OPEN)
    with pytest.raises(SetupError, match="empty"):
        await host.guest("  ")
    assert host.sees.seats[1].open


async def test_a_seat_handed_to_a_new_device_keeps_its_name_and_the_old_token_fails(harness):
    host = await harness.open(ANA, OPEN)
    old = await host.guest("Ben")
    invitation = await host.table.invite(host.token, 1)
    assert old.sees.you.seats == (1,)
    await harness.restart(host, old)
    admitted = await host.table.claim(None, invitation.secret)
    new = await harness.visit(host.code, admitted.token)
    assert (new.sees.you.seats, new.sees.seats[1].name) == ((1,), "Ben")
    with pytest.raises(Unauthorized, match="handed over"):
        old.table.look(old.token)


async def test_a_link_works_once_and_a_newer_one_replaces_it(harness):
    host = await harness.open(ANA, BEN)
    older = await host.table.invite(host.token, 1)
    newer = await host.table.invite(host.token, 1)
    await host.table.claim(None, newer.secret)
    for used in (older, newer):
        with pytest.raises(Forbidden, match="used already"):
            await host.table.claim(None, used.secret)
    assert host.sees.you.seats == (0,)


async def test_a_player_may_move_their_own_seat_and_nothing_else(harness):
    guest = await (await harness.open(ANA, OPEN)).guest()
    assert (await guest.table.invite(guest.token, 1)).secret
    for other in (0, "host"):
        with pytest.raises(Forbidden):
            await guest.table.invite(guest.token, other)
    with pytest.raises(Forbidden):
        await guest.send(AssignSeat, seat=0, here=True)


async def test_a_player_who_is_made_a_host_keeps_their_seat_and_token(harness):
    host = await harness.open(ANA, OPEN)
    guest = await host.guest()
    invitation = await host.table.invite(host.token, "host")
    assert (await guest.table.claim(guest.token, invitation.secret)).token == guest.token
    assert (await guest.send(Pause)).you.seats == (1,)


async def test_a_bot_can_stand_in_for_someone_who_later_gets_their_seat_back(harness):
    host = await harness.open(OPEN, BEN)
    dropped = await host.guest("Ana")
    await host.send(AssignSeat, seat=0, bot="gentle")
    with pytest.raises(Unauthorized):
        dropped.table.look(dropped.token)
    await harness.clock.advance(10_000)
    assert host.sees.actors == (1,)
    seat = (await host.send(AssignSeat, seat=0, here=True)).seats[0]
    assert (seat.name, seat.bot) == ("Ana", None)


async def test_a_seat_that_is_opened_again_holds_the_game_until_it_is_taken(harness):
    host = await harness.open(ANA, BEN)
    rolled = await host.act("roll")
    assert (await host.send(AssignSeat, seat=0)).status == "waiting"
    assert (await host.guest()).sees.offers == rolled.offers


async def test_tokens_and_secrets_are_stored_hashed(harness):
    host = await harness.open(ANA, OPEN)
    guest = await host.guest()
    await host.act("roll")
    invitation = await host.table.invite(host.token, 1)
    stored = repr(harness.store.tables)
    assert not any(secret in stored for secret in (host.token, guest.token, invitation.secret))


async def test_a_code_is_found_however_it_is_typed(harness):
    host = await harness.open(ANA, BEN)
    assert await harness.registry.table(f" {host.code[:3].lower()}-{host.code[3:]}") is host.table
    with pytest.raises(NotFound, match="NOSUCH"):
        await harness.registry.table("NOSUCH")


async def test_a_code_that_is_taken_is_drawn_again(harness, monkeypatch):
    codes = iter(["CD2FH6", "CD2FH6", "JK7MN8"])
    monkeypatch.setattr("spacetable.table.opening.codes_from", lambda _: codes)
    assert [(await harness.open(ANA, BEN)).code for _ in range(2)] == ["CD2FH6", "JK7MN8"]


def test_codes_have_no_look_alikes_and_spell_no_words():
    for code in islice(codes_from("secret"), 500):
        assert not re.search("[AEIOUY01L5S34]|[A-Z]{3}", code)
