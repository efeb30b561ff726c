"""The routes under /api/tables."""

from functools import partial

from litestar import Router, get, post
from litestar.handlers import HTTPRouteHandler

from spacetable.classroom.records import record_of
from spacetable.coaching import hint
from spacetable.engine import Record
from spacetable.server.desk import desks_of
from spacetable.server.http import HttpRequest, bearer_token, caller_of, read_body
from spacetable.server.live import live
from spacetable.server.rate_limiter import Caller, doorkeeper_of
from spacetable.server.wire import LARGEST_NEW_TABLE_KB
from spacetable.table import Table, TableRegistry, protocol
from spacetable.table.protocol import (
    Admitted,
    Command,
    Created,
    Grant,
    Invitation,
    SeenHint,
    Update,
)

COMMAND_ROUTES: dict[str, type[Command]] = {
    "actions": protocol.Act,
    "undo": protocol.Undo,
    "seats": protocol.AssignSeat,
    "handicap": protocol.SetHandicap,
    "dismiss": protocol.Dismiss,
    "hints": protocol.SwitchHints,
    "pause": protocol.Pause,
    "resume": protocol.Resume,
    "end": protocol.End,
    "rematch": protocol.Rematch,
    "take-over": protocol.TakeOver,
}


def hall_of(request: HttpRequest) -> TableRegistry:
    registry: TableRegistry = request.app.state.registry
    return registry


async def table_of(request: HttpRequest) -> Table:
    doorkeeper, caller = doorkeeper_of(request), caller_of(request)
    table = await doorkeeper.table(caller, request.path_params["code"])
    doorkeeper.count_action(doorkeeper.party(caller, table))
    return table


def count_new_table(request: HttpRequest) -> None:
    doorkeeper_of(request).count_new_table(Caller.at(request.scope["client"]))


@post("/")
async def create(request: HttpRequest) -> Created:
    body = await read_body(request, protocol.NewTable, LARGEST_NEW_TABLE_KB)
    count_new_table(request)
    return await hall_of(request).create(body)


@get("/{code:str}")
async def look(request: HttpRequest) -> Update:
    return (await table_of(request)).look(bearer_token(request))


@get("/{code:str}/record")
async def record(request: HttpRequest) -> Record:
    return record_of(await table_of(request), bearer_token(request))


@get("/{code:str}/grant")
async def grant(request: HttpRequest) -> Grant:
    return (await table_of(request)).grant(bearer_token(request))


@post("/{code:str}/hint", status_code=200)
async def give_hint(request: HttpRequest) -> SeenHint:
    table = await table_of(request)
    seat = (await read_body(request, protocol.HintRequest)).seat
    now = table.position_to_hint_at(bearer_token(request), seat)
    job = partial(hint, now.game, now.state, seat, now.names)
    found = await desks_of(request).hints.ask((table.code, now.seq, seat), job)
    return SeenHint(found.offer, found.reasons, found.message, now.seq)


@post("/{code:str}/join", status_code=200)
async def join(request: HttpRequest) -> Admitted:
    table = await table_of(request)
    body = await read_body(request, protocol.Join)
    return await table.join(body, body.id)


@post("/{code:str}/invitations", status_code=200)
async def invite(request: HttpRequest) -> Invitation:
    table = await table_of(request)
    body = await read_body(request, protocol.InvitationRequest)
    return await table.invite(bearer_token(request), body.to)


@post("/{code:str}/claim", status_code=200)
async def claim(request: HttpRequest) -> Admitted:
    table = await table_of(request)
    body = await read_body(request, protocol.Claim)
    return await table.claim(bearer_token(request), body.secret, body.id)


def _command_route(path: str, kind: type[Command]) -> HTTPRouteHandler:
    @post(f"/{{code:str}}/{path}", status_code=200)
    async def submit(request: HttpRequest) -> Update:
        table = await table_of(request)
        command: Command = await read_body(request, kind)
        if isinstance(command, protocol.Rematch):
            count_new_table(request)
        return await table.submit(bearer_token(request), command)

    return submit


def table_routes() -> Router:
    commands = [_command_route(path, kind) for path, kind in COMMAND_ROUTES.items()]
    handlers = [create, look, record, grant, give_hint, join, invite, claim, *commands]
    return Router("/api/tables", route_handlers=[*handlers, live])
