"""What the worker's script calls, and the only code that handles JavaScript's values.

Nothing here may block on a coroutine: that needs stack switching, which Safari lacks.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from itertools import count
from typing import Any

from pyodide.ffi import JsException, to_js

from spacetable.app import App
from spacetable.browser.host import BrowserHost
from spacetable.browser.jobs import JobSender, run_sent_job
from spacetable.browser.libraries import LoadLibrary
from spacetable.classroom import limits
from spacetable.store.key_value import KeyValueStore
from spacetable.store.key_value_locker import Key
from spacetable.store.memory import MemoryStore
from spacetable.table.services import StoreError, StoreFull


class IndexedStorage:
    """`KeyValueStorage` on web/src/workers/database.ts."""

    def __init__(self, database: Any) -> None:
        self._database = database

    async def get(self, key: Key) -> bytes | None:
        value = await _stored(self._database.get(to_js(key)))
        return None if value is None else bytes(value.to_py())

    async def scan(self, prefix: Key) -> dict[Key, bytes]:
        rows = await _stored(self._database.scan(to_js(prefix)))
        return {tuple(key): bytes(value) for key, value in rows.to_py()}

    async def write(self, changes: Mapping[Key, bytes | None]) -> None:
        await _stored(self._database.write(to_js(list(changes.items()))))


async def _stored(request: Awaitable[Any]) -> Any:
    try:
        return await request
    except JsException as error:
        raise (StoreFull if error.message == "full" else StoreError)(error.message) from None


class Bridge:
    """`page` is the `Page` of web/src/workers/protocol.ts. With no `database`, nothing is kept."""

    def __init__(self, page: Any, database: Any, load_library: LoadLibrary) -> None:
        self._page = page
        self._job_numbers = count()
        store = MemoryStore() if database is None else KeyValueStore(IndexedStorage(database))
        self._app = App(store, run_job=JobSender(self._send_job, self._shrink_photo).run)
        self._host = BrowserHost(self._app, load_library)
        self.receive = self._host.receive
        self.hang_up = self._host.hang_up

    async def start(self) -> None:
        """The application stops only with its worker."""
        await self._app.__aenter__()

    async def request(
        self, number: int, route: str, bearer: str | None, parameters: Any, body: Any
    ) -> Any:
        answer = await self._host.request(
            number, route, bearer, parameters.to_py(), body.to_bytes()
        )
        return to_js(answer and tuple(answer))

    async def run_session(
        self, number: int, code: str, token: str | None, deliver: Callable[[str], None]
    ) -> None:
        await self._host.run_session(number, code, token, deliver)

    async def _send_job(self, job: bytes, seconds: int | None) -> bytes | None:
        number = next(self._job_numbers)
        try:
            # Pyodide cannot settle a future that has been cancelled.
            result = await asyncio.shield(self._page.runJob(number, to_js(job), seconds))
        except asyncio.CancelledError:
            self._page.dropJob(number)
            raise
        return None if result is None else bytes(result.to_py())

    async def _shrink_photo(self, file: bytes) -> bytes | str:
        is_jpeg = file.startswith(b"\xff\xd8")
        megapixels = limits.LARGEST_JPEG_MEGAPIXELS if is_jpeg else limits.LARGEST_PHOTO_MEGAPIXELS
        jpeg = await self._page.shrinkPhoto(to_js(file), limits.PHOTO_SIDE_PX, megapixels)
        return jpeg if isinstance(jpeg, str) else bytes(jpeg.to_py())


async def run_job(job: Any, load_library: LoadLibrary) -> Any:
    return to_js(await run_sent_job(job.to_bytes(), load_library))
