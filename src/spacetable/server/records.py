"""The routes under /api/records. They keep nothing: each is sent the record that it works on."""

import asyncio
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from typing import TypeVar

import msgspec
from litestar import MediaType, Response, Router, post

from spacetable.classroom.records import lesson_marked, mark_on
from spacetable.coaching import replay_of, review
from spacetable.coaching.frames import position_at
from spacetable.engine import Record
from spacetable.server.decks import locker_of
from spacetable.server.desk import Desk, desks_of
from spacetable.server.http import HttpRequest, bearer_token, read_bytes
from spacetable.server.jobs import as_json, on_record
from spacetable.server.tables import count_new_table, hall_of
from spacetable.server.wire import LARGEST_RECORD_KB, decode
from spacetable.table.protocol import Created, NewSeats

T = TypeVar("T")


class PlayOn(NewSeats, frozen=True, kw_only=True):
    step: int
    record: msgspec.Raw = msgspec.Raw()
    record_file: bytes | None = None
    """In place of `record`: its file, in whatever encoding it was saved."""


@post("/replay", status_code=200)
async def replay_route(request: HttpRequest) -> Response[bytes]:
    return await _answer(request, desks_of(request).replays, replay_of)


@post("/review", status_code=200)
async def review_route(request: HttpRequest) -> Response[bytes]:
    return await _answer(request, desks_of(request).reviews, review)


@post("/play-on")
async def play_on(request: HttpRequest) -> Created:
    body = decode(await read_bytes(request, LARGEST_RECORD_KB * 7 // 5), PlayOn)
    data = body.record_file or bytes(body.record)
    count_new_table(request)
    job = partial(position_at, step=body.step)
    game, moves = await _ask(desks_of(request).replays, job, data, body.step)
    owner, parent = await _origin(request, body) if game.supervisor else (None, None)
    return await hall_of(request).open(game, body, owner, moves, parent)


async def _origin(request: HttpRequest, body: PlayOn) -> tuple[str | None, str | None]:
    """The locker that a supervised game goes on in, and the lesson that it comes from."""
    mark = await asyncio.to_thread(mark_on, body.record_file or bytes(body.record))
    if lesson := mark and await lesson_marked(request.app.state.store, mark):
        return lesson.owner, lesson.code
    # A program may play on a game that it made itself. A file may be any lesson's.
    if mark is None and body.record_file is None and bearer_token(request) is None:
        return None, None
    return (await locker_of(request)).id, None


async def _answer(
    request: HttpRequest, desk: Desk, work: Callable[[Record], object]
) -> Response[bytes]:
    """The worker does the reading and the writing too, since both may be long."""
    data = await read_bytes(request, LARGEST_RECORD_KB)
    return Response(await _ask(desk, partial(as_json, work), data), media_type=MediaType.JSON)


async def _ask(desk: Desk, work: Callable[[Record], T], data: bytes, step: int | None = None) -> T:
    digest = await asyncio.to_thread(sha256, data)
    return await desk.ask((digest.digest(), step), partial(on_record, work, data))


def record_routes() -> Router:
    return Router("/api/records", route_handlers=[replay_route, review_route, play_on])
