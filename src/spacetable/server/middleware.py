"""What every request goes through, and what every response gets."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware

from spacetable.app import Refusal, refusal_for
from spacetable.server.http import refusal_response
from spacetable.server.origins import Origins
from spacetable.server.pages import page_response
from spacetable.server.words import say

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; connect-src 'self'; base-uri 'self'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    # Under "no-referrer", some browsers give the origin of a page's own posts as "null".
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def check_headers(origins: Origins) -> Middleware:
    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not _is_utf8(request.raw_path, *request.headers.values()):
            return refusal_response(Refusal.of(say("not_utf8"), 400))
        host, origin = (request.headers.get(name) for name in (hdrs.HOST, hdrs.ORIGIN))
        if error := origins.why_refused(host, origin):
            return refusal_response(refusal_for(error))
        return await handler(request)

    return check


@web.middleware
async def refuse_unknown_routes(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Someone who mistypes an address gets the page, which says so. A program gets a refusal."""
    path = request.path
    try:
        # Parts of a path go into queries, and PostgreSQL takes no NUL.
        if "\0" in path:
            raise web.HTTPNotFound
        return await handler(request)
    except web.HTTPNotFound as error:
        if "text/html" in request.headers.get(hdrs.ACCEPT, ""):
            return page_response(request, error.status)
        return refusal_response(Refusal.of(say("no_route", path=path), error.status))
    except web.HTTPMethodNotAllowed as error:
        reason = say("wrong_method", path=path, method=request.method)
        response = refusal_response(Refusal.of(reason, error.status))
        response.headers[hdrs.ALLOW] = error.headers[hdrs.ALLOW]
        return response


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
    response.headers.popall(hdrs.SERVER, None)


def _is_utf8(*texts: str) -> bool:
    """aiohttp passes other bytes on as surrogates, which cannot be stored or quoted in JSON."""
    try:
        "".join(texts).encode()
    except UnicodeEncodeError:
        return False
    return True
