"""The client's one page, and its files."""

from pathlib import Path

from litestar import MediaType, Response, Router, get
from litestar.datastructures import CacheControlHeader
from litestar.static_files import create_static_files_router

from spacetable.server.http import HttpRequest
from spacetable.server.network import CannotServe
from spacetable.server.wire import say

CLIENT = Path(__file__).with_name("static")
YEAR_SECONDS = 365 * 24 * 60 * 60


def require_client() -> None:
    if not (CLIENT / "index.html").is_file():
        raise CannotServe(say("no_client"))


@get(["/", "/t/{code:str}", "/replay", "/replay/{code:str}", "/classroom", "/compose/{game:str}"])
async def page(request: HttpRequest) -> Response[str]:
    """Every URL in the page is relative to its base, so it works under any path prefix."""
    base = "../" * (request.scope["raw_path"].partition(b"?")[0].count(b"/") - 1) or "./"
    html = (CLIENT / "index.html").read_text("utf-8").replace("%BASE%", base)
    return Response(html, media_type=MediaType.HTML)


def page_routes() -> Router:
    # A file's name holds a hash of its content, so a browser may keep it for good.
    forever = CacheControlHeader(max_age=YEAR_SECONDS, immutable=True)
    assets = create_static_files_router("/assets", [CLIENT / "assets"], cache_control=forever)
    return Router("/", route_handlers=[page, assets])
