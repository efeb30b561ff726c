"""The grown-up's role, and what the children's devices never get."""

import msgspec
import pytest

import spacetable
from spacetable.table.protocol import Dismiss, End, Pause
from spacetable.table.refusals import Forbidden
from tests.support.tables import ANA, OPEN

pytestmark = pytest.mark.anyio

CARDS = {card.id: card for card in spacetable.load("emotions").content.cards}


@pytest.fixture
async def host(harness):
    """Ben, on his own device, has a card in front of him."""
    host = await harness.open(OPEN, ANA, game="emotions", options={"skips": True})
    host.ben = await host.guest("Ben")
    await host.ben.act("roll")
    return host


async def grown_ups_phone(host):
    invitation = await host.table.invite(host.token, "grown_up")
    return await host.harness.visit(
        host.code, (await host.table.claim(None, invitation.secret)).token
    )


def actions(visitor):
    return {offer.action for offer in visitor.sees.offers}


async def test_the_host_is_the_grown_up_who_sees_the_back_and_acts_for_any_child(host):
    assert host.sees.you.roles == ("host", "grown_up")
    assert host.sees.view.card.back.why == CARDS[host.sees.view.card.id].why
    assert actions(host) - actions(host.ben) == {"accept", "skip"}
    assert (await host.act("accept", seat=0)).view.result == "accepted"


@pytest.mark.parametrize("action", ["accept", "skip"])
async def test_a_childs_device_cannot_do_what_is_the_grown_ups(host, action):
    with pytest.raises(Forbidden, match="Only the grown-up"):
        await host.ben.act(action)


async def test_the_grown_ups_own_phone_takes_the_role_from_the_shared_screen_until_dismissed(host):
    phone = await grown_ups_phone(host)
    assert (host.sees.view.card.back, host.sees.offers) == (None, [])
    assert phone.sees.view.card.back is not None
    assert (await phone.act("clue", seat=0)).view.card.clue is not None
    await host.send(Dismiss, role="grown_up")
    assert "accept" in actions(host)


async def test_the_grown_up_may_end_the_game_kindly_and_a_child_may_not(host):
    phone = await grown_ups_phone(host)
    for command in (End, Pause):
        with pytest.raises(Forbidden):
            await host.ben.send(command)
    ended = await phone.send(End)
    assert ended.events[0].message == "That is all for today. Well flown, everyone!"
    assert host.table.look(None).view.card is None


@pytest.mark.parametrize("who", ["child", "spectator"])
async def test_nothing_that_another_device_gets_holds_a_back_or_an_undrawn_card(host, who):
    token, news = host.ben.token if who == "child" else None, []
    with host.table.watch(token, news.append):
        await host.act("skip", seat=0)
    sent = msgspec.json.encode([news, host.table.look(token)]).decode()
    drawn = {update.view.card.id for update in news}
    for card in CARDS.values():
        assert card.why.replace('"', '\\"') not in sent
        assert card.clue not in sent
        assert (f'"{card.id}"' in sent) == (card.id in drawn)


async def test_no_story_or_later_view_tells_of_an_earlier_answer(harness):
    async def story_after(*answering):
        harness.services.dice.seed(1)
        host, news = await harness.open(ANA, game="emotions"), []
        for action in ("roll", *answering, "next"):
            await host.act(action)
        with host.table.watch(None, news.append):
            return news[0].story, news[0].view

    assert await story_after("accept") == await story_after("clue", "reveal")


async def test_only_the_host_and_the_grown_up_get_the_record(host):
    phone = await grown_ups_phone(host)
    assert host.table.record(host.token) == host.table.record(phone.token)
    for token in (host.ben.token, None):
        with pytest.raises(Forbidden, match="children's answers"):
            host.table.record(token)


async def test_nothing_can_be_undone(host):
    assert (await host.ben.act("clue")).undo is None
