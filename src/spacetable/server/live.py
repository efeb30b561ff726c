"""A table's WebSocket: the same requests as over HTTP, and every update as it is stored."""

import asyncio
from collections.abc import Hashable
from contextlib import ExitStack, suppress
from typing import Any, TypeAlias, get_args

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.status_codes import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER

from spacetable.server.doorkeeper import Caller, Doorkeeper, doorkeeper_of
from spacetable.server.wire import LARGEST_REQUEST_KB, Refusal, TooLarge, decode, refusal_for, say
from spacetable.table import Table
from spacetable.table.protocol import Command, Echo, News, Rematch, RequestId
from spacetable.table.race.lag import Lag
from spacetable.table.refusals import Busy, Malformed, TableLeft

GREETING_SECONDS = 10
FAREWELL_SECONDS = 2
FLOOD_PAUSE_SECONDS = 0.01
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

    def __init__(
        self, table: Table, caller: Caller, doorkeeper: Doorkeeper, lag: Lag, outbox: Outbox
    ) -> None:
        self._table = table
        self._caller = caller
        self._doorkeeper = doorkeeper
        self._lag = lag
        self._outbox = outbox

    async def listen(self, socket: Socket, party: Hashable) -> None:
        room = asyncio.Semaphore(MOST_UNANSWERED)
        answering: set[asyncio.Task[None]] = set()
        while True:
            data = await _receive(socket)
            try:
                self._doorkeeper.count_action(party)
            except Busy as error:
                self._outbox.put(refusal_for(error, _id_of(data)))
                # Even refusing takes time, which a flood must not have all of.
                await asyncio.sleep(FLOOD_PAUSE_SECONDS)
                continue
            await room.acquire()
            task = asyncio.create_task(self._answer(data))
            answering.add(task)
            task.add_done_callback(answering.discard)
            task.add_done_callback(lambda _: room.release())

    async def _answer(self, data: bytes) -> None:
        try:
            kind = decode(_within_limit(data), _Envelope).type
            if kind not in _KINDS:
                raise Malformed(say("unknown_type", type=kind, choices=list(_KINDS)))
            await self._carry_out(decode(data, _KINDS[kind]))
        except TableLeft:
            pass  # The socket is about to close, and the device will send this again on its next.
        except Exception as error:  # noqa: BLE001 - every failure is answered
            self._outbox.put(refusal_for(error, _id_of(data)))

    async def _carry_out(self, request: Incoming) -> None:
        token = self._caller.token
        if isinstance(request, Ping):
            self._outbox.put(Pong())
        elif isinstance(request, Echo):
            self._lag.echo(request.number)
        elif self._table.has_answered(token, request):
            self._outbox.put(await self._table.submit(token, request))
        else:
            if isinstance(request, Rematch):
                self._doorkeeper.count_new_table(self._caller)
            # The broadcast of the commit carries the request's id, and so is its answer.
            await self._table.submit(token, request, self._lag.ms)


@websocket("/{code:str}/live")
async def live(socket: Socket) -> None:
    with suppress(WebSocketDisconnect, OSError):
        await socket.accept()
        refusal = None
        try:
            with await _admission(socket):
                await _attend(socket)
        except (WebSocketDisconnect, OSError):
            raise
        except Exception as error:  # noqa: BLE001 - every failure is answered
            refusal = refusal_for(error)
        await _take_leave(socket, refusal)


async def _admission(socket: Socket) -> ExitStack:
    place = ExitStack()
    try:
        place.enter_context(doorkeeper_of(socket).socket(Caller.at(socket.scope["client"])))
    except Busy:
        # A program whose greeting met a closed socket would not go on to read the reason.
        with suppress(TimeoutError):
            await asyncio.wait_for(_receive(socket), FAREWELL_SECONDS)
        raise
    return place


async def _attend(socket: Socket) -> None:
    caller = Caller.at(socket.scope["client"], (await _greeting(socket)).token)
    doorkeeper = doorkeeper_of(socket)
    table = await doorkeeper.table(caller, socket.path_params["code"])
    party = doorkeeper.party(caller, table)
    doorkeeper.count_action(party)
    outbox = Outbox(socket)
    with doorkeeper.place_at_table(party), table.watch(caller.token, outbox.put) as watcher:
        inbox = Inbox(table, caller, doorkeeper, watcher.lag, outbox)
        await _until_one_ends(
            asyncio.create_task(inbox.listen(socket, party)),
            asyncio.create_task(outbox.send_forever()),
            asyncio.create_task(outbox.overflowed.wait()),
            asyncio.create_task(table.closed.wait()),
        )


async def _take_leave(socket: Socket, refusal: Refusal | None) -> None:
    """A device that reads nothing would never take these last words, so they do not wait long."""
    may_pass = refusal is None or refusal.status in (429, 503)
    with suppress(TimeoutError):
        async with asyncio.timeout(FAREWELL_SECONDS):
            if refusal is not None:
                await _send(socket, refusal)
            await socket.close(WS_1013_TRY_AGAIN_LATER if may_pass else WS_1008_POLICY_VIOLATION)


def _id_of(data: bytes) -> RequestId | None:
    try:
        return decode(_within_limit(data), _Envelope).id
    except (Malformed, TooLarge):
        return None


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
