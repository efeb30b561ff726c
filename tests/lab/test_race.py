"""The lab's races are a real table's, move for move."""

import asyncio
from random import Random

import pytest

import spacetable
from benchmarks.virtual_time import LoopClock, VirtualLoop
from spacetable.games.dice.bots import SteadyDiceBot
from spacetable.lab.race import Race
from spacetable.store.memory import MemoryStore
from spacetable.table import Services, TableRegistry
from spacetable.table.protocol import NewSeats, SeatRequest


class Predictable(SteadyDiceBot):
    """A table asks a bot more often than the lab does, so its answers must not depend on that."""

    def choose(self, state, seat):
        self.random = Random(f"{state.dice[seat]} {state.round} {state.scores[seat]} {seat}")
        return super().choose(state, seat)

    def reaction_ms(self, state, seat, action):
        self.random = Random(f"{action} {state.round} {state.scores[seat]} {seat}")
        return super().reaction_ms(state, seat, action)


class Dice(Random):
    """A table also takes seeds from its dice."""

    def getrandbits(self, bits):
        return 0 if bits >= 64 else super().getrandbits(bits)


async def at_a_table(game, seed):
    registry = TableRegistry(Services(MemoryStore(), LoopClock(), Dice(seed)))
    created = await registry.open(game, NewSeats(seats=[SeatRequest(bot="steady")] * game.players))
    table = await registry.table(created.code)
    await asyncio.sleep(3600)
    await registry.close()
    return list(table.record(None).moves)


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.thorough) for n in range(2, 7))]
)
@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("space-race", 2, {}),
        ("space-race", 3, {"variant": "silent"}),
        ("space-race", 2, {"variant": "dash"}),
        ("star-count", 2, {"wins": 2}),
        ("rocket-roll", 2, {}),
        ("flip-out", 2, {}),
    ],
)
def test_the_same_bots_and_dice_give_the_same_moves_at_the_same_times(
    monkeypatch, name, players, options, seed
):
    game = spacetable.load(name, players, **options)
    monkeypatch.setattr(type(game), "bots", {"steady": Predictable})
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        real = runner.run(at_a_table(game, seed))
    bots = [Predictable(Random()) for _ in range(players)]
    assert Race(game, bots, Dice(seed)).run(10**6) == real


def test_a_race_may_begin_with_chance(monkeypatch):
    game = spacetable.load("star-count")
    state = game.new_state()
    while not state.chances():
        state.apply(state.legal(0)[0], 0)
    monkeypatch.setattr(game, "new_state", state.copy)
    moves = Race(game, [spacetable.bot("steady", game, 1)] * 2, Random(1)).run(most_steps=20)
    assert moves[0].seat is None
    assert len(moves) >= 20
