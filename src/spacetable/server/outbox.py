"""The WebSockets' outgoing messages. A table never waits for a device to take them."""

import asyncio
import sys
from collections import deque

import msgspec
from aiohttp import WSMsgType, web

LARGEST_BACKLOG_KB = 256
NO_WRITER_LIMIT = sys.maxsize
"""A socket made with this never waits for its device, so it cannot hold up the others."""


class Outbox:
    """One task writes for all sockets. Waking a task for each would cost a tenth of a move."""

    def __init__(self) -> None:
        self._frames: deque[tuple[web.WebSocketResponse, bytes, WSMsgType]] = deque()
        self._has_frames = asyncio.Event()

    def add(self, socket: web.WebSocketResponse, data: bytes, kind: WSMsgType) -> None:
        self._frames.append((socket, data, kind))
        self._has_frames.set()

    async def keep_writing(self) -> None:
        """Until cancelled."""
        while await self._has_frames.wait():
            self._has_frames.clear()
            await self.flush()

    async def flush(self) -> None:
        while self._frames:
            socket, data, kind = self._frames.popleft()
            try:
                await socket.send_frame(data, kind)
            except ConnectionError:
                continue  # Its handler finds that out by reading.


class Sender:
    """For one socket. A device that falls behind is cut off, and gets the present on its return."""

    def __init__(
        self, outbox: Outbox, socket: web.WebSocketResponse, transport: asyncio.Transport
    ) -> None:
        self._outbox = outbox
        self._socket = socket
        self._transport = transport
        self._longest_bytes = 0

    def send(self, message: msgspec.Struct) -> None:
        self.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)

    def send_frame(self, data: bytes, kind: WSMsgType) -> None:
        if self._transport.is_closing():
            return
        # One long message, such as a game's story, is no backlog.
        self._longest_bytes = max(self._longest_bytes, len(data))
        most_bytes = LARGEST_BACKLOG_KB * 1024 + self._longest_bytes
        if self._transport.get_write_buffer_size() > most_bytes:
            self.cut_off()
        else:
            self._outbox.add(self._socket, data, kind)

    def cut_off(self) -> None:
        self._transport.abort()
