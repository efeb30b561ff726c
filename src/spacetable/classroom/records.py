"""A lesson's record names its lesson, so that a table that goes on from it has the same owner."""

from collections.abc import Sequence
from contextlib import suppress
from secrets import compare_digest

import msgspec

from spacetable.engine import Record
from spacetable.engine.documents import text_of
from spacetable.engine.names import name_key
from spacetable.table import Table
from spacetable.table.history import History
from spacetable.table.log import Members
from spacetable.table.protocol import SeatRequest
from spacetable.table.refusals import Damaged
from spacetable.table.secrets import derived_secret, tidy_code
from spacetable.table.services import Store


class LessonRecord(Record, frozen=True, kw_only=True):
    lesson: str
    """The table's code, and proof of having had its record."""


class _Marked(msgspec.Struct):
    lesson: str | None = None


def record_of(table: Table, token: str | None) -> Record:
    history = table.private_history(token)
    if history.owner is None:
        return history.record()
    return LessonRecord(**msgspec.structs.asdict(history.record()), lesson=_mark(history))


def mark_on(record: bytes) -> str | None:
    """What is wrong with a record is said when it is replayed."""
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(text_of(record), type=_Marked).lesson
    return None


async def lesson_marked(store: Store, mark: str) -> History | None:
    """None if it has been deleted, or was played on another server."""
    code = tidy_code(mark.partition(" ")[0])
    # It is only read, since taking its lease would interrupt it in another process.
    stored = code and await store.load(code)
    if code and stored and stored.owner:
        with suppress(Damaged):
            opening = History(code, stored._replace(entries=stored.entries[:1]))
            return opening if compare_digest(mark.encode(), _mark(opening).encode()) else None
    return None


def members_going_on(lesson: History, seats: Sequence[SeatRequest]) -> list[Members]:
    """A seat that keeps its name keeps its children, whom a name alone may not tell apart."""
    before = {name_key(seat.name): seat.members for seat in lesson.opened.seats if seat.name}
    return [before.get(name_key(seat.name or ""), ()) for seat in seats]


def _mark(history: History) -> str:
    return f"{history.code} {derived_secret('record', history.secret)}"
