"""The notes in a locker.

They are worked out from the tables' logs, and kept apart from them, so that deleting one child's
games leaves the other children's notes on those games.
"""

import asyncio
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from spacetable.classroom.locker import Locker
from spacetable.classroom.notes import GameNotes, nickname, notes_on
from spacetable.classroom.words import say
from spacetable.store.lockers import Document, OwnedTable, Shelves
from spacetable.table import Hall
from spacetable.table.history import History
from spacetable.table.refusals import Damaged, NotFound

_NOTES = "notes"


class Notebook:
    def __init__(self, locker: Locker) -> None:
        self._locker = locker

    async def games(self) -> list[GameNotes]:
        """Every game's notes, the oldest first. A note's revision is the `seq` that it covers."""
        await self.catch_up()
        return await self._locker.use(_stored_games)

    async def catch_up(self) -> None:
        for table in await self._locker.use(_unnoted_tables):
            await self._note(table)

    async def forget(self, name: str, hall: Hall) -> None:
        """Delete a child's notes, and every game that the child sat at."""
        child = nickname(name)

        def write(shelves: Shelves) -> list[str]:
            codes = []
            for game in _stored_games(shelves):
                others = [one for one in game.children if one.nickname != child]
                if len(others) < len(game.children):
                    codes.append(game.code)
                    shelves.remove(_NOTES, game.code)
                    if others:
                        _put(shelves, replace(game, children=others), seq=0)
            shelves.remove_tables(codes)
            return codes

        await self.catch_up()
        codes = await self._locker.use(write)
        if not codes:
            raise NotFound(say("unknown_child", name=name))
        await asyncio.gather(*map(hall.forget, codes))
        await self._locker.store.scrub()

    async def _note(self, table: OwnedTable) -> None:
        stored = await self._locker.store.load(table.code)
        if stored is None:
            return
        # One damaged table must not hide the notes on all the others.
        with suppress(Damaged):
            notes = await asyncio.to_thread(lambda: notes_on(History(table.code, stored)))

            def write(shelves: Shelves) -> None:
                # It may have been deleted meanwhile, and its notes must not come back.
                if any(owned.code == table.code for owned in shelves.tables()):
                    _put(shelves, notes, len(stored.entries))

            await self._locker.use(write)


def _unnoted_tables(shelves: Shelves) -> list[OwnedTable]:
    noted = {stored.id: stored.revision for stored in shelves.documents(_NOTES)}
    return [table for table in shelves.tables() if noted.get(table.code) != table.seq]


def _stored_games(shelves: Shelves) -> list[GameNotes]:
    games = (msgspec.json.decode(one.body, type=GameNotes) for one in shelves.documents(_NOTES))
    return sorted(games, key=lambda game: game.started_ms)


def _put(shelves: Shelves, notes: GameNotes, seq: int) -> None:
    shelves.put(_NOTES, Document(notes.code, seq, msgspec.json.encode(notes).decode()))
