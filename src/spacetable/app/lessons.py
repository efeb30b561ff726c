"""The operations on a grown-up's keys, lessons and notes."""

from typing import Annotated

from msgspec import Meta, Struct

from spacetable.app.call import Call
from spacetable.app.decks import SHEET_TYPES
from spacetable.app.jobs import WriteRows
from spacetable.app.operation import File, Unfinished
from spacetable.classroom.lessons import NewLesson, open_lesson
from spacetable.classroom.limits import MOST_IN_A_LESSON
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes
from spacetable.classroom.note_taking import notes_on
from spacetable.classroom.notes import GameNotes, note_rows
from spacetable.classroom.planning import LessonPlan, plan_for
from spacetable.classroom.roster import ChildId, Deletion, Roster
from spacetable.classroom.sheets.model import SheetKind
from spacetable.classroom.words import say
from spacetable.table import Table
from spacetable.table.protocol import Admitted, Created, Request, SecretId
from spacetable.table.refusals import Forbidden


class Keys(Struct, frozen=True):
    exist: bool
    """If none does, a browser that has no key cannot have lost one."""


class KeyWanted(Request, frozen=True):
    id: SecretId | None = None


class NewKey(Struct, frozen=True):
    key: str


class NamedChild(Request, frozen=True):
    """Posted, because a child's name must stay out of URLs and logs."""

    name: str


class NotesWanted(Request, frozen=True):
    kind: SheetKind
    child: str | None = None
    """A nickname."""
    child_id: ChildId | None = None


class TimeAtHand(Request, frozen=True):
    children: Annotated[int, Meta(ge=1, le=MOST_IN_A_LESSON)]
    minutes: Annotated[int, Meta(ge=1, le=240)]


class OwnerTakesOver(Request, frozen=True):
    id: SecretId
    token: str | None = None
    """A device that is at the table already keeps its token."""


async def keys(call: Call) -> Keys:
    """Whether this host has any locker."""
    return Keys(await call.app.store.has_lockers())


async def create_key(call: Call, body: KeyWanted | None) -> NewKey:
    """The key to a new locker."""
    call.count_new_key()
    request_id = body.id if body else None
    return NewKey(await Locker.create(call.app.store, call.app.clock.date_ms(), request_id))


async def create_lesson(call: Call, locker: Locker, body: NewLesson) -> Created:
    """Open a table that belongs to the key."""
    call.count_new_table()
    return await open_lesson(call.app.tables, call.app.decks_in(locker), body)


async def plan(_locker: Locker, body: TimeAtHand) -> LessonPlan:
    """The longest route that fits, and what to expect of it."""
    return plan_for(body.children, body.minutes)


async def notes(locker: Locker) -> list[GameNotes]:
    """The notes on every lesson, the oldest first."""
    return await LockerNotes(locker).games()


async def export_notes(call: Call, locker: Locker, body: NotesWanted) -> File:
    """The notes as a spreadsheet."""
    games, roster = await LockerNotes(locker).games(), await locker.transact(Roster)
    children = roster.children() if body.child is None else roster.named(body.child)
    names = {one.id: one.nickname for one in children if body.child_id in (None, one.id)}
    rows = list(note_rows(games, names))
    return File(await call.app.run_job(WriteRows(rows, body.kind)), SHEET_TYPES[body.kind])


async def delete_child(call: Call, locker: Locker, body: NamedChild) -> Unfinished | None:
    """Delete the child who has this nickname, with her notes and games, if there is one."""
    (await locker.transact(Roster)).require_at_most_one(body.name)
    is_gone = await call.app.deletions.delete_child(locker, Deletion(nickname=body.name))
    return None if is_gone else Unfinished()


async def table_notes(call: Call, table: Table) -> GameNotes:
    """One game's notes, for whoever may have its record."""
    return notes_on(table.private_history(call.bearer))


async def take_over_by_key(locker: Locker, table: Table, body: OwnerTakesOver) -> Admitted:
    """Become the host of one's own lesson, in place of a device that has gone."""
    if table.owner != locker.id:
        raise Forbidden(say("not_your_lesson"))
    return await table.take_over_as_owner(body.token, body.id)
