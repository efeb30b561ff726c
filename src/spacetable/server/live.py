"""A table's WebSocket: the same requests as over HTTP, and every update as it is stored."""

import asyncio
from contextlib import suppress
from typing import Any, TypeAlias, get_args

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.status_codes import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER

from spacetable.server.wire import LARGEST_REQUEST_KB, Refusal, TooLarge, decode, refusal_for, say
from spacetable.table import Hall, Table
from spacetable.table.protocol import Command, Echo, News, RequestId
from spacetable.table.race.lag import Lag
from spacetable.table.refusals import Malformed

GREETING_SECONDS = 10
MOST_UNANSWERED = 64
LONGEST_BACKLOG = 256
"""A device that is this many messages behind is cut off. It reconnects and gets the present."""

Socket: TypeAlias = WebSocket[Any, Any, Any]


class Hello(msgspec.Struct, frozen=True, tag="hello", forbid_unknown_fields=True):
    """A socket's first message. Without a token, one watches."""

    token: str | None = None


class Ping(msgspec.Struct, frozen=True, tag="ping"):
    """A page cannot see a socket's own pings, so it checks for a dead line with these."""


class Pong(msgspec.Struct, frozen=True, tag="pong"):
    pass


class _Envelope(msgspec.Struct):
    type: str = "action"
    id: RequestId | None = None


Incoming: TypeAlias = Command | Ping | Echo
Outgoing: TypeAlias = News | Refusal | Pong

_KINDS: dict[str, type[Incoming]] = {
    str(kind.__struct_config__.tag): kind for kind in get_args(Incoming)
}


class Outbox:
    """Lets the table hand over a message without ever waiting for the device."""

    def __init__(self, socket: Socket) -> None:
        self._socket = socket
        self._messages: asyncio.Queue[Outgoing] = asyncio.Queue(LONGEST_BACKLOG)
        self.overflowed = asyncio.Event()

    def put(self, message: Outgoing) -> None:
        try:
            self._messages.put_nowait(message)
        except asyncio.QueueFull:
            self.overflowed.set()

    async def send_forever(self) -> None:
        while True:
            await _send(self._socket, await self._messages.get())


class Inbox:
    """Answers a device's messages. A throw takes a while, so none waits for the one before."""

    def __init__(self, table: Table, token: str | None, lag: Lag, outbox: Outbox) -> None:
        self._table = table
        self._token = token
        self._lag = lag
        self._outbox = outbox

    async def listen(self, socket: Socket) -> None:
        room = asyncio.Semaphore(MOST_UNANSWERED)
        answering: set[asyncio.Task[None]] = set()
        while await room.acquire():
            task = asyncio.create_task(self._answer(await _receive(socket)))
            answering.add(task)
            task.add_done_callback(answering.discard)
            task.add_done_callback(lambda _: room.release())

    async def _answer(self, data: bytes) -> None:
        request_id = None
        try:
            envelope = decode(_within_limit(data), _Envelope)
            request_id = envelope.id
            if envelope.type not in _KINDS:
                raise Malformed(say("unknown_type", type=envelope.type, choices=list(_KINDS)))
            await self._carry_out(decode(data, _KINDS[envelope.type]))
        except Exception as error:  # noqa: BLE001 - every failure is answered
            self._outbox.put(refusal_for(error, request_id))

    async def _carry_out(self, request: Incoming) -> None:
        if isinstance(request, Ping):
            self._outbox.put(Pong())
        elif isinstance(request, Echo):
            self._lag.echo(request.number)
        elif self._table.has_answered(self._token, request):
            self._outbox.put(await self._table.submit(self._token, request))
        else:
            # The broadcast of the commit carries the request's id, and so is its answer.
            await self._table.submit(self._token, request, self._lag.ms)


@websocket("/{code:str}/live")
async def live(socket: Socket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, OSError):
        try:
            await _attend(socket)
        except (WebSocketDisconnect, OSError):
            raise
        except Exception as error:  # noqa: BLE001 - every failure is answered
            await _send(socket, refusal_for(error))
            await socket.close(WS_1008_POLICY_VIOLATION)


async def _attend(socket: Socket) -> None:
    hello = await _greeting(socket)
    hall: Hall = socket.app.state.hall
    table = await hall.table(socket.path_params["code"])
    outbox = Outbox(socket)
    with table.watch(hello.token, outbox.put) as watcher:
        await _until_one_ends(
            asyncio.create_task(Inbox(table, hello.token, watcher.lag, outbox).listen(socket)),
            asyncio.create_task(outbox.send_forever()),
            asyncio.create_task(outbox.overflowed.wait()),
            asyncio.create_task(table.closed.wait()),
        )
    await socket.close(WS_1013_TRY_AGAIN_LATER)


async def _greeting(socket: Socket) -> Hello:
    try:
        async with asyncio.timeout(GREETING_SECONDS):
            return decode(_within_limit(await _receive(socket)), Hello)
    except TimeoutError:
        raise Malformed(say("no_greeting", seconds=GREETING_SECONDS)) from None


def _within_limit(data: bytes) -> bytes:
    if len(data) > LARGEST_REQUEST_KB * 1024:
        raise TooLarge(LARGEST_REQUEST_KB)
    return data


async def _receive(socket: Socket) -> bytes:
    """The next message, whether it came as text or as bytes."""
    event = await socket.receive()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="The device has gone.")
    return event.get("bytes") or (event.get("text") or "").encode()


async def _send(socket: Socket, message: Outgoing) -> None:
    await socket.send_text(msgspec.json.encode(message).decode())


async def _until_one_ends(*tasks: asyncio.Task[Any]) -> None:
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()
