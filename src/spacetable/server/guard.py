"""What every request goes through, before any route sees it."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from litestar.types import ASGIApp

from spacetable.engine import SpacetableError
from spacetable.engine.documents import MEGABYTE
from spacetable.server.origins import Origins
from spacetable.server.rate_limiter import Caller, RateLimiter
from spacetable.server.wire import LARGEST_REQUEST_KB, ShuttingDown, TooSlow, refusal_for, say
from spacetable.table.refusals import Busy, NotFound

BODY_PAUSE_SECONDS = 20
MOST_HELD_MB = 200
"""Of all the uploads that are being received or worked on."""

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; connect-src 'self'; base-uri 'self'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_SOCKET = re.compile(r"/*api/+tables/+[^/]+/+live/*")
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"cross-origin-resource-policy", b"same-origin"),
    # Under "no-referrer", some browsers give the origin of a page's own posts as "null".
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


class Guard:
    """ASGI middleware."""

    def __init__(self, app: ASGIApp, origins: Origins, doorkeeper: RateLimiter) -> None:
        self._app = app
        self._origins = origins
        self._doorkeeper = doorkeeper
        self._held_bytes = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif objection := self._objection(scope):
            await _turn_away(scope, send, objection)
        elif scope["type"] == "websocket":
            await self._app(scope, receive, send)
        else:
            await self._answer(scope, receive, send)

    async def _answer(self, scope: Any, receive: Any, send: Any) -> None:
        has_begun = False

        async def send_with_headers(message: Any) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun = True
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        try:
            with self._metered(scope, receive) as metered:
                await self._app(scope, metered, send_with_headers)
        except asyncio.CancelledError:
            # The server has stopped waiting. uvicorn would answer 500, and log a traceback.
            if not has_begun:
                await _turn_away(scope, send, ShuttingDown(say("shutting_down")))

    def _objection(self, scope: Any) -> SpacetableError | None:
        # Litestar fails on plain HTTP to a socket's route, where it should find none.
        is_misdirected = scope["type"] == "http" and _SOCKET.fullmatch(scope["path"])
        # Parts of a path go into queries, and PostgreSQL takes no NUL.
        if is_misdirected or "\0" in scope["path"]:
            return NotFound(say("no_route", path=scope["path"]))
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        return self._origins.objection(headers.get(b"host"), headers.get(b"origin"))

    @contextmanager
    def _metered(self, scope: Any, receive: Any) -> Iterator[Any]:
        """Only what is beyond an ordinary request counts, so uploads never keep a move out."""
        size = held = 0

        async def receive_in_time() -> Any:
            nonlocal size, held
            try:
                async with asyncio.timeout(BODY_PAUSE_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise TooSlow(say("too_slow", seconds=BODY_PAUSE_SECONDS)) from None
            size += len(message.get("body", b""))
            if (more := size - LARGEST_REQUEST_KB * 1024 - held) > 0:
                if self._held_bytes + more > MOST_HELD_MB * MEGABYTE:
                    raise Busy(say("too_many_uploads"))
                self._doorkeeper.count_upload(Caller.at(scope["client"]), more)
                self._held_bytes += more
                held += more
            return message

        try:
            # A file's answer waits on `receive` too, to learn that its reader has gone.
            yield receive if scope["method"] in ("GET", "HEAD") else receive_in_time
        finally:
            self._held_bytes -= held


async def _turn_away(scope: Any, send: Any, error: SpacetableError) -> None:
    """A socket is refused in place of its handshake."""
    refusal = refusal_for(error)
    kind = "websocket.http" if scope["type"] == "websocket" else "http"
    headers = [(b"content-type", b"application/json"), *_HEADERS]
    await send({"type": f"{kind}.response.start", "status": refusal.status, "headers": headers})
    await send({"type": f"{kind}.response.body", "body": msgspec.json.encode(refusal)})
