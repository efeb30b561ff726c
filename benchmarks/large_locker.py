"""How soon a locker with 300 children and 5,000 games gives its roster and one child's report.

python -m benchmarks.large_locker [DATABASE_URL]

Every game is a whole short lesson for four. The operations are timed in process, with their JSON.
"""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import msgspec

from spacetable.app import App, Call
from spacetable.app.operations import OPERATIONS
from spacetable.classroom.locker import Locker
from spacetable.classroom.roster import Child, Roster
from spacetable.classroom.teams import seats_for, teams_of
from spacetable.store.memory import MemoryStore
from spacetable.store.sql import SqlStore
from spacetable.table.protocol import Act, NewTable
from spacetable.table.secrets import codes_from
from spacetable.table.services import StoredTable

CHILDREN, GAMES, GROUP, REPEATS = 300, 5000, 4, 7


async def lesson_of(group: list[Child], owner: str, rng: Random) -> StoredTable:
    store, teams = MemoryStore(), teams_of(group)
    async with App(store, dice=rng) as app:
        request = NewTable(game="emotions", seats=seats_for(teams), options={"route": "short"})
        created = await app.tables.create(request, members=teams)
        table = await app.tables.table(created.code)
        while offers := (now := table.look(created.token)).offers:
            offer = rng.choice(offers)
            await table.submit(created.token, Act(now.seq, now.seq, offer.seat, offer.action))
    stored = await store.load(created.code)
    assert stored is not None
    return stored._replace(owner=owner)


async def fill(store: SqlStore, locker: Locker) -> None:
    """Each group's one game is stored many times, under other codes."""
    children = [Child(id=f"c{n}", nickname=f"Child {n}", face="fox") for n in range(CHILDREN)]
    await locker.transact(lambda transaction: Roster(transaction).restore(children))
    rng = Random(1)
    groups = [children[first : first + GROUP] for first in range(0, CHILDREN, GROUP)]
    lessons = [await lesson_of(group, locker.id, rng) for group in groups]
    for number, code in zip(range(GAMES), codes_from("large locker"), strict=False):
        await store.create(code, lessons[number % len(lessons)], number)


async def seconds_of(work: Callable[[], Awaitable[object]]) -> float:
    started = time.perf_counter()
    msgspec.json.encode(await work())
    return time.perf_counter() - started


async def main(database: str | Path) -> None:
    store = SqlStore(database)
    key = await Locker.create(store, date_ms=0)
    async with App(store) as app:
        await fill(store, await app.locker(key))

        def asking(route: str) -> Callable[[], Awaitable[object]]:
            return lambda: OPERATIONS[route].call(Call(app, key, {"child": "c7"}))

        roster = asking("GET /api/classroom/children")
        report = asking("POST /api/classroom/children/{child}/report")
        print(f"Taking notes on every game, once: {await seconds_of(roster):.1f} s")
        for name, work in (("The roster", roster), ("A report", report)):
            seconds = [await seconds_of(work) for _ in range(REPEATS)]
            print(f"{name}: {median(seconds):.2f} s, and at most {max(seconds):.2f} s")
    await store.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(sys.argv[1] if sys.argv[1:] else Path(folder, "locker.db")))
