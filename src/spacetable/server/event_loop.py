"""The event loop that serves: uvloop, or on Windows one that outlives an aborted connection."""

import asyncio
import logging
import socket
import sys
from typing import Any

ACCEPT_RETRY_SECONDS = 0.01


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # Not the selector loop, which on Windows fails past 512 sockets.
        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
                return asyncio.create_task(self._accept_next(listener))

            async def _accept_next(self, listener: socket.socket) -> Any:
                """asyncio would close the listener as soon as one caller hung up too early."""
                while True:
                    try:
                        return await super().accept(listener)
                    except OSError:
                        if listener.fileno() == -1:
                            raise
                        await asyncio.sleep(ACCEPT_RETRY_SECONDS)

        # asyncio also logs each failed accept, from a task of its own that nobody can await.
        logging.getLogger("asyncio").addFilter(lambda record: "accept_coro" not in str(record.msg))
        return asyncio.ProactorEventLoop(Proactor())
    import uvloop

    return uvloop.new_event_loop()
