"""A table's WebSocket, which carries a live session."""

import asyncio
from collections.abc import Coroutine
from contextlib import ExitStack, suppress
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from spacetable.app import LiveSession, refusal_for
from spacetable.app.live import Hello, read_message
from spacetable.server.network_call import NetworkCall, caller_of
from spacetable.server.outbox import NO_WRITER_LIMIT, Sender
from spacetable.server.state import STATE
from spacetable.server.words import say
from spacetable.table.refusals import Busy, Malformed

GREETING_SECONDS = 10
CLOSING_SECONDS = 2
HEARTBEAT_SECONDS = 20
FLOOD_PAUSE_SECONDS = 0.01
LARGEST_FRAME_BYTES = 1024 * 1024
"""Far above the limit on a message, so that one which is too large can still be answered."""
_ENDS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)


async def table_socket(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(
        timeout=CLOSING_SECONDS,
        # aiohttp's own pongs would stop it reading from a device that takes none.
        autoping=False,
        writer_limit=NO_WRITER_LIMIT,
        compress=False,
        max_msg_size=LARGEST_FRAME_BYTES,
    )
    if request.transport is None or not socket.can_prepare(request):
        raise web.HTTPNotFound
    sender = Sender(request.app[STATE].outbox, socket, request.transport)
    await socket.prepare(request)
    await _SocketHandler(request, socket, sender).run()
    return socket


class _SocketHandler:
    def __init__(self, request: web.Request, socket: web.WebSocketResponse, sender: Sender) -> None:
        self._request = request
        self._socket = socket
        self._sender = sender
        self._is_silent = False

    async def run(self) -> None:
        close_code = WSCloseCode.TRY_AGAIN_LATER
        try:
            with await self._admission():
                if (hello := await self._greeting()) is not None:
                    await self._serve(NetworkCall(self._request, hello.token))
        except ConnectionError:
            return
        except Exception as error:  # noqa: BLE001 - every failure is answered
            self._sender.send(refusal := refusal_for(error))
            if refusal.status not in (429, 503):
                close_code = WSCloseCode.POLICY_VIOLATION
        if self._request.app[STATE].is_stopping:
            close_code = WSCloseCode.SERVICE_RESTART
        # A device that reads nothing would never take these last words.
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._request.app[STATE].outbox.flush()
                await self._socket.close(code=close_code)

    async def _admission(self) -> ExitStack:
        place = ExitStack()
        try:
            place.enter_context(self._request.app[STATE].limiter.socket(caller_of(self._request)))
        except Busy:
            # A program whose greeting met a closed socket would not go on to read the reason.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._receive(), CLOSING_SECONDS)
            raise
        return place

    async def _greeting(self) -> Hello | None:
        try:
            async with asyncio.timeout(GREETING_SECONDS):
                data = await self._receive()
        except TimeoutError:
            raise Malformed(say("no_greeting", seconds=GREETING_SECONDS)) from None
        return None if data is None else read_message(data, Hello)

    async def _serve(self, call: NetworkCall) -> None:
        table = await call.find_table(call.parameters["code"])
        with call.place_at_table(), LiveSession.open(call, table, self._sender.send) as session:
            await _until_one_ends(self._listen(session), self._check_alive(), table.closed.wait())

    async def _listen(self, session: LiveSession) -> None:
        while (data := await self._receive()) is not None:
            # Even refusing takes time, which a flood must not have all of.
            if session.was_refused_as_flood:
                await asyncio.sleep(FLOOD_PAUSE_SECONDS)
            while session.is_full:  # noqa: ASYNC110 - only a flood waits here
                await asyncio.sleep(FLOOD_PAUSE_SECONDS)
            session.receive(data)

    async def _check_alive(self) -> None:
        """aiohttp's own heartbeat sets a timer for each message, which costs a tenth of a move."""
        while not self._is_silent:
            self._is_silent = True
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if self._is_silent:
                self._sender.send_frame(b"", WSMsgType.PING)
                await asyncio.sleep(HEARTBEAT_SECONDS)
        self._sender.cut_off()

    async def _receive(self) -> bytes | None:
        """The next message, or None at the end."""
        while (message := await self._socket.receive()).type not in _ENDS:
            self._is_silent = False
            if message.type is WSMsgType.TEXT:
                return str(message.data).encode()
            if message.type is WSMsgType.BINARY:
                return bytes(message.data)
            if message.type is WSMsgType.PING:
                self._sender.send_frame(bytes(message.data), WSMsgType.PONG)
        return None


async def _until_one_ends(*works: Coroutine[Any, Any, Any]) -> None:
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()
