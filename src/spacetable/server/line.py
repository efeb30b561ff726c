"""uvicorn's WebSocket, with bounds on what may pile up, and a short way in and out.

ASGI passes each message through a queue and a task, which costs more than the move that it holds.
"""

from collections.abc import Callable
from typing import Any, Self

import msgspec
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame
from websockets.http11 import Request
from websockets.protocol import State

LARGEST_BACKLOG_KB = 256
"""A device that is this far behind is cut off. It reconnects and gets the present."""
MOST_FRAGMENTS = 1000

_EXTENSION = "spacetable.line"


class Line(WebSocketsSansIOProtocol):
    _shortcut: Callable[[bytes], bool] | None = None
    _longest_told = 0

    @classmethod
    def of(cls, scope: Any) -> Self:
        line: Self = scope["extensions"].pop(_EXTENSION)["line"]
        return line

    @property
    def is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()

    def tell(self, message: msgspec.Struct) -> None:
        """Send JSON, without ever waiting for the device."""
        if self.conn.state is State.OPEN and self._keeps_up():
            text = msgspec.json.encode(message)
            self._longest_told = max(self._longest_told, len(text))
            self.conn.send_text(text)
            self._flush()

    async def hear(self, shortcut: Callable[[bytes], bool] | None = None) -> bytes | None:
        """The next message that `shortcut` does not take as it arrives, or None at the end."""
        self._shortcut = shortcut
        try:
            event = await self.receive()
        finally:
            self._shortcut = None
        if event["type"] != "websocket.receive":
            return None
        return event.get("bytes") or (event.get("text") or "").encode()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser and its connection refer to each other, and would wait for the collector.
        self.conn.parser.close()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_EXTENSION] = {"line": self}

    def handle_ping(self) -> None:
        if self._keeps_up():
            super().handle_ping()

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) >= MOST_FRAGMENTS:
            self.transport.abort()
        else:
            super().handle_cont(event)

    def send_receive_event_to_app(self) -> None:
        if self.transport.is_closing():
            return
        data = b"".join(self.frames)
        if self.curr_msg_data_type == "text" and not _is_utf8(data):
            # uvicorn would log a traceback, and fail if the socket were closing already.
            self.frames = []
            self.conn.fail(CloseCode.INVALID_DATA)
            self._flush()
            self.transport.close()
        # No message may overtake another.
        elif self._shortcut and self.queue.empty() and self._shortcut(data):
            self.frames = []
        else:
            super().send_receive_event_to_app()

    def _flush(self) -> None:
        self.transport.write(b"".join(self.conn.data_to_send()))

    def _keeps_up(self) -> bool:
        """One long message, such as a game's story, is no backlog."""
        if self.transport.is_closing():
            return False
        if self.transport.get_write_buffer_size() > LARGEST_BACKLOG_KB * 1024 + self._longest_told:
            self.transport.abort()
            return False
        return True


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
