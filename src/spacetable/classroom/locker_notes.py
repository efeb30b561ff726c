"""The notes in a locker.

They are worked out from the tables' logs, and kept apart from them, so that deleting one child's
games leaves the other children's notes on those games.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain

import msgspec
from msgspec.structs import replace

from spacetable.classroom.locker import Locker
from spacetable.classroom.note_taking import (
    joined,
    notes_on,
    notes_on_damaged,
    with_earlier_remarks,
)
from spacetable.classroom.notes import ChildNotes, GameNotes
from spacetable.classroom.roster import Roster
from spacetable.classroom.storage import Document, LockerTransaction
from spacetable.classroom.words import say
from spacetable.table.history import History
from spacetable.table.log import Setup
from spacetable.table.refusals import Damaged, NotFound
from spacetable.table.secrets import codes_from
from spacetable.table.services import StoredTable

NOTES = "notes"
"""A document for each table. Its revision is the `seq` that it covers."""
GAMES_AT_ONCE = 25
"""Few enough that moves need not wait long for the database."""
NOTES_AT_ONCE = 500


class _Attendee(msgspec.Struct, frozen=True, gc=False):
    id: str | None = None


class Attendance(msgspec.Struct, frozen=True, gc=False):
    """The part of a game's notes that says who was there. It is many times quicker to read."""

    code: str
    started_ms: int
    children: tuple[_Attendee, ...]

    def ids(self, roster: Roster) -> set[str]:
        return {roster.current_id(child.id or "") for child in self.children}


class LockerNotes:
    def __init__(self, locker: Locker) -> None:
        self._locker = locker

    async def games(self, of: Collection[str] | None = None) -> list[GameNotes]:
        """The notes on every game, or on those `of` some children, the oldest first.

        Each child in them has her current id on the roster. None is one who is being deleted.
        """
        stored = await self._stored()
        roster = await self._locker.transact(Roster)
        leaving = roster.leaving()
        wanted = _decoded(one for there, one in stored if of is None or there.ids(roster) & {*of})
        games = (_without(_with_current_ids(game, roster), roster, leaving) for game in wanted)
        return sorted(filter(None, games), key=lambda game: game.started_ms)

    async def attendance(self) -> list[Attendance]:
        """For every game. Each child in them is on the roster by now."""
        return [there for there, _ in await self._stored()]

    async def catch_up(self, codes: Sequence[str] | None = None) -> None:
        """Take notes on these tables, or else on all that have changed since they were noted."""
        if codes is None:
            codes = await self._locker.transact(
                lambda transaction: transaction.tables_ahead_of(NOTES)
            )
        for start in range(0, len(codes), GAMES_AT_ONCE):
            await self._note(codes[start : start + GAMES_AT_ONCE])

    async def amend(
        self, code: str, child_id: str, change: Callable[[ChildNotes], ChildNotes]
    ) -> None:
        """Change what one game's notes say of one child."""
        await self.catch_up()

        def write(transaction: LockerTransaction) -> None:
            roster = Roster(transaction)
            wanted = roster.require(child_id).id
            for stored in transaction.documents(NOTES, code):
                (game,) = _decoded([stored])
                if hers := [one for one in game.children if _current_id(one, roster) == wanted]:
                    children = [change(one) if one in hers else one for one in game.children]
                    _put(transaction, replace(game, children=children), stored.revision)
                    return
            raise NotFound(say("unknown_lesson"))

        await self._locker.transact(write)
        await self._locker.store.scrub()

    async def restore(self, games: Sequence[GameNotes]) -> int:
        """Add a backup's notes, and count the games that were new. What is here stays as it is."""
        await self.catch_up()
        starts = range(0, len(games), NOTES_AT_ONCE)
        parts = (partial(_restore, games=games[at : at + NOTES_AT_ONCE]) for at in starts)
        return sum([await self._locker.transact(part) for part in parts])

    async def delete_games(self, codes: Sequence[str], children: Collection[str]) -> None:
        """The tables, and what their notes say of `children`."""

        def write(transaction: LockerTransaction) -> None:
            roster = Roster(transaction)
            for code in codes:
                game = stored_notes(transaction, code)
                transaction.remove(NOTES, code)
                if rest := game and _without(game, roster, children):
                    _put(transaction, rest, seq=0)
            transaction.remove_tables(codes)

        await self._locker.transact(write)

    async def _stored(self) -> list[tuple[Attendance, Document]]:
        await self.catch_up()
        stored: list[tuple[Attendance, Document]] = []
        while page := await self._locker.transact(
            partial(_page, after=stored[-1][1].id if stored else "")
        ):
            stored += page
        return stored

    async def _note(self, codes: Sequence[str]) -> None:
        loaded = {code: await self._locker.store.load(code) for code in codes}
        tables = {code: stored for code, stored in loaded.items() if stored}
        notes = await self._locker.offload(lambda: {c: _notes(c, one) for c, one in tables.items()})

        def write(transaction: LockerTransaction) -> None:
            roster = Roster(transaction)
            # A table may have been deleted meanwhile, and its notes must not come back.
            for code in transaction.owned(tables):
                game, before = notes[code], stored_notes(transaction, code)
                if game is None:
                    game = _salvaged(code, tables[code], before)
                elif before:
                    game = with_earlier_remarks(game, before)
                _put(transaction, _adopted(game, roster), len(tables[code].entries))

        await self._locker.transact(write)


