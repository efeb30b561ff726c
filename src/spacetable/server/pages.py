"""The client's one page, and its files."""

import os
from pathlib import Path
from typing import Any

from litestar import MediaType, Response, Router, get
from litestar.connection import ASGIConnection
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import NotFoundException
from litestar.static_files import create_static_files_router
from litestar.status_codes import HTTP_200_OK, HTTP_404_NOT_FOUND

from spacetable.server.http import HttpRequest, refuse
from spacetable.server.network import CannotServe
from spacetable.server.wire import say

CLIENT = Path(__file__).with_name("static")
ASSETS = CLIENT / "assets"
YEAR_SECONDS = 365 * 24 * 60 * 60


def require_client() -> None:
    if not (CLIENT / "index.html").is_file():
        raise CannotServe(say("no_client"))


@get(["/", "/t/{code:str}", "/replay", "/replay/{code:str}", "/classroom", "/compose/{game:str}"])
async def page(request: HttpRequest) -> Response[str]:
    return _page(request, HTTP_200_OK)


def not_found(request: HttpRequest, error: Exception) -> Response[Any]:
    """Someone who mistypes an address gets the page, which says so. A program gets a refusal."""
    if MediaType.HTML in request.headers.get("accept", ""):
        return _page(request, HTTP_404_NOT_FOUND)
    return refuse(request, error)


def _page(request: HttpRequest, status: int) -> Response[str]:
    """Every URL in the page is relative to its base, so it works under any path prefix."""
    base = "../" * (request.scope["raw_path"].partition(b"?")[0].count(b"/") - 1) or "./"
    html = (CLIENT / "index.html").read_text("utf-8").replace("%BASE%", base)
    return Response(html, media_type=MediaType.HTML, status_code=status)


async def _require_asset(request: ASGIConnection[Any, Any, Any, Any], _: object) -> None:
    """Litestar takes a name that no file could have, such as a very long one, for its own fault."""
    name = request.path_params["file_path"].lstrip("/")
    if name not in os.listdir(ASSETS):  # noqa: PTH208 - names are all that is needed
        raise NotFoundException


def page_routes() -> Router:
    # A file's name holds a hash of its content, so a browser may keep it for good.
    forever = CacheControlHeader(max_age=YEAR_SECONDS, immutable=True)
    assets = create_static_files_router(
        "/assets", [ASSETS], cache_control=forever, guards=[_require_asset]
    )
    return Router("/", route_handlers=[page, assets])
