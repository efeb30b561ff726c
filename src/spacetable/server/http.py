"""What every HTTP route shares: bodies, tokens and refusals."""

from typing import Any, TypeAlias, TypeVar

from litestar import Request, Response
from litestar.exceptions import HTTPException, MethodNotAllowedException, NotFoundException

from spacetable.server.rate_limiter import Caller
from spacetable.server.wire import LARGEST_REQUEST_KB, Refusal, TooLarge, decode, refusal_for, say
from spacetable.table.refusals import Malformed, Unauthorized

HttpRequest: TypeAlias = Request[Any, Any, Any]
T = TypeVar("T")


async def read_body(request: HttpRequest, kind: type[T], largest_kb: int = LARGEST_REQUEST_KB) -> T:
    return decode(await read_bytes(request, largest_kb), kind)


async def read_bytes(request: HttpRequest, largest_kb: int) -> bytes:
    stated = request.headers.get("content-length", "")
    if stated.isdecimal() and int(stated) > largest_kb * 1024:
        raise TooLarge(largest_kb)
    body = bytearray()
    is_coming = True
    while is_coming:
        event = await request.receive()
        if event["type"] != "http.request":
            raise Malformed(say("cut_short"))
        body += event["body"]
        is_coming = event["more_body"]
        if len(body) > largest_kb * 1024:
            raise TooLarge(largest_kb)
    return bytes(body)


def bearer_token(request: HttpRequest) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthorized(say("not_bearer"))
    return token.strip()


def caller_of(request: HttpRequest) -> Caller:
    return Caller.at(request.scope["client"], bearer_token(request))


def refuse(request: HttpRequest, error: Exception) -> Response[Refusal]:
    path = request.scope["path"]
    match error:
        case NotFoundException():
            refusal = Refusal.of(say("no_route", path=path), error.status_code)
        case MethodNotAllowedException():
            reason = say("wrong_method", path=path, method=request.method)
            refusal = Refusal.of(reason, error.status_code)
        case HTTPException(status_code=status) if status < 500:
            refusal = Refusal.of(say("malformed", detail=error.detail), status)
        case _:
            refusal = refusal_for(error)
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, Unauthorized) else {}
    if refusal.status in (429, 503):
        headers["Retry-After"] = str(refusal.params.get("seconds", 1))
    return Response(refusal, status_code=refusal.status, headers=headers)
