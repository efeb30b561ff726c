"""A game that does not say whether it has secrets is checked on the moves that are played."""

import pytest

from examples.lift_off.game import LiftOffGame
from examples.lift_off.rules import LiftOffState
from spacetable import Match
from spacetable.bots import SearchRacer, add_general_bots
from spacetable.bots.ladder import variant
from spacetable.bots.search import SearchBot
from spacetable.engine.game_secrets import MOST_ALTERNATIVES, SecretWatch
from spacetable.engine.sketches import Sketch
from spacetable.games import GAMES
from spacetable.games.rocket_roll.game import RocketRollGame
from spacetable.table.refusals import Forbidden
from tests.support.odd_games.bids import BidsGame, LateBidsState
from tests.support.plugins import LATE_BIDS
from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.anyio


class Undeclared(LiftOffGame):
    has_secrets = None
    package = LiftOffGame.package


class Declared(Undeclared):
    has_secrets = True


class SecretRace(RocketRollGame):
    has_secrets = True
    package = RocketRollGame.package
    bots = {"own": variant(SearchRacer)}  # noqa: RUF012


class Blurred(LiftOffState):
    """A 5 and a 6 both pump five."""

    def _land(self, face, events):
        super()._land(min(face, 5), events)


class Marked(Blurred):
    def _land(self, face, events):
        super()._land(face, events)
        self.face = face


class TwoPumps(LiftOffState):
    """Which pump was used shows only in what the die brings."""

    extra = 0

    def legal(self, seat):
        return ["pump", "pump hard"] if seat in self.actors else []

    def apply(self, action, seat=None, events=None):
        if seat is None:
            self.pumped += self.extra
        self.extra = 10 * (action == "pump hard")
        super().apply(action.removesuffix(" hard"), seat, events)


class Wide(LiftOffState):
    def chances(self):
        return [(f"die {face}", 1) for face in range(MOST_ALTERNATIVES + 2)]


class Faulty(LiftOffState):
    def chances(self):
        return [*super().chances(), ("die seven", 1)]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "lift-off", f"{__name__}:Undeclared")
    monkeypatch.setitem(GAMES, "late-bids", LATE_BIDS["late-bids"])


@pytest.mark.parametrize(
    ("state", "face", "is_secret"),
    [
        (LiftOffState, 6, False),
        (Blurred, 6, False),
        (Marked, 4, False),
        (Marked, 6, True),
        (TwoPumps, 6, False),
        (Wide, 6, True),
        (Faulty, 6, True),
    ],
)
def test_a_move_is_secret_if_another_looks_alike_and_leads_elsewhere(state, face, is_secret):
    watch = SecretWatch(Undeclared())
    watch.follow(state(2, 50), [(0, "pump"), (None, f"die {face}")])
    assert watch.found == is_secret


def test_only_a_game_without_secrets_gets_the_search_bot():
    for kind in (LiftOffGame, Undeclared, Declared, BidsGame):
        add_general_bots(kind)
        assert ("search" in kind.bots) == (kind in (LiftOffGame, Undeclared))


async def test_an_open_game_shows_its_sketch_and_gives_its_record(harness):
    host = await harness.open(ANA, BEN, game="lift-off")
    update = await host.act("pump")
    match = Match.from_record(Undeclared(), host.table.private_history(None).record())
    assert update.sketches == [Sketch(None, match.game.sketch(match.state, ["Ana", "Ben"]))]


async def test_a_pack_that_the_host_brought_keeps_the_record_back(harness):
    host = await harness.open(ANA, BEN, game="lift-off", content={"full_tank": 9})
    assert host.sees.sketches[0].text.startswith("First to 9")
    with pytest.raises(Forbidden, match="secrets"):
        host.table.private_history(None)


async def wait_until_the_bids(host):
    for _ in range(LateBidsState.waits):
        await host.act("00")


async def test_a_late_secret_is_kept_through_a_restart_until_the_end(harness):
    host = await harness.open(ANA, BEN, game="late-bids")
    await wait_until_the_bids(host)
    assert host.sees.sketches == [Sketch(None, "Ana bids 0\nBen bids 0")]
    hidden = [Sketch(None, "Has bid: true, false")]
    assert (await host.act("22")).sketches == hidden
    await harness.restart(host)
    assert host.sees.sketches == hidden
    with pytest.raises(Forbidden, match="secrets"):
        host.table.private_history(host.token)
    assert (await host.act("11")).sketches == [Sketch(None, "Ana bids 22\nBen bids 11")]
    assert host.table.private_history(None).record().outcome.winners == (0,)


@pytest.fixture
def searched(monkeypatch):
    """The states that a search bot is asked about."""
    states = []

    def choose(bot, state, seat):
        states.append(state)
        return state.legal(seat)[0]

    monkeypatch.setattr(SearchBot, "choose", choose)
    return states


async def test_the_search_bot_is_not_asked_once_there_is_a_secret(harness, searched):
    host = await harness.open(ANA, {"bot": "search"}, game="late-bids")
    await wait_until_the_bids(host)
    await harness.clock.advance(1)
    await host.act("22")
    await harness.clock.advance(10_000)
    assert host.sees.outcome
    assert [state.bids for state in searched] == [[0, 0]]


async def test_nor_is_it_in_a_race(harness, searched, monkeypatch):
    monkeypatch.setitem(GAMES, "rocket-roll", f"{__name__}:SecretRace")
    host = await harness.open({"bot": "own"}, {"bot": "own"}, game="rocket-roll")
    await harness.clock.advance(10_000)
    assert host.sees.seq > 2
    assert not searched
