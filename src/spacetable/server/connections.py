"""The bounds on a connection that uvicorn does not set."""

import asyncio
import logging
import socket
import sys
from contextlib import suppress

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from spacetable.server.wire import say

LARGEST_HEAD_KB = 64
HEAD_SECONDS = 10
UNREAD_SECONDS = 30
OPEN_FILES = 65_536


class Http(HttpToolsProtocol):
    """A request's line and headers must come soon, and must end."""

    _deadline: asyncio.TimerHandle | None = None
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # asyncio's own loops leave this off, and a small message could then wait for 200 ms.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._deadline is not None and not self.transport.is_closing():
            self._head_bytes += len(data)
            if self._head_bytes > LARGEST_HEAD_KB * 1024:
                self.send_400_response(say("head_too_large", kilobytes=LARGEST_HEAD_KB).message)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._await_head()

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def _await_head(self) -> None:
        if self._deadline is None:
            self._head_bytes = 0
            self._deadline = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None


def prepare(listener: socket.socket) -> None:
    """Make the process ready for thousands of connections, some of them hostile."""
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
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


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A caller who sends rubbish has been told so, and must not be able to fill the log."""
    return not str(record.msg).startswith(
        ("Invalid HTTP request", "Invalid UTF-8", "Unsupported upgrade")
    )
