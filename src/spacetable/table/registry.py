"""All the tables of one process."""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from spacetable.engine import Move
from spacetable.engine.game import AnyGame
from spacetable.games import game_type
from spacetable.table.history import History
from spacetable.table.log import Members, Opened, Practice, RoleHolder
from spacetable.table.opening import open_table
from spacetable.table.protocol import Created, NewSeats, NewTable
from spacetable.table.refusals import Busy, Malformed, NotFound, say
from spacetable.table.seating import first_seats
from spacetable.table.secrets import derived_secret, fingerprint, new_secret, tidy_code
from spacetable.table.services import Services, StoredTable, StoreError
from spacetable.table.table import Table

LONG_LOG_CHARACTERS = 10_000
"""A log this long takes several milliseconds to check, for which no other table should wait."""
HOUSEKEEPING_MS = 1000
FINISHED_IDLE_SECONDS = 10


class TableRegistry:
    """A table comes into memory, from its log, in whichever process is asked for it.

    That process takes its lease. Any that had it before can commit no more, and lets it go.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._tables: dict[str, Table] = {}
        self._used_ms: dict[str, int] = {}
        self._loading: dict[str, asyncio.Task[Table | None]] = {}
        self.clock = services.clock
        self.own_bots_for = services.own_bots_for

    async def create(
        self, request: NewTable, owner: str | None = None, members: Sequence[Members] = ()
    ) -> Created:
        game = game_type(request.game)(len(request.seats), request.options, request.pack())
        return await self.open(game, request, owner, members=members)

    async def open(
        self,
        game: AnyGame,
        request: NewSeats,
        owner: str | None = None,
        earlier: Sequence[Move] = (),
        parent: str | None = None,
        practice: Practice | None = None,
        members: Sequence[Members] = (),
        deck: str | None = None,
    ) -> Created:
        """A table for `game`, which goes on with fresh dice from any `earlier` moves.

        It is not opened if `parent`, the table that those were played at, has been deleted.
        """
        if len(request.seats) != game.players:
            raise Malformed(say("wrong_seats", seats=len(request.seats), players=game.players))
        token = new_secret() if request.id is None else derived_secret("table", request.id, owner)
        holder = fingerprint(token)
        opened = Opened(
            seats=first_seats(game, request.seats, holder, members, self.own_bots_for(game.id)),
            role_holders=(RoleHolder("host", holder),),
            moves=tuple((move.seat, move.action) for move in earlier),
            hints=request.hints,
            earlier_ms=() if practice else tuple(move.ms for move in earlier),
            practice=practice,
        )
        code = await open_table(
            self._services, game, request.settings, opened, token, owner, parent, deck
        )
        return Created(code, token)

    async def table(self, typed_code: str) -> Table:
        code = tidy_code(typed_code)
        table = code and (await self._in_memory(code) or await self._loaded(code))
        if not table:
            if code and await self._services.store.was_deleted(code):
                raise NotFound(say("table_deleted"))
            raise NotFound(say("unknown_table", code=typed_code))
        if table.code in self._used_ms:
            self._used_ms[table.code] = self.clock.now_ms()
        return table

    async def run_housekeeping(self) -> None:
        """Until cancelled, see who has gone, and let go of tables that are idle or taken."""
        while True:
            await self.clock.sleep_until(self.clock.now_ms() + HOUSEKEEPING_MS)
            now_ms = self.clock.now_ms()
            watched = {code: table for code, table in self._tables.items() if table.is_watched}
            self._used_ms.update(dict.fromkeys(watched, now_ms))
            for table in watched.values():
                table.check_absences()
            # The others find out when they are next asked for, or commit.
            for code in await self._lost(watched):
                await self._unload(watched[code])
            for code in self._tables.keys() - watched:
                if self._is_idle(code, now_ms):
                    await self.unload(code)

    async def unload(self, code: str) -> None:
        """Let a table leave memory."""
        if table := self._tables.get(code):
            await self._unload(table)

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*map(self._unload, list(self._tables.values())))

    def __len__(self) -> int:
        return len(self._tables)

    def _is_idle(self, code: str, now_ms: int) -> bool:
        if (table := self._tables.get(code)) is None or table.is_watched:
            return False
        seconds = self._services.capacity.idle_seconds
        if table.snapshot.is_finished:
            seconds = min(seconds, FINISHED_IDLE_SECONDS)
        return now_ms - self._used_ms[code] >= seconds * 1000

    async def _in_memory(self, code: str) -> Table | None:
        table = self._tables.get(code)
        if table is not None and await self._lost([code]):
            table.closed.set()
        return None if table is None or table.closed.is_set() else table

    async def _lost(self, codes: Collection[str]) -> set[str]:
        """While the store is away nobody can take a table, so all can still be looked at."""
        with suppress(StoreError):
            if codes:
                return await self._services.store.lost(codes)
        return set()

    async def _loaded(self, code: str) -> Table | None:
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> Table | None:
        try:
            if (table := self._tables.get(code)) is not None:
                if not table.closed.is_set():
                    return table
                # Its last commit must be in the log before that is read.
                await self._unload(table)
            stored = await self._services.store.lease(code)
            if stored is None:
                return None
            history = await self._history(code, stored)
            await self._make_room()
            self._tables[code] = table = Table(history, self._services)
            self._used_ms[code] = self.clock.now_ms()
            return table
        finally:
            del self._loading[code]

    async def _history(self, code: str, stored: StoredTable) -> History:
        if sum(map(len, stored.entries)) < LONG_LOG_CHARACTERS:
            return History(code, stored)
        history: History = await self._services.offload(partial(History, code, stored))
        return history

    async def _make_room(self) -> None:
        most = self._services.capacity.tables
        while len(self._tables) >= most:
            unwatched = [code for code, table in self._tables.items() if not table.is_watched]
            if not unwatched:
                raise Busy(say("too_many_tables", most=most))
            await self.unload(min(unwatched, key=self._used_ms.__getitem__))

    async def _unload(self, table: Table) -> None:
        await table.close()
        if self._tables.get(table.code) is table:
            del self._tables[table.code], self._used_ms[table.code]
