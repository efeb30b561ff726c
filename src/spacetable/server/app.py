"""The application, and the process that serves it."""

import asyncio
import mimetypes
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import uvicorn
from litestar import Litestar
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader, State
from litestar.exceptions import NotFoundException

from spacetable.server import connections, interpreter
from spacetable.server.classroom import classroom_routes
from spacetable.server.desk import Desks
from spacetable.server.doorkeeper import Doorkeeper
from spacetable.server.guard import Guard
from spacetable.server.http import refuse
from spacetable.server.limits import Limits
from spacetable.server.line import Line
from spacetable.server.network import Address
from spacetable.server.origins import Origins
from spacetable.server.pages import not_found, page_routes
from spacetable.server.records import record_routes
from spacetable.server.site import site_routes
from spacetable.server.tables import table_routes
from spacetable.store import SqlStore
from spacetable.table import Hall, Services

SHUTDOWN_SECONDS = 3
LARGEST_FRAME_BYTES = 1024 * 1024
"""Far above the limit on a request, so that one which is too large can still be answered."""


def create_app(
    store: SqlStore,
    address: Address,
    on_ready: Callable[[], None] = lambda: None,
    limits: Limits | None = None,
) -> Guard:
    """The application, for `serve`. It closes `store` when it shuts down."""
    limits = limits or Limits()
    # Windows takes these from its registry, where scripts are often down as plain text.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    desks = Desks()
    hall = Hall(Services(store, think_hard=desks.bots.run, capacity=limits.capacity))
    doorkeeper = Doorkeeper(hall, limits, is_proxied=address.public_url is not None)

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        chores = [
            asyncio.create_task(hall.keep_house()),
            asyncio.create_task(interpreter.collect_garbage()),
        ]
        on_ready()
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await hall.close()
            await store.close()
            desks.close()

    routes = Litestar(
        route_handlers=[
            page_routes(),
            site_routes(),
            table_routes(),
            record_routes(),
            classroom_routes(),
        ],
        state=State(
            {
                "hall": hall,
                "doorkeeper": doorkeeper,
                "store": store,
                "address": address,
                "unpacking": asyncio.Lock(),
                "desks": desks,
            }
        ),
        lifespan=[lifespan],
        exception_handlers={Exception: refuse, NotFoundException: not_found},
        cache_control=CacheControlHeader(no_store=True),
        compression_config=CompressionConfig("gzip", exclude="^/api/"),
        request_max_body_size=None,  # Each route has its own limit, and names it.
        openapi_config=None,
        logging_config=None,
    )
    return Guard(routes, Origins(address), doorkeeper)


def serve(app: Guard, listener: socket.socket, address: Address) -> None:
    """Serve until the process is told to stop, and then finish what has been begun."""
    config = uvicorn.Config(
        app,
        http=connections.Http,
        ws=Line,
        access_log=False,
        log_level="warning",
        server_header=False,
        proxy_headers=bool(address.proxies),
        forwarded_allow_ips=list(address.proxies),
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        ws_max_size=LARGEST_FRAME_BYTES,
        ws_per_message_deflate=False,
    )
    connections.prepare(listener)
    interpreter.tune()
    # uvicorn raises the signal again once it has shut down. Being asked to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run(sockets=[listener])
