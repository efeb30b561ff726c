"""All the tables of one process."""

import asyncio

from spacetable.engine.content import PackText
from spacetable.games import game_type
from spacetable.table.history import History
from spacetable.table.keys import fingerprint, new_secret, tidy_code
from spacetable.table.log import Standing
from spacetable.table.opening import open_table
from spacetable.table.protocol import Created, NewTable
from spacetable.table.refusals import NotFound, say
from spacetable.table.seating import first_seats
from spacetable.table.services import Services
from spacetable.table.table import Table


class Hall:
    """A table comes into memory, from its log, when it is first asked for."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._tables: dict[str, Table] = {}
        self.clock = services.clock

    async def create(self, request: NewTable, owner: str | None = None) -> Created:
        # A device's text is the pack itself. It is never a path on this machine.
        content = PackText(request.content) if isinstance(request.content, str) else request.content
        game = game_type(request.game)(len(request.seats), request.options, content)
        token = new_secret()
        holder = fingerprint(token)
        seats = first_seats(game, request.seats, holder)
        host = Standing("host", holder)
        code = await open_table(self._services, game, request.settings, seats, [host], owner=owner)
        return Created(code, token)

    async def table(self, typed_code: str) -> Table:
        code = tidy_code(typed_code)
        if code is not None and code not in self._tables:
            stored = await self._services.store.load(code)
            # Another request may have brought the table in while the store was read.
            if stored is not None and code not in self._tables:
                self._tables[code] = Table(History(code, stored), self._services)
        if code is None or code not in self._tables:
            raise NotFound(say("unknown_table", code=typed_code))
        return self._tables[code]

    async def forget(self, code: str) -> None:
        """Let go of a table that is no longer in the store."""
        if table := self._tables.pop(code, None):
            await table.close()

    async def close(self) -> None:
        await asyncio.gather(*(table.close() for table in self._tables.values()))
        self._tables.clear()
