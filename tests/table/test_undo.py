import pytest

import spacetable
from spacetable.table.refusals import Conflict, Forbidden
from tests.support import mars
from tests.support.sos import pack
from tests.support.tables import ANA, OPEN

pytestmark = pytest.mark.anyio


@pytest.fixture
async def host(harness):
    """Ana has rolled three steps and the hole, and no card can score in the next two moves."""
    host = await harness.open(ANA, OPEN, content=pack(faces=["hole3"]))
    host.rival = await host.guest("Ben")
    await host.act("roll")
    return host


async def harmless(visitor):
    """A move that wins no card."""
    match = spacetable.replay(visitor.table.record(None))
    for offer in visitor.sees.offers:
        after = match.state.copy()
        after.apply(offer.action, offer.seat)
        if after.actors:
            return await visitor.act(offer.action)
    raise AssertionError("every move scores")


async def test_moves_are_taken_back_one_by_one_while_seq_only_rises(host):
    rolled = host.sees
    stepped = await harmless(host)
    await harmless(host)
    assert (await host.undo()).view == stepped.view
    back = await host.undo()
    assert (back.view, back.offers, back.undo) == (rolled.view, rolled.offers, None)
    assert back.seq == rolled.seq + 4
    assert back.events[0].message == "Ana takes a move back."


async def test_an_action_from_before_an_undo_is_stale(host):
    rolled = host.sees
    await harmless(host)
    await host.undo()
    with pytest.raises(Conflict, match="moved on"):
        await host.act(rolled.offers[0].action, seen=rolled.seq)


async def test_a_move_that_was_taken_back_is_not_in_the_record(host):
    before = host.table.record(None)
    await harmless(host)
    await host.undo()
    assert host.table.record(None) == before


async def test_undo_works_across_a_restart(harness, host):
    rolled = host.sees
    await harmless(host)
    await harness.restart(host)
    await host.undo()
    await harness.restart(host)
    assert host.sees.view == rolled.view


async def test_undo_never_crosses_a_roll(host):
    with pytest.raises(Conflict, match="roll or a draw"):
        await host.undo()


async def test_undo_never_crosses_a_draw(host):
    while True:
        match = spacetable.replay(host.table.record(None))
        (seat,) = match.state.actors
        player = (host, host.rival)[seat]
        update = await player.act(spacetable.bot("steady", match.game, 1).choose(match.state, seat))
        if update.events[-1].key == "drew" and update.view.rolled:
            break
    with pytest.raises(Conflict, match="roll or a draw"):
        await player.undo(seat)


async def test_nobody_can_undo_anothers_move(host):
    await harmless(host)
    assert host.rival.sees.undo is None
    with pytest.raises(Forbidden):
        await host.rival.undo(seat=0)
    with pytest.raises(Conflict, match="your own turn"):
        await host.rival.undo(seat=1)


async def test_undo_is_refused_to_both_once_the_turn_has_passed(host):
    for _ in range(4):
        await harmless(host)
    with pytest.raises(Conflict, match="your own turn"):
        await host.undo()
    with pytest.raises(Conflict, match="no move to take back"):
        await host.rival.undo(seat=1)


@pytest.mark.parametrize(
    ("position", "action", "stands"),
    [
        (mars.position().play("move e", "tile gale"), "lay esw", True),
        (mars.position().play("move e", "tile utopia").draw(), "resolve", True),
        (mars.carrying("rope"), "drop rope", False),
    ],
)
async def test_a_game_may_say_that_an_action_stands(harness, position, action, stands):
    explorer = await harness.open_at(position, ANA)
    assert ((await explorer.act(action)).undo is None) == stands
