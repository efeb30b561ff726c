"""The routes of a grown-up's tools. A key goes where a token would: `Authorization: Bearer`."""

from litestar import Response, Router, get, post
from msgspec import Struct

from spacetable.classroom.deck_box import DeckBox
from spacetable.classroom.locker import Locker
from spacetable.classroom.notebook import Notebook
from spacetable.classroom.notes import GameNotes, note_rows, notes_on
from spacetable.classroom.tables import NewLesson, open_lesson, photo_in_sight
from spacetable.server.decks import SheetKind, locker_of, sheet_response
from spacetable.server.doorkeeper import doorkeeper_of
from spacetable.server.http import HttpRequest, bearer_token, caller_of, read_body
from spacetable.server.tables import count_new_table, hall_of, table_of
from spacetable.table.protocol import Created, Request


class NewKey(Struct, frozen=True):
    key: str


class Child(Request, frozen=True):
    """Posted, because a child's name must stay out of URLs and logs."""

    name: str


class NotesWanted(Request, frozen=True):
    kind: SheetKind
    child: str | None = None


def _now_ms(request: HttpRequest) -> int:
    return hall_of(request).clock.now_ms()


@post("/keys")
async def create_key(request: HttpRequest) -> NewKey:
    doorkeeper_of(request).count_new_key(caller_of(request))
    return NewKey(await Locker.create(request.app.state.store, _now_ms(request)))


@post("/tables")
async def create_table(request: HttpRequest) -> Created:
    locker = await locker_of(request)
    lesson = await read_body(request, NewLesson)
    count_new_table(request)
    return await open_lesson(hall_of(request), locker, DeckBox(locker, _now_ms(request)), lesson)


@get("/notes")
async def notes(request: HttpRequest) -> list[GameNotes]:
    return await Notebook(await locker_of(request)).games()


@post("/notes/export", status_code=200)
async def export_notes(request: HttpRequest) -> Response[bytes]:
    games = await Notebook(await locker_of(request)).games()
    wanted = await read_body(request, NotesWanted)
    return await sheet_response(request, list(note_rows(games, wanted.child)), wanted.kind)


@post("/notes/forget", status_code=204)
async def forget_child(request: HttpRequest) -> None:
    notebook = Notebook(await locker_of(request))
    await notebook.forget((await read_body(request, Child)).name, hall_of(request))


@get("/api/tables/{code:str}/notes")
async def table_notes(request: HttpRequest) -> GameNotes:
    return notes_on((await table_of(request)).private_history(bearer_token(request)))


@get("/api/tables/{code:str}/photos/{photo:str}")
async def table_photo(request: HttpRequest) -> Response[bytes]:
    table = await table_of(request)
    jpeg = await photo_in_sight(request.app.state.store, table, request.path_params["photo"])
    return Response(jpeg, media_type="image/jpeg")


def classroom_routes() -> Router:
    handlers = [create_key, create_table, notes, export_notes, forget_child]
    with_a_key = Router("/api/classroom", route_handlers=handlers)
    return Router("/", route_handlers=[with_a_key, table_notes, table_photo])
