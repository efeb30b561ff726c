"""The notes in a locker.

They are worked out from the tables' logs, and kept apart from them, so that deleting one child's
games leaves the other children's notes on those games.
"""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from spacetable.classroom.locker import Locker
from spacetable.classroom.notes import GameNotes, notes_on, notes_on_damaged
from spacetable.classroom.storage import Document, LockerTransaction
from spacetable.table.history import History
from spacetable.table.log import Setup
from spacetable.table.refusals import Damaged
from spacetable.table.services import StoredTable

_NOTES = "notes"
"""A document for each table. Its revision is the `seq` that it covers."""
BEING_DELETED = "being-deleted"
"""A document for each child whose deletion has been asked for, and is not yet done."""
GAMES_AT_ONCE = 25
"""Few enough that moves need not wait long for the database."""
NOTES_AT_ONCE = 500


class LockerNotes:
    def __init__(self, locker: Locker) -> None:
        self._locker = locker

    async def games(self) -> list[GameNotes]:
        """Every game's notes, the oldest first, less those of children who are being deleted."""
        gone = (await self._locker.transact(children_being_deleted)).values()
        await self.catch_up()
        games: list[GameNotes] = []
        while page := await self._page(games[-1].code if games else ""):
            games += page
        rest = (_without(game, gone) for game in games)
        return sorted(filter(None, rest), key=lambda game: game.started_ms)

    async def catch_up(self, codes: Sequence[str] | None = None) -> None:
        """Take notes on these tables, or else on all that have changed since they were noted."""
        if codes is None:
            codes = await self._locker.transact(
                lambda transaction: transaction.tables_ahead_of(_NOTES)
            )
        for start in range(0, len(codes), GAMES_AT_ONCE):
            await self._note(codes[start : start + GAMES_AT_ONCE])

    async def add(self, games: Sequence[GameNotes]) -> None:
        """Notes on games whose tables are gone."""

        def write(transaction: LockerTransaction) -> None:
            for game in games:
                _put(transaction, game, seq=0)

        await self._locker.transact(write)

    async def games_of(self, children: Collection[str]) -> list[str]:
        """The codes of the noted games at which any of these nicknames sat."""
        codes, after = [], ""
        while page := await self._page(after):
            after = page[-1].code
            codes += [game.code for game in page if _without(game, children) != game]
        return codes

    async def delete_games(self, codes: Sequence[str], children: Collection[str]) -> None:
        """The tables, and what their notes say of `children`."""

        def write(transaction: LockerTransaction) -> None:
            for code in codes:
                game = stored_notes(transaction, code)
                transaction.remove(_NOTES, code)
                if rest := game and _without(game, children):
                    _put(transaction, rest, seq=0)
            transaction.remove_tables(codes)

        await self._locker.transact(write)

    async def _page(self, after: str) -> list[GameNotes]:
        return await self._locker.transact(
            lambda transaction: _decoded(
                transaction.page_of_documents(_NOTES, after, NOTES_AT_ONCE)
            )
        )

    async def _note(self, codes: Sequence[str]) -> None:
        loaded = {code: await self._locker.store.load(code) for code in codes}
        tables = {code: stored for code, stored in loaded.items() if stored}
        notes = await self._locker.offload(lambda: {c: _notes(c, one) for c, one in tables.items()})

        def write(transaction: LockerTransaction) -> None:
            # A table may have been deleted meanwhile, and its notes must not come back.
            for code in transaction.owned(tables):
                game = notes[code] or _salvaged(code, tables[code], stored_notes(transaction, code))
                _put(transaction, game, len(tables[code].entries))

        await self._locker.transact(write)


def stored_notes(transaction: LockerTransaction, code: str) -> GameNotes | None:
    return next(iter(_decoded(transaction.documents(_NOTES, code))), None)


def children_being_deleted(transaction: LockerTransaction) -> dict[str, str]:
    """Their nicknames, by the ids of their documents."""
    asked = transaction.documents(BEING_DELETED)
    return {one.id: msgspec.json.decode(one.body, type=str) for one in asked}


def _notes(code: str, stored: StoredTable) -> GameNotes | None:
    try:
        return notes_on(History(code, stored))
    except Damaged:
        return None


def _salvaged(code: str, stored: StoredTable, before: GameNotes | None) -> GameNotes:
    started_ms = 0
    with suppress(ValueError):
        started_ms = msgspec.json.decode(stored.setup, type=Setup).created_ms
    return notes_on_damaged(stored, before or GameNotes(code, started_ms, []))


def _without(game: GameNotes, children: Collection[str]) -> GameNotes | None:
    """None if the game was theirs alone."""
    others = [child for child in game.children if child.nickname not in children]
    return replace(game, children=others) if others or not game.children else None


def _decoded(documents: Iterable[Document]) -> list[GameNotes]:
    return [msgspec.json.decode(one.body, type=GameNotes) for one in documents]


def _put(transaction: LockerTransaction, notes: GameNotes, seq: int) -> None:
    transaction.put(_NOTES, Document(notes.code, seq, msgspec.json.encode(notes).decode()))
