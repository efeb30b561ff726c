"""The web application: routes and middleware round an `App`."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing

from aiohttp import web
from aiohttp.http import HttpProcessingError

from spacetable.app import App
from spacetable.classroom.storage import LockerStore
from spacetable.server import middleware
from spacetable.server.http import operation_routes
from spacetable.server.job_workers import JobWorkers
from spacetable.server.limits import Limits
from spacetable.server.network import Address
from spacetable.server.origins import Origins
from spacetable.server.pages import page_routes
from spacetable.server.rate_limiter import RateLimiter
from spacetable.server.state import STATE, ServerState
from spacetable.server.websocket import table_socket
from spacetable.table.services import OwnBotSource

HEAD_SECONDS = 10
"""For a request's line and headers, and so also for an idle connection."""
LARGEST_HEADER_KB = 64
MOST_HEADERS = 64
SHUTDOWN_SECONDS = 3
WAITING_CONNECTIONS = 2048

logger = logging.getLogger(__name__)


@asynccontextmanager
async def serving(
    store: LockerStore,
    listener: socket.socket,
    address: Address,
    limits: Limits,
    own_bots: Mapping[str, OwnBotSource],
) -> AsyncIterator[None]:
    """Serve on `listener` meanwhile. At the end, what has been begun gets a moment to finish."""
    with closing(JobWorkers()) as workers:
        app = App(
            store,
            offload=asyncio.to_thread,
            run_job=workers.run,
            capacity=limits.capacity,
            network=address.network,
            own_bots=own_bots,
        )
        limiter = RateLimiter(app.tables, limits, is_proxied=address.public_url is not None)
        state = ServerState(app, address, limiter)
        runner = _runner(state)
        await runner.setup()
        writer = asyncio.create_task(state.outbox.keep_writing())
        try:
            async with app:
                site = web.SockSite(runner, listener, backlog=WAITING_CONNECTIONS)
                await site.start()
                yield
                state.is_stopping = True
                await site.stop()
                await _finish_operations(state)
        finally:
            # The tables have closed, and with them their sockets.
            await runner.cleanup()
            writer.cancel()


def _runner(state: ServerState) -> web.AppRunner:
    site = web.Application(
        middlewares=[
            middleware.check_headers(Origins(state.address)),
            middleware.refuse_unknown_routes,
        ]
    )
    site[STATE] = state
    site.on_response_prepare.append(middleware.add_headers)
    site.add_routes([*page_routes(), *operation_routes()])
    site.router.add_get("/api/tables/{code}/live", table_socket, allow_head=False)
    logger.addFilter(_is_our_fault)
    return web.AppRunner(
        site,
        logger=logger,
        access_log=None,
        handler_cancellation=True,
        keepalive_timeout=HEAD_SECONDS,
        max_line_size=LARGEST_HEADER_KB * 1024,
        max_field_size=LARGEST_HEADER_KB * 1024,
        max_headers=MOST_HEADERS,
        auto_decompress=False,
        shutdown_timeout=1,
    )


async def _finish_operations(state: ServerState) -> None:
    if state.operations:
        await asyncio.wait(state.operations, timeout=SHUTDOWN_SECONDS)
    for task in state.operations:
        task.cancel()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A caller who sends rubbish has been told so, and must not be able to fill the log."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
