"""A WebSocket's outgoing messages. A table never waits for a device to take them."""

import asyncio
from collections import deque

import msgspec
from aiohttp import WSMsgType, web

LARGEST_BACKLOG_KB = 256


class Outbox:
    """A device that falls behind is cut off, and gets the present when it reconnects."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._frames: deque[tuple[bytes, WSMsgType]] = deque()
        self._waiting_bytes = self._longest_bytes = 0
        self._has_frames = asyncio.Event()

    def send(self, message: msgspec.Struct) -> None:
        self.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)

    def send_frame(self, data: bytes, kind: WSMsgType) -> None:
        # One long message, such as a game's story, is no backlog. Empty ones count too.
        self._longest_bytes = max(self._longest_bytes, len(data))
        self._waiting_bytes += len(data) + 1
        if self._waiting_bytes > LARGEST_BACKLOG_KB * 1024 + self._longest_bytes:
            self._transport.abort()
        else:
            self._frames.append((data, kind))
            self._has_frames.set()

    async def keep_writing(self) -> None:
        """Until cancelled. Raises `ConnectionError` once the device has gone."""
        while True:
            await self._has_frames.wait()
            self._has_frames.clear()
            await self.flush()

    async def flush(self) -> None:
        while self._frames:
            data, kind = self._frames.popleft()
            self._waiting_bytes -= len(data) + 1
            await self._socket.send_frame(data, kind)
