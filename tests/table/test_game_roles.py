"""A game brings its own roles, and its own names for its bots."""

import pytest

from spacetable.games import GAMES
from spacetable.table.refusals import Forbidden, Malformed
from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def beacon(monkeypatch):
    monkeypatch.setitem(GAMES, "beacon", "tests.support.beacon.game:BeaconGame")


async def test_a_new_games_role_is_given_worded_and_kept_over_a_restart(harness):
    host = await harness.open(ANA, BEN, game="beacon")
    invitation = await host.table.invite(host.token, "beacon")
    admitted = await host.table.claim(None, invitation.secret)
    await harness.restart(host)
    assert host.table.look(admitted.token).you.roles == ("beacon",)
    with pytest.raises(Forbidden, match="The beacon rolls the die"):
        await host.act("roll")


@pytest.mark.parametrize("role", ["station", "grown_up", "wizard", ""])
async def test_a_role_that_the_game_lacks_is_refused(harness, role):
    host = await harness.open(ANA, BEN, game="beacon")
    with pytest.raises(Malformed, match="no role"):
        await host.table.invite(host.token, role)


async def test_a_bot_has_the_games_name_for_it_or_the_usual_one_or_its_level(harness):
    bots = [{"bot": level} for level in ("wild", "random", "nameless")]
    host = await harness.open(ANA, *bots, game="beacon")
    assert [seat.name for seat in host.sees.seats] == ["Ana", "Whirl", "Jumble", "nameless"]
