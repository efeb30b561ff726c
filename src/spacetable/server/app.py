"""The application, and the process that serves it."""

import asyncio
import mimetypes
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import uvicorn
from litestar import Litestar
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader, State

from spacetable.server.classroom import classroom_routes
from spacetable.server.desk import Desks
from spacetable.server.http import refuse
from spacetable.server.network import Address
from spacetable.server.pages import page_routes
from spacetable.server.records import record_routes
from spacetable.server.site import site_routes
from spacetable.server.tables import table_routes
from spacetable.store import SqlStore
from spacetable.table import Hall, Services

SHUTDOWN_SECONDS = 3
LARGEST_FRAME_BYTES = 1024 * 1024
"""Far above the limit on a request, so that one which is too large can still be answered."""


def create_app(
    store: SqlStore, address: Address, on_ready: Callable[[], None] = lambda: None
) -> Litestar:
    """The application. It closes `store` when it shuts down."""
    # Windows takes these from its registry, where scripts are often down as plain text.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    desks = Desks()
    hall = Hall(Services(store, think_hard=desks.bots.run))

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        on_ready()
        try:
            yield
        finally:
            await hall.close()
            await store.close()
            desks.close()

    return Litestar(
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
                "store": store,
                "address": address,
                "unpacking": asyncio.Lock(),
                "desks": desks,
            }
        ),
        lifespan=[lifespan],
        exception_handlers={Exception: refuse},
        cache_control=CacheControlHeader(no_store=True),
        response_headers={"X-Content-Type-Options": "nosniff"},
        compression_config=CompressionConfig("gzip", exclude="^/api/"),
        request_max_body_size=None,  # Each route has its own limit, and names it.
        openapi_config=None,
        logging_config=None,
    )


def serve(app: Litestar, listener: socket.socket) -> None:
    """Serve until the process is told to stop."""
    config = uvicorn.Config(
        app,
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        ws_max_size=LARGEST_FRAME_BYTES,
        ws_per_message_deflate=False,
    )
    uvicorn.Server(config).run(sockets=[listener])
