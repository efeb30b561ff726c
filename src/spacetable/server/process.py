"""The process that serves the application."""

import asyncio
import signal
import socket

import uvicorn

from spacetable.server import connections, interpreter
from spacetable.server.event_loop import new_event_loop
from spacetable.server.guard import Guard
from spacetable.server.line import Line
from spacetable.server.network import Address

SHUTDOWN_SECONDS = 3
LARGEST_FRAME_BYTES = 1024 * 1024
"""Far above the limit on a request, so that one which is too large can still be answered."""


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
    server = uvicorn.Server(config)
    # uvicorn raises the signal again once it has shut down. Being asked to stop is no failure.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(server.serve(sockets=[listener]))
