"""One request, as a host hands it over."""

from collections.abc import Awaitable, Callable, Mapping
from io import BytesIO
from typing import IO, TypeAlias

from spacetable.app.application import App
from spacetable.table import Table

WriteFile: TypeAlias = Callable[[IO[bytes]], Awaitable[None]]


class Call:
    """It sets no limits. A host with a network overrides the methods to hold callers to its own."""

    def __init__(
        self,
        app: App,
        bearer: str | None = None,
        parameters: Mapping[str, str] | None = None,
        body: bytes = b"",
    ) -> None:
        """`bearer` is a table's token or a locker's key. `parameters` are those of the address."""
        self.app = app
        self.bearer = bearer
        self.parameters = parameters or {}
        self._body = body

    async def read_body(self, most_bytes: int) -> bytes | None:
        """None if it is longer than that."""
        return self._body if len(self._body) <= most_bytes else None

    async def read_file(self, most_bytes: int) -> IO[bytes] | None:
        """As `read_body`, for a body that a host may prefer to keep out of memory."""
        body = await self.read_body(most_bytes)
        return None if body is None else BytesIO(body)

    async def write_file(self, write: WriteFile) -> bytes | IO[bytes]:
        """The data of an answer that a host may prefer to keep out of memory."""
        await write(file := BytesIO())
        return file.getvalue()

    async def find_table(self, code: str) -> Table:
        return await self.app.tables.table(code)

    def count_action(self) -> None:
        """Called for each request or message to the table that was found."""

    def count_new_table(self) -> None:
        """Called before a table is opened."""

    def count_new_key(self) -> None:
        """Called before a locker is made."""
