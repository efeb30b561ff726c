"""Operations over HTTP: a route for each, and their answers and refusals as responses."""

import asyncio
from functools import partial
from typing import Any

from aiohttp import hdrs, web

from spacetable.app import OPERATIONS, Operation, Refusal, refusal_for
from spacetable.app.answers import answer_with
from spacetable.app.refusals import ShuttingDown
from spacetable.server.network_call import NetworkCall
from spacetable.server.state import STATE
from spacetable.server.words import say
from spacetable.table.refusals import Unauthorized

# Every first visit fetches it. Other answers may hold secrets, which compression could give away.
_SHELF = "/api/games"


def operation_routes() -> list[web.RouteDef]:
    return [
        web.route(operation.method, operation.path + ending, partial(_handle, operation))
        for operation in OPERATIONS.values()
        for ending in ("", "/")
    ]


def refusal_response(refusal: Refusal) -> web.Response:
    response = _response(refusal, refusal.status)
    if refusal.status == 401:
        response.headers[hdrs.WWW_AUTHENTICATE] = "Bearer"
    if refusal.status in (429, 503):
        response.headers[hdrs.RETRY_AFTER] = str(refusal.params.get("seconds", 1))
    return response


async def _handle(operation: Operation, request: web.Request) -> web.Response:
    """aiohttp cancels this when the caller hangs up, so the operation has a task of its own."""
    task = asyncio.create_task(_respond(operation, request))
    operations = request.app[STATE].operations
    operations.add(task)
    task.add_done_callback(operations.discard)
    try:
        await asyncio.wait([task])
    finally:
        if operation.is_dropped_on_hang_up:
            task.cancel()
    if task.cancelled():
        return refusal_response(refusal_for(ShuttingDown(say("shutting_down"))))
    return task.result()


async def _respond(operation: Operation, request: web.Request) -> web.Response:
    try:
        call = NetworkCall(request, _bearer(request))
        try:
            response = _response(await operation.call(call), operation.status)
            if operation.path == _SHELF:
                response.enable_compression()
            return response
        finally:
            call.release_body()
    except Exception as error:  # noqa: BLE001 - every failure is answered
        return refusal_response(refusal_for(error))


def _bearer(request: web.Request) -> str | None:
    header = request.headers.get(hdrs.AUTHORIZATION)
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthorized(say("not_bearer"))
    return token.strip()


def _response(result: Any, status: int) -> web.Response:
    answer = answer_with(result, status)
    return web.Response(body=answer.body, status=answer.status, content_type=answer.media_type)
