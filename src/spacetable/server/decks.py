"""The routes of a locker's decks, with their spreadsheets and photos."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

from litestar import Response, Router, delete, get, post, put
from msgspec import Meta, Struct

from spacetable.classroom import limits
from spacetable.classroom.deck_box import DeckBox, SavedDeck
from spacetable.classroom.decks import BoxParts, Deck, box_parts
from spacetable.classroom.locker import Locker
from spacetable.classroom.photos import prepare_photo
from spacetable.classroom.sheets import SheetCard, SheetReading, read_sheet, write_rows, write_sheet
from spacetable.server.http import HttpRequest, bearer_token, read_body, read_bytes
from spacetable.server.tables import hall_of
from spacetable.server.wire import convert, say
from spacetable.table.protocol import Request

T = TypeVar("T")
SheetKind = Literal["csv", "xlsx"]
DeckId = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}\Z")]

LARGEST_DECK_KB = 8 * 1024
LARGEST_SHEET_KB = limits.LARGEST_SHEET_MB * 1400
"""Room for the largest file, once it is in base64."""
MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class DeckDraft(Request, frozen=True):
    revision: int
    deck: Deck


class SheetUpload(Request, frozen=True):
    name: Annotated[str, Meta(max_length=255)]
    data: bytes
    own_emotions: list[str] = []  # noqa: RUF012 - msgspec copies an empty default
    choices: dict[str, str] = {}  # noqa: RUF012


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


async def _box(request: HttpRequest) -> DeckBox:
    return DeckBox(await locker_of(request), hall_of(request).clock.now_ms())


async def _unpack(request: HttpRequest, work: Callable[[], T]) -> T:
    """One file at a time, off the event loop: a large one takes a second and much memory."""
    async with request.app.state.unpacking:
        return await asyncio.to_thread(work)


@get("/")
async def contents(request: HttpRequest) -> LockerContents:
    locker = await locker_of(request)
    decks = await DeckBox(locker, hall_of(request).clock.now_ms()).decks()
    return LockerContents(locker.id, decks, box_parts(), ClassroomLimits())


@put("/decks/{deck:str}")
async def save_deck(request: HttpRequest) -> SavedDeck:
    box = await _box(request)
    draft = await read_body(request, DeckDraft, LARGEST_DECK_KB)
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
        SheetCard(row, card.situation, list(card.emotions), card.clue, card.why, card.picture)
        for row, card in enumerate(saved.deck.cards, start=2)
    ]
    sheet = await _unpack(request, lambda: write_sheet(cards, kind))
    return Response(sheet, media_type=MEDIA_TYPES[kind])


@post("/sheets", status_code=200)
async def preview_sheet(request: HttpRequest) -> SheetReading:
    """Reads, and stores nothing. An import is a deck saved with what this gives."""
    await locker_of(request)
    file = await read_body(request, SheetUpload, LARGEST_SHEET_KB)
    return await _unpack(
        request, lambda: read_sheet(file.data, file.name, file.own_emotions, file.choices)
    )


@post("/photos")
async def add_photo(request: HttpRequest) -> NewPhoto:
    box = await _box(request)
    data = await read_bytes(request, limits.LARGEST_PHOTO_MB * 1024)
    jpeg = await _unpack(request, lambda: prepare_photo(data, say("the_file").message))
    return NewPhoto(await box.add_photo(jpeg))


@get("/photos/{photo:str}")
async def photo(request: HttpRequest) -> Response[bytes]:
    jpeg = await (await _box(request)).photo(request.path_params["photo"])
    return Response(jpeg, media_type="image/jpeg")


async def sheet_response(
    request: HttpRequest, rows: list[list[str | int]], kind: SheetKind
) -> Response[bytes]:
    sheet = await _unpack(request, lambda: write_rows(rows, kind))
    return Response(sheet, media_type=MEDIA_TYPES[kind])


def deck_routes() -> Router:
    handlers = [contents, save_deck, delete_deck, export_deck, preview_sheet, add_photo, photo]
    return Router("/api/classroom", route_handlers=handlers)
