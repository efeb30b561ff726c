"""A call that comes over the network, and so is held to the server's limits."""

import asyncio
from collections.abc import Hashable
from contextlib import AbstractContextManager, ExitStack
from typing import IO

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError

from spacetable.app import Call
from spacetable.app.call import WriteFile
from spacetable.app.operation import LARGEST_REQUEST_KB
from spacetable.app.refusals import TooSlow
from spacetable.engine.documents import MEGABYTE
from spacetable.server.rate_limiter import Caller
from spacetable.server.scratch_files import ScratchFile
from spacetable.server.state import STATE
from spacetable.server.words import say
from spacetable.table import Table
from spacetable.table.refusals import Busy, Malformed

BODY_PAUSE_SECONDS = 20
MOST_HELD_MB = 200
"""Of all the uploads that are being received or worked on."""


def caller_of(request: web.Request, token: str | None = None) -> Caller:
    forwarded_for = request.headers.getall(hdrs.X_FORWARDED_FOR, [])
    address = request.app[STATE].address.caller_behind(request.remote or "", forwarded_for)
    return Caller.at(address, token)


class NetworkCall(Call):
    def __init__(self, request: web.Request, bearer: str | None) -> None:
        self._state = request.app[STATE]
        super().__init__(self._state.app, bearer, {**request.query, **request.match_info})
        self._request = request
        self._caller = caller_of(request, bearer)
        self._bucket_key: Hashable = None
        self._held_bytes = 0
        self._files = ExitStack()

    async def read_body(self, most_bytes: int) -> bytes | None:
        if (self._request.content_length or 0) > most_bytes:
            return None
        body = bytearray()
        while chunk := await self._next_chunk():
            body += chunk
            if len(body) > most_bytes:
                return None
            self._hold(len(body))
        return bytes(body)

    async def read_file(self, most_bytes: int) -> IO[bytes] | None:
        if (self._request.content_length or 0) > most_bytes:
            return None
        file = self._files.enter_context(ScratchFile(self._state.scratch_files))
        while chunk := await self._next_chunk():
            if file.written_bytes + len(chunk) > most_bytes:
                return None
            self._state.limiter.count_upload(self._caller, len(chunk))
            file.write(chunk)
        return file

    async def write_file(self, write: WriteFile) -> IO[bytes]:
        """aiohttp closes it once it has been sent."""
        with ExitStack() as on_failure:
            file = on_failure.enter_context(ScratchFile(self._state.scratch_files))
            await write(file)
            on_failure.pop_all()
        file.seek(0)
        return file

    def release_body(self) -> None:
        self._files.close()
        self._state.upload_bytes -= self._held_bytes

    async def find_table(self, code: str) -> Table:
        table = await self._state.limiter.table(self._caller, code)
        self._bucket_key = self._state.limiter.bucket_key(self._caller, table)
        return table

    def place_at_table(self) -> AbstractContextManager[None]:
        return self._state.limiter.place_at_table(self._bucket_key)

    def count_action(self) -> None:
        self._state.limiter.count_action(self._bucket_key)

    def count_new_table(self) -> None:
        self._state.limiter.count_new_table(self._caller)

    def count_new_key(self) -> None:
        self._state.limiter.count_new_key(self._caller)

    async def _next_chunk(self) -> bytes:
        try:
            async with asyncio.timeout(BODY_PAUSE_SECONDS):
                return await self._request.content.readany()
        except TimeoutError:
            raise TooSlow(say("too_slow", seconds=BODY_PAUSE_SECONDS)) from None
        except (OSError, HttpProcessingError, web.RequestPayloadError):
            raise Malformed(say("cut_short")) from None

    def _hold(self, size: int) -> None:
        """Only what is beyond an ordinary request counts, so uploads never keep a move out."""
        if (more := size - LARGEST_REQUEST_KB * 1024 - self._held_bytes) > 0:
            if self._state.upload_bytes + more > MOST_HELD_MB * MEGABYTE:
                raise Busy(say("too_many_uploads"))
            self._state.limiter.count_upload(self._caller, more)
            self._state.upload_bytes += more
            self._held_bytes += more
