"""Tables that open in a chosen position."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import msgspec

from spacetable.store.sql import SqlStore
from spacetable.table import Services
from spacetable.table.log import Opened, RoleHolder, Settings
from spacetable.table.opening import open_table
from spacetable.table.protocol import SeatRequest
from spacetable.table.seating import first_seats
from spacetable.table.secrets import fingerprint, new_secret
from tests.support.server import RemoteTable


async def open_staged(services, game, requests, moves, settings):
    token = new_secret()
    seats = first_seats(game, requests, fingerprint(token))
    host = [RoleHolder("host", fingerprint(token))]
    return await open_table(
        services, game, settings, Opened(tuple(seats), tuple(host), tuple(moves))
    ), token


def stage(server, seats, position, **settings):
    """Store a table that opens at `position`. The server finds it when it is asked for."""
    requests = msgspec.convert(seats, list[SeatRequest])
    pace = Settings(**{"bot_pause_ms": 0, **settings})

    async def store_it():
        store = SqlStore(server.data / "spacetable.db")
        opened = await open_staged(Services(store), position.game, requests, position.moves, pace)
        await store.close()
        return opened

    # In a thread of its own, since Playwright has an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        return RemoteTable(server, *thread.submit(asyncio.run, store_it()).result())
