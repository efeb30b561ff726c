"""The operations on a record. They keep nothing: each is sent the record that it works on."""

from hashlib import sha256
from typing import Annotated, TypeAlias

from msgspec import Raw, field

from spacetable.app.call import Call
from spacetable.app.jobs import CutRecord, ReplayRecord, ReviewRecord
from spacetable.classroom.records import lesson_marked, members_going_on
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
    if not game.supervisor:
        return await app.tables.open(game, body, None, start.moves)
    lesson = await lesson_marked(app.store, start.lesson) if start.lesson else None
    if lesson is None:
        return await app.tables.open(
            game, body, await _owner(call, body, start.lesson), start.moves
        )
    members = members_going_on(lesson, body.seats)
    return await app.tables.open(
        game,
        body,
        lesson.owner,
        start.moves,
        parent=lesson.code,
        members=members,
        deck=lesson.setup.deck,
    )


async def _owner(call: Call, body: PlayOn, mark: str | None) -> str | None:
    """The locker that a supervised game goes on in, when its lesson is not to be found."""
    # A program may play on a game that it made itself. A file may be any lesson's.
    if mark is None and body.record_file is None and call.bearer is None:
        return None
    return (await call.app.locker(call.bearer)).id


async def _digest(call: Call, file: bytes) -> bytes:
    return await call.app.offload(lambda: sha256(file).digest())
