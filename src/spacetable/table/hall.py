"""All the tables of one process."""

import asyncio
from collections.abc import Sequence
from functools import partial

from spacetable.engine import Move
from spacetable.engine.game import AnyGame
from spacetable.games import game_type
from spacetable.table.history import History
from spacetable.table.keys import fingerprint, new_secret, tidy_code
from spacetable.table.log import Opened, Standing
from spacetable.table.opening import open_table
from spacetable.table.protocol import Created, NewSeats, NewTable, sent_pack
from spacetable.table.refusals import Malformed, NotFound, say
from spacetable.table.seating import first_seats
from spacetable.table.services import Services, StoredTable
from spacetable.table.table import Table

LONG_LOG_CHARACTERS = 10_000
"""A log this long takes several milliseconds to check, for which no other table should wait."""


class Hall:
    """A table comes into memory, from its log, when it is first asked for."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._tables: dict[str, Table] = {}
        self.clock = services.clock

    async def create(self, request: NewTable, owner: str | None = None) -> Created:
        kind, content = game_type(request.game), sent_pack(request.content)
        return await self.open(kind(len(request.seats), request.options, content), request, owner)

    async def open(
        self,
        game: AnyGame,
        request: NewSeats,
        owner: str | None = None,
        earlier: Sequence[Move] = (),
    ) -> Created:
        """A table for `game`, which goes on with fresh dice from any `earlier` moves."""
        if len(request.seats) != game.players:
            raise Malformed(say("wrong_seats", seats=len(request.seats), players=game.players))
        token = new_secret()
        holder = fingerprint(token)
        opened = Opened(
            seats=first_seats(game, request.seats, holder),
            standings=(Standing("host", holder),),
            moves=tuple((move.seat, move.action) for move in earlier),
            hints=request.hints,
            earlier_ms=tuple(move.ms for move in earlier),
        )
        return Created(
            await open_table(self._services, game, request.settings, opened, owner), token
        )

    async def table(self, typed_code: str) -> Table:
        code = tidy_code(typed_code)
        if code is not None and code not in self._tables:
            stored = await self._services.store.load(code)
            history = stored and await self._history(code, stored)
            # Another request may have brought the table in meanwhile.
            if history is not None and code not in self._tables:
                self._tables[code] = Table(history, self._services)
        if code is None or code not in self._tables:
            raise NotFound(say("unknown_table", code=typed_code))
        return self._tables[code]

    async def _history(self, code: str, stored: StoredTable) -> History:
        if sum(map(len, stored.entries)) < LONG_LOG_CHARACTERS:
            return History(code, stored)
        history: History = await self._services.read(partial(History, code, stored))
        return history

    async def forget(self, code: str) -> None:
        """Let go of a table that is no longer in the store."""
        if table := self._tables.pop(code, None):
            await table.close()

    async def close(self) -> None:
        await asyncio.gather(*(table.close() for table in self._tables.values()))
        self._tables.clear()
