"""The process that serves: its limits, its event loop, and its signals."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress

from spacetable.server.event_loop import new_event_loop
from spacetable.server.limits import Limits
from spacetable.server.network import Address
from spacetable.server.site import serving
from spacetable.store.sql import SqlStore
from spacetable.table.services import OwnBotSource

UNREAD_SECONDS = 30
OPEN_FILES = 65_536


def serve(
    store: SqlStore,
    listener: socket.socket,
    address: Address,
    limits: Limits,
    on_ready: Callable[[], None],
    own_bots: Mapping[str, OwnBotSource],
) -> None:
    """Serve until the process is told to stop, and then close `store`."""

    async def run() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        # Not `add_signal_handler`, which Windows lacks.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(
                number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set)
            )
        try:
            async with serving(store, listener, address, limits, own_bots):
                on_ready()
                await stop.wait()
        finally:
            await store.close()

    _allow_many_connections(listener)
    # aiohttp warns here of what any caller can cause, such as an unknown subprotocol.
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
    # The store's thread needs the global lock for a moment before and after each commit.
    sys.setswitchinterval(0.0005)
    # With Python's defaults, the hosting benchmark makes a seventh fewer moves.
    gc.freeze()
    gc.set_threshold(50_000, 10, 1000)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(run())


def _allow_many_connections(listener: socket.socket) -> None:
    if sys.platform == "linux":
        # Accepted connections inherit this. It drops one whose reader takes nothing for so long.
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000)
    if sys.platform != "win32":
        import resource

        # The usual soft limit, of 1,024 or even 256, is less than a school's sockets.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
