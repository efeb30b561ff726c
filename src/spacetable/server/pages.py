"""The client's one page, and its files."""

import gzip
import os
from functools import cache
from pathlib import Path

from aiohttp import hdrs, web

from spacetable.server.network import CannotServe
from spacetable.server.words import say

CLIENT = Path(__file__).with_name("static")
ASSETS = CLIENT / "assets"
PAGES = ("/t/{code}", "/replay", "/replay/{code}", "/classroom", "/compose/{game}")
YEAR_SECONDS = 365 * 24 * 60 * 60
# Not from `mimetypes`, which on Windows often has scripts down as plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}


def require_client() -> None:
    if not (CLIENT / "index.html").is_file():
        raise CannotServe(say("no_client"))


def page_routes() -> list[web.RouteDef]:
    paths = ("/", *PAGES, *(f"{page}/" for page in PAGES))
    return [*(web.get(path, _page) for path in paths), web.get("/assets/{name}", _asset)]


def page_response(request: web.Request, status: int = 200) -> web.Response:
    """Every URL in the page is relative to its base, so it works under any path prefix."""
    base = "../" * (request.rel_url.raw_path.count("/") - 1) or "./"
    html = (CLIENT / "index.html").read_text("utf-8").replace("%BASE%", base)
    return web.Response(text=html, content_type="text/html", status=status)


async def _page(request: web.Request) -> web.Response:
    return page_response(request)


async def _asset(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    is_compressed = "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, "")
    response = web.Response(
        body=_asset_bytes(name, is_compressed),
        content_type=MEDIA_TYPES[Path(name).suffix],
        charset="utf-8",
    )
    # A file's name holds a hash of its content, so a browser may keep it for good.
    response.headers[hdrs.CACHE_CONTROL] = f"max-age={YEAR_SECONDS}, immutable"
    response.headers[hdrs.VARY] = hdrs.ACCEPT_ENCODING
    if is_compressed:
        response.headers[hdrs.CONTENT_ENCODING] = "gzip"
    return response


@cache
def _asset_bytes(name: str, is_compressed: bool) -> bytes:
    if name not in os.listdir(ASSETS):  # noqa: PTH208 - only the names are wanted
        raise web.HTTPNotFound
    data = (ASSETS / name).read_bytes()
    return gzip.compress(data) if is_compressed else data
