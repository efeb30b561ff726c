"""The routes of a locker's decks, with their spreadsheets and photos."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Literal, TypeVar

from litestar import Response, Router, delete, get, post, put
from msgspec import Meta, Struct

from spacetable.classroom import limits
from spacetable.classroom.deck_library import DeckLibrary, SavedDeck
from spacetable.classroom.decks import BoxParts, Deck, box_parts
from spacetable.classroom.locker import Locker
from spacetable.classroom.photos import prepare_photo
from spacetable.classroom.sheets import (
    SheetCard,
    SheetOptions,
    SheetReading,
    read_sheet,
    write_rows,
    write_sheet,
)
from spacetable.server.file_worker import FileWorker
from spacetable.server.http import HttpRequest, bearer_token, read_body, read_bytes
from spacetable.server.tables import hall_of
from spacetable.server.wire import TooLarge, convert, say
from spacetable.table.protocol import Request, SecretId

T = TypeVar("T")
SheetKind = Literal["csv", "xlsx"]
DeckId = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}\Z")]

LARGEST_SHEET_KB = limits.LARGEST_SHEET_MB * 1400
"""Room for the largest file, once it is in base64."""
MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class DeckDraft(Request, frozen=True):
    revision: int
    deck: Deck


class SheetUpload(SheetOptions, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=255)]
    data: bytes


class NewPhoto(Struct, frozen=True):
    id: str


class ClassroomLimits(Struct, frozen=True):
    """So that a page can refuse a file without sending it."""

    sheet_mb: int = limits.LARGEST_SHEET_MB
    photo_mb: int = limits.LARGEST_PHOTO_MB
    text: int = limits.LONGEST_TEXT
    emotion: int = limits.LONGEST_EMOTION


class LockerContents(Struct, frozen=True):
    code: str
    """What `spacetable keys` calls it. It opens nothing."""
    decks: list[SavedDeck]
    parts: BoxParts
    limits: ClassroomLimits


async def locker_of(request: HttpRequest) -> Locker:
    return await Locker.open(request.app.state.store, bearer_token(request))


async def _box(request: HttpRequest) -> DeckLibrary:
    return DeckLibrary(await locker_of(request), hall_of(request).clock.date_ms())


def _file_worker(request: HttpRequest) -> FileWorker:
    worker: FileWorker = request.app.state.file_worker
    return worker


@contextmanager
def _limit_named(what: Literal["deck", "file"], megabytes: int) -> Iterator[None]:
    """A teacher has chosen a file, and knows nothing of the request that carries it."""
    try:
        yield
    except TooLarge as error:
        params = error.sentence.params | {"what": what, "megabytes": megabytes}
        error.sentence = limits.say("too_large", **params)
        raise


async def _write(request: HttpRequest, work: Callable[[], T]) -> T:
    """One file at a time, off the event loop: a large one takes a second and much memory."""
    async with request.app.state.unpacking:
        return await asyncio.to_thread(work)


@get("/")
async def contents(request: HttpRequest) -> LockerContents:
    locker = await locker_of(request)
    decks = await DeckLibrary(locker, hall_of(request).clock.date_ms()).decks()
    return LockerContents(locker.id, decks, box_parts(), ClassroomLimits())


@put("/decks/{deck:str}")
async def save_deck(request: HttpRequest) -> SavedDeck:
    box = await _box(request)
    with _limit_named("deck", limits.LARGEST_DECK_MB):
        draft = await read_body(request, DeckDraft, limits.LARGEST_DECK_MB * 1024)
    deck_id: str = convert(request.path_params["deck"], DeckId)
    return await box.save(SavedDeck(deck_id, draft.revision, draft.deck))


@delete("/decks/{deck:str}")
async def delete_deck(request: HttpRequest) -> None:
    await (await _box(request)).delete(request.path_params["deck"])


@get("/decks/{deck:str}/{kind:str}")
async def export_deck(request: HttpRequest) -> Response[bytes]:
    saved = await (await _box(request)).deck(request.path_params["deck"])
    kind: SheetKind = convert(request.path_params["kind"], SheetKind)
    cards = [
        SheetCard(row, one.situation, [*one.emotions], one.clue, one.why, one.picture, one.hidden)
        for row, one in enumerate(saved.deck.cards, start=2)
    ]
    faces = {own.name: own.picture for own in saved.deck.emotions}
    sheet = await _write(request, lambda: write_sheet(cards, kind, faces))
    return Response(sheet, media_type=MEDIA_TYPES[kind])


@post("/sheets", status_code=200)
async def preview_sheet(request: HttpRequest) -> SheetReading:
    """Reads, and stores nothing. An import is a deck saved with what this gives."""
    await locker_of(request)
    with _limit_named("file", limits.LARGEST_SHEET_MB):
        file = await read_body(request, SheetUpload, LARGEST_SHEET_KB)
    job = partial(read_sheet, file.data, file.name, file)
    return await _file_worker(request).read("sheet", file.name, job)


@post("/photos")
async def add_photo(request: HttpRequest) -> NewPhoto:
    box = await _box(request)
    request_id = convert(request.query_params.get("id"), SecretId | None)
    with _limit_named("file", limits.LARGEST_PHOTO_MB):
        data = await read_bytes(request, limits.LARGEST_PHOTO_MB * 1024)
    source = say("the_file").message
    jpeg = await _file_worker(request).read("photo", source, partial(prepare_photo, data, source))
    return NewPhoto(await box.add_photo(jpeg, request_id))


@get("/photos/{photo:str}")
async def photo(request: HttpRequest) -> Response[bytes]:
    jpeg = await (await _box(request)).photo(request.path_params["photo"])
    return Response(jpeg, media_type="image/jpeg")


async def sheet_response(
    request: HttpRequest, rows: list[list[str | int]], kind: SheetKind
) -> Response[bytes]:
    sheet = await _write(request, lambda: write_rows(rows, kind))
    return Response(sheet, media_type=MEDIA_TYPES[kind])


def deck_routes() -> Router:
    handlers = [contents, save_deck, delete_deck, export_deck, preview_sheet, add_photo, photo]
    return Router("/api/classroom", route_handlers=handlers)
