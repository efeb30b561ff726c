import pytest

from spacetable.table.protocol import End, Pause, Resume
from spacetable.table.refusals import Forbidden
from tests.support.tables import BOT, OPEN

pytestmark = pytest.mark.anyio


async def test_the_only_person_may_pause_but_not_end_a_game_that_another_device_hosts(harness):
    guest = await (await harness.open(OPEN, BOT)).guest("Ana")
    assert (await guest.send(Pause)).status == "paused"
    assert (await guest.send(Resume)).status == "playing"
    with pytest.raises(Forbidden):
        await guest.send(End)


async def test_a_child_may_not_undo_the_grown_ups_pause(harness):
    host = await harness.open(OPEN, game="emotions")
    child = await host.guest("Ana")
    await host.send(Pause)
    with pytest.raises(Forbidden):
        await child.send(Resume)