def stored_notes(transaction: LockerTransaction, code: str) -> GameNotes | None:
    return next(iter(_decoded(transaction.documents(NOTES, code))), None)


def _page(transaction: LockerTransaction, after: str) -> list[tuple[Attendance, Document]]:
    documents = transaction.page_of_documents(NOTES, after, NOTES_AT_ONCE)
    page = [(msgspec.json.decode(one.body, type=Attendance), one) for one in documents]
    # Notes that were stored before there was a roster have only nicknames.
    old = [one for there, one in page if not all(child.id for child in there.children)]
    if not old:
        return page
    roster = Roster(transaction)
    for document, game in zip(old, _decoded(old), strict=True):
        _put(transaction, _adopted(game, roster), document.revision)
    return _page(transaction, after)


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


def _restore(transaction: LockerTransaction, games: Iterable[GameNotes]) -> int:
    roster, count = Roster(transaction), 0
    stored = {one.id: one for one in transaction.documents(NOTES)}
    for game in games:
        # Another server may have given the same code to another game.
        codes = chain([game.code], codes_from(f"{game.code} {game.started_ms}"))
        for code in codes:
            ours = _decoded([stored[code]])[0] if code in stored else None
            if ours is None or ours.started_ms == game.started_ms:
                break
        kept = [one for one in game.children if one.id not in roster.deleted]
        theirs = replace(game, code=code, children=kept)
        if ours is None and kept:
            _put(transaction, _adopted(theirs, roster), seq=0)
            count += 1
        elif ours and (both := joined(ours, theirs)) != ours:
            _put(transaction, _adopted(both, roster), stored[code].revision)
    return count


def _adopted(game: GameNotes, roster: Roster) -> GameNotes:
    children = [replace(one, id=roster.adopt(one.name, one.face, one.id)) for one in game.children]
    return replace(game, children=children)


def _current_id(child: ChildNotes, roster: Roster) -> str:
    return roster.current_id(child.id or "")


def _with_current_ids(game: GameNotes, roster: Roster) -> GameNotes:
    children = [replace(child, id=_current_id(child, roster)) for child in game.children]
    return replace(game, children=children)


def _without(game: GameNotes, roster: Roster, children: Collection[str]) -> GameNotes | None:
    """None if the game was theirs alone."""
    others = [child for child in game.children if _current_id(child, roster) not in children]
    return replace(game, children=others) if others or not game.children else None


def _decoded(documents: Iterable[Document]) -> list[GameNotes]:
    return [msgspec.json.decode(one.body, type=GameNotes) for one in documents]


def _put(transaction: LockerTransaction, notes: GameNotes, seq: int) -> None:
    transaction.put(NOTES, Document(notes.code, seq, msgspec.json.encode(notes).decode()))
