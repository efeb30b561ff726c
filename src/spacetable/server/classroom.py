"""The routes of a grown-up's tools. A key goes where a token would: `Authorization: Bearer`."""

from litestar import Response, Router, get, post
from msgspec import Struct

from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.lessons import NewLesson, open_lesson, photo_in_sight
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes
from spacetable.classroom.notes import GameNotes, note_rows, notes_on
from spacetable.classroom.words import say
from spacetable.server.decks import SheetKind, locker_of, sheet_response
from spacetable.server.http import HttpRequest, bearer_token, caller_of, read_body, read_bytes
from spacetable.server.rate_limiter import doorkeeper_of
from spacetable.server.tables import count_new_table, hall_of, table_of
from spacetable.server.wire import LARGEST_REQUEST_KB, decode
from spacetable.store.lockers import has_locker
from spacetable.table.protocol import Admitted, Created, Request, SecretId
from spacetable.table.refusals import Forbidden


class NewKey(Struct, frozen=True):
    key: str


class KeyWanted(Request, frozen=True):
    id: SecretId | None = None


class Keys(Struct, frozen=True):
    exist: bool
    """If none does, a browser that has no key cannot have lost one."""


class OwnerTakesOver(Request, frozen=True):
    id: SecretId
    token: str | None = None
    """A device that is at the table already keeps its token."""


class Child(Request, frozen=True):
    """Posted, because a child's name must stay out of URLs and logs."""

    name: str


class NotesWanted(Request, frozen=True):
    kind: SheetKind
    child: str | None = None


def _date_ms(request: HttpRequest) -> int:
    return hall_of(request).clock.date_ms()


@get("/keys")
async def keys(request: HttpRequest) -> Keys:
    return Keys(await request.app.state.store.read(has_locker))


@post("/keys")
async def create_key(request: HttpRequest) -> NewKey:
    doorkeeper_of(request).count_new_key(caller_of(request))
    wanted = decode(await read_bytes(request, LARGEST_REQUEST_KB) or b"{}", KeyWanted)
    return NewKey(await Locker.create(request.app.state.store, _date_ms(request), wanted.id))


@post("/tables")
async def create_table(request: HttpRequest) -> Created:
    locker = await locker_of(request)
    lesson = await read_body(request, NewLesson)
    count_new_table(request)
    return await open_lesson(
        hall_of(request), locker, DeckLibrary(locker, _date_ms(request)), lesson
    )


@get("/notes")
async def notes(request: HttpRequest) -> list[GameNotes]:
    return await LockerNotes(await locker_of(request)).games()


@post("/notes/export", status_code=200)
async def export_notes(request: HttpRequest) -> Response[bytes]:
    games = await LockerNotes(await locker_of(request)).games()
    wanted = await read_body(request, NotesWanted)
    return await sheet_response(request, list(note_rows(games, wanted.child)), wanted.kind)


@post("/notes/forget", status_code=204)
async def forget_child(request: HttpRequest) -> Response[None]:
    locker, child = await locker_of(request), await read_body(request, Child)
    is_done = await request.app.state.deletions.delete_child(locker, child.name)
    return Response(None, status_code=204 if is_done else 202)


@post("/api/tables/{code:str}/take-over-by-key", status_code=200)
async def take_over_by_key(request: HttpRequest) -> Admitted:
    locker, table = await locker_of(request), await table_of(request)
    body = await read_body(request, OwnerTakesOver)
    if table.owner != locker.id:
        raise Forbidden(say("not_your_lesson"))
    return await table.take_over_as_owner(body.token, body.id)


@get("/api/tables/{code:str}/notes")
async def table_notes(request: HttpRequest) -> GameNotes:
    return notes_on((await table_of(request)).private_history(bearer_token(request)))


@get("/api/tables/{code:str}/photos/{photo:str}")
async def table_photo(request: HttpRequest) -> Response[bytes]:
    table = await table_of(request)
    jpeg = await photo_in_sight(request.app.state.store, table, request.path_params["photo"])
    return Response(jpeg, media_type="image/jpeg")


def classroom_routes() -> Router:
    handlers = [keys, create_key, create_table, notes, export_notes, forget_child]
    with_a_key = Router("/api/classroom", route_handlers=handlers)
    return Router("/", route_handlers=[with_a_key, take_over_by_key, table_notes, table_photo])
