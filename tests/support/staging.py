"""Tables that open in a chosen position."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import msgspec

import spacetable
from spacetable.store import SqlStore
from spacetable.table import Services
from spacetable.table.keys import fingerprint, new_secret
from spacetable.table.log import Settings, Standing
from spacetable.table.opening import open_table
from spacetable.table.protocol import SeatRequest
from spacetable.table.seating import first_seats
from tests.support.server import RemoteTable


def stage(server, seats, moves, game="sos", **setup):
    """Store a table whose first entry holds `moves`. The server finds it when it is asked for."""
    token = new_secret()
    rules = spacetable.load(game, len(seats), **setup)
    seated = first_seats(rules, msgspec.convert(seats, list[SeatRequest]), fingerprint(token))

    async def store_it():
        store = SqlStore(server.data / "spacetable.db")
        host = [Standing("host", fingerprint(token))]
        code = await open_table(Services(store), rules, Settings(0), seated, host, moves)
        await store.close()
        return code

    # In a thread of its own, since Playwright has an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        return RemoteTable(server, thread.submit(asyncio.run, store_it()).result(), token)
