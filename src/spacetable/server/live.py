"""A table's WebSocket: the same requests as over HTTP, and every update as it is stored."""

import asyncio
from contextlib import ExitStack, suppress
from typing import Any

from litestar import asgi
from litestar.connection import ASGIConnection
from litestar.status_codes import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER
from litestar.types import Receive, Scope, Send

from spacetable.server.inbox import Hello, Inbox, read
from spacetable.server.line import Line
from spacetable.server.rate_limiter import Caller, RateLimiter, doorkeeper_of
from spacetable.server.wire import refusal_for, say
from spacetable.table.refusals import Busy, Malformed

GREETING_SECONDS = 10
FAREWELL_SECONDS = 2


# Litestar's own WebSocket refers to itself, so each would outlive its connection by many minutes.
@asgi("/{code:str}/live", copy_scope=False)
async def live(scope: Scope, receive: Receive, send: Send) -> None:
    line, doorkeeper = Line.of(scope), doorkeeper_of(ASGIConnection[Any, Any, Any, Any](scope))
    with suppress(OSError, TimeoutError):
        await receive()
        await send({"type": "websocket.accept", "subprotocol": None, "headers": []})
        farewell = WS_1013_TRY_AGAIN_LATER
        try:
            with await _admission(line, doorkeeper, Caller.at(scope["client"])):
                if (hello := await _greeting(line)) is not None:
                    caller = Caller.at(scope["client"], hello.token)
                    await _attend(line, doorkeeper, caller, scope["path_params"]["code"])
        except Exception as error:  # noqa: BLE001 - every failure is answered
            line.tell(refusal := refusal_for(error))
            if refusal.status not in (429, 503):
                farewell = WS_1008_POLICY_VIOLATION
        if line.is_open:
            # A device that reads nothing would never take this last word.
            async with asyncio.timeout(FAREWELL_SECONDS):
                await send({"type": "websocket.close", "code": farewell, "reason": ""})


async def _admission(line: Line, doorkeeper: RateLimiter, caller: Caller) -> ExitStack:
    place = ExitStack()
    try:
        place.enter_context(doorkeeper.socket(caller))
    except Busy:
        # A program whose greeting met a closed socket would not go on to read the reason.
        with suppress(TimeoutError):
            await asyncio.wait_for(line.hear(), FAREWELL_SECONDS)
        raise
    return place


async def _greeting(line: Line) -> Hello | None:
    try:
        async with asyncio.timeout(GREETING_SECONDS):
            data = await line.hear()
    except TimeoutError:
        raise Malformed(say("no_greeting", seconds=GREETING_SECONDS)) from None
    return None if data is None else read(data, Hello)


async def _attend(line: Line, doorkeeper: RateLimiter, caller: Caller, code: str) -> None:
    table = await doorkeeper.table(caller, code)
    party = doorkeeper.party(caller, table)
    doorkeeper.count_action(party)
    with doorkeeper.place_at_table(party), table.watch(caller.token, line.tell) as watcher:
        inbox = Inbox(table, caller, party, doorkeeper, watcher.lag, line)
        await _until_one_ends(
            asyncio.create_task(inbox.listen()), asyncio.create_task(table.closed.wait())
        )


async def _until_one_ends(*tasks: asyncio.Task[Any]) -> None:
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()
