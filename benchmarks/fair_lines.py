"""Is a race fair to a slow line? Equal bots play at the real table, on a virtual clock.

python -m benchmarks.fair_lines [games]
"""

import asyncio
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from random import Random
from typing import NamedTuple

import spacetable
from benchmarks.intervals import rate
from benchmarks.remote import RemoteBot
from benchmarks.virtual_time import LoopClock, VirtualLoop
from spacetable.engine.race import RaceBot
from spacetable.store.memory import MemoryStore
from spacetable.table import Services, TableRegistry
from spacetable.table.log import Handicap, Settings
from spacetable.table.protocol import NewTable, Person, SeatRequest

GAMES = ("star-count", "space-race")


class Side(NamedTuple):
    level: str
    round_trip_ms: int
    handicap: Handicap = Handicap()


class Raced(NamedTuple):
    winners: tuple[int, ...]
    seconds: float


FAST, SLOW = Side("expert", 20), Side("expert", 200)


def first_side_wins(game: str, sides: tuple[Side, Side], settings: Settings, seed: int) -> bool:
    """One game. The sides change seats with each seed."""
    seat = seed % 2
    return seat in race_outcome(game, sides[::-1] if seat else sides, settings, seed).winners


def race_outcome(game: str, sides: tuple[Side, ...], settings: Settings, seed: int) -> Raced:
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return Raced(runner.run(_race(game, sides, settings, seed)), runner.get_loop().time())


async def _race(
    game: str, sides: tuple[Side, ...], settings: Settings, seed: int
) -> tuple[int, ...]:
    services = Services(MemoryStore(), LoopClock(), Random(seed))
    registry = TableRegistry(services)
    seats = [SeatRequest(handicap=side.handicap) for side in sides]
    table = await registry.table(
        (await registry.create(NewTable(game=game, seats=seats, settings=settings))).code
    )
    with ExitStack() as sockets:
        for seat, side in enumerate(sides):
            player = spacetable.bot(side.level, table.snapshot.game, seed * len(sides) + seat)
            assert isinstance(player, RaceBot)
            token = (await table.join(Person())).token
            remote = RemoteBot(table, token, player, services, side.round_trip_ms, sockets)
        await remote.finished.wait()
    await registry.close()
    outcome = table.snapshot.state.outcome
    assert outcome is not None
    return outcome.winners


def win_rate(game: str, sides: tuple[Side, Side], settings: Settings, games: int) -> str:
    with ProcessPoolExecutor() as pool:
        play = partial(first_side_wins, game, sides, settings)
        return rate(sum(pool.map(play, range(games), chunksize=25)), games)


def main(games: int) -> None:
    for game in GAMES:
        for label, settings in (("with", Settings()), ("without", Settings(lag_credit_ms=0))):
            wins = win_rate(game, (SLOW, FAST), settings, games)
            print(f"{game}, {label} lag credit: the slower line wins {wins}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4000)
