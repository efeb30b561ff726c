"""The operations on a record. They keep nothing: each is sent the record that it works on."""

from hashlib import sha256
from typing import Annotated, TypeAlias

from msgspec import Raw, field

from spacetable.app.call import Call
from spacetable.app.jobs import CutRecord, ReplayRecord, ReviewRecord
from spacetable.classroom.records import lesson_marked
from spacetable.coaching import Replay, Review
from spacetable.engine import Record
from spacetable.table.protocol import Created, NewSeats

RecordFile: TypeAlias = Annotated[bytes, Record]


class PlayOn(NewSeats, frozen=True, kw_only=True):
    step: int
    record: Raw = field(default_factory=Raw)
    record_file: bytes | None = None
    """In place of `record`: its file, in whatever encoding it was saved."""


async def replay(call: Call, body: RecordFile) -> Annotated[Raw, Replay]:
    """What a spectator saw after each move."""
    return Raw(await call.app.replays.ask(await _digest(call, body), ReplayRecord(body)))


async def review(call: Call, body: RecordFile) -> Annotated[Raw, Review]:
    """Where the game turned, by luck or by choice."""
    return Raw(await call.app.reviews.ask(await _digest(call, body), ReviewRecord(body)))


async def play_on(call: Call, body: PlayOn) -> Created:
    """Open a table that goes on after `step` moves of a record."""
    call.count_new_table()
    app, file = call.app, body.record_file or bytes(body.record)
    question = await _digest(call, file), body.step
    start = await app.replays.ask(question, CutRecord(file, body.step))
    game = await app.offload(start.setup.restored)
    owner, parent = await _origin(call, body, start.lesson) if game.supervisor else (None, None)
    return await app.tables.open(game, body, owner, start.moves, parent)


async def _origin(call: Call, body: PlayOn, mark: str | None) -> tuple[str | None, str | None]:
    """The locker that a supervised game goes on in, and the lesson that it comes from."""
    if lesson := mark and await lesson_marked(call.app.store, mark):
        return lesson.owner, lesson.code
    # A program may play on a game that it made itself. A file may be any lesson's.
    if mark is None and body.record_file is None and call.bearer is None:
        return None, None
    return (await call.app.locker(call.bearer)).id, None


async def _digest(call: Call, file: bytes) -> bytes:
    return await call.app.offload(lambda: sha256(file).digest())
