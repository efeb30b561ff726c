"""Kill the server at random under load, and then look for every move that it answered.

python -m benchmarks.kills [kills] [database URL]

Two tables of each game play flat out over sockets. A move that had no answer when the server died
is sent again, as a page would send it.
"""

import asyncio
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import httpx
import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

import spacetable
from spacetable.store.sql import SqlStore
from spacetable.table.history import History
from spacetable.table.refusals import Damaged
from spacetable.table.secrets import fingerprint
from spacetable.table.updates import UpdateBuilder

LONGEST_LIFE_SECONDS = 1.0
PATIENCE_SECONDS = 60
FLAGS = ("--no-browser", "--port=0", "--limit=actions=1000000", "--limit=new_tables=1000000")


class Findings(NamedTuple):
    answered: int
    sent_again: int
    tables: int
    faults: list[str]


@dataclass
class Sitting:
    code: str
    token: str
    answers: list[dict[str, Any]] = field(default_factory=list)
    unanswered: dict[str, Any] | None = None
    is_over: bool = False


class Player:
    """Holds every seat of one table after another."""

    def __init__(self, game: str, random: Random, has_moved: asyncio.Event) -> None:
        self._game = game
        self._random = random
        self._has_moved = has_moved
        self._ids = count()
        self.sittings: list[Sitting] = []
        self.sent_again = 0

    async def play_until_cut_off(self, http: httpx.AsyncClient) -> None:
        with suppress(httpx.TransportError, WebSocketException, OSError):
            while True:
                if not self.sittings or self.sittings[-1].is_over:
                    self.sittings.append(await self._sit_down(http))
                await self._play(http.base_url.port, self.sittings[-1])

    async def _sit_down(self, http: httpx.AsyncClient) -> Sitting:
        seats = [{"name": f"P{seat}"} for seat in range(spacetable.load(self._game).players)]
        pace = {"tumble_ms": 0, "countdown_ms": 0}
        made = await http.post(
            "/api/tables", json={"game": self._game, "seats": seats, "settings": pace}
        )
        return Sitting(**made.raise_for_status().json())

    async def _play(self, port: int | None, sitting: Sitting) -> None:
        url = f"ws://127.0.0.1:{port}/api/tables/{sitting.code}/live"
        async with connect(url, proxy=None) as socket:
            await socket.send(json.dumps({"token": sitting.token}))
            now = json.loads(await socket.recv())
            if now["type"] != "update":
                raise RuntimeError(now["message"])
            self.sent_again += sitting.unanswered is not None
            while sitting.unanswered or now["offers"]:
                request = sitting.unanswered = sitting.unanswered or self._request(now)
                await socket.send(json.dumps(request))
                while (answer := json.loads(await socket.recv())).get("id") != request["id"]:
                    pass
                if answer["type"] != "update":
                    raise RuntimeError(answer["message"])
                sitting.answers.append(now := answer)
                sitting.unanswered = None
                self._has_moved.set()
            sitting.is_over = True

    def _request(self, now: dict[str, Any]) -> dict[str, Any]:
        offer = self._random.choice(now["offers"])
        move = {"seat": offer["seat"], "action": offer["action"]}
        return {"id": next(self._ids), "seen": now["seq"], **move}


async def kill_under_load(database: str, kills: int, seed: int = 0) -> Findings:
    random, has_moved = Random(seed), asyncio.Event()
    players = [Player(game, random, has_moved) for game in spacetable.game_ids() * 2]
    for _ in range(kills):
        server, url = await _start(database)
        http = httpx.AsyncClient(base_url=url, trust_env=False, timeout=PATIENCE_SECONDS)
        async with http, asyncio.timeout(PATIENCE_SECONDS), asyncio.TaskGroup() as playing:
            try:
                has_moved.clear()
                for player in players:
                    playing.create_task(player.play_until_cut_off(http))
                await has_moved.wait()
                await asyncio.sleep(random.uniform(0, LONGEST_LIFE_SECONDS))
            finally:
                server.kill()
                await server.wait()
    sittings = [sitting for player in players for sitting in player.sittings]
    return Findings(
        answered=sum(len(sitting.answers) for sitting in sittings),
        sent_again=sum(player.sent_again for player in players),
        tables=len(sittings),
        faults=await audit(database, sittings),
    )


async def audit(database: str, sittings: list[Sitting]) -> list[str]:
    store = SqlStore(database)
    faults: list[str] = []
    for sitting in sittings:
        if (stored := await store.load(sitting.code)) is None:
            faults.append(f"{sitting.code} is gone")
            continue
        try:
            faults += _differences(History(sitting.code, stored), sitting)
        except Damaged as damage:
            faults.append(str(damage))
    await store.close()
    return faults


def _differences(history: History, sitting: Sitting) -> Iterator[str]:
    """Each answer, dice and all, must be just what the log gives. No move may land twice."""
    holder = fingerprint(sitting.token)
    commits = {commit.snapshot.seq: commit for commit in history.commits()}
    for answer in sitting.answers:
        commit = commits.get(answer["seq"])
        if (
            not commit
            or json.loads(msgspec.json.encode(UpdateBuilder(history, commit).to(holder))) != answer
        ):
            yield f"{sitting.code} has lost the move that was answered with seq {answer['seq']}"
    if len(commits) - 1 > len(sitting.answers) + (sitting.unanswered is not None):
        yield f"{sitting.code} has more moves than were sent"


async def _start(database: str) -> tuple[asyncio.subprocess.Process, str]:
    command = (sys.executable, "-m", "spacetable", *FLAGS, "--database", database)
    server = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    assert server.stdout is not None
    with suppress(TimeoutError):
        greeting = await asyncio.wait_for(server.stdout.readline(), PATIENCE_SECONDS)
        if url := re.search(r"http://\S+", greeting.decode()):
            return server, url[0]
    with suppress(ProcessLookupError):
        server.kill()
    raise RuntimeError("The server did not start.")


def main(kills: int, database: str | None) -> None:
    with TemporaryDirectory() as folder:
        found = asyncio.run(kill_under_load(database or f"sqlite:///{folder}/games.db", kills))
    print(f"{kills} kills: {found.answered:,} moves answered at {found.tables:,} tables, ", end="")
    print(f"{found.sent_again:,} sent again, {len(found.faults)} faults", *found.faults, sep="\n")
    sys.exit(bool(found.faults))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50, sys.argv[2] if sys.argv[2:] else None)
