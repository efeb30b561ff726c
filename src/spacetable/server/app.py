"""The application: its routes, and all that they share."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from litestar import Litestar
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader, State
from litestar.exceptions import NotFoundException

from spacetable.classroom.deletions import Deletions
from spacetable.server import interpreter
from spacetable.server.classroom import classroom_routes
from spacetable.server.decks import deck_routes
from spacetable.server.desk import Desks
from spacetable.server.file_worker import FileWorker
from spacetable.server.guard import Guard
from spacetable.server.http import refuse
from spacetable.server.limits import Limits
from spacetable.server.network import Address
from spacetable.server.origins import Origins
from spacetable.server.pages import not_found, page_routes
from spacetable.server.rate_limiter import RateLimiter
from spacetable.server.records import record_routes
from spacetable.server.site import site_routes
from spacetable.server.tables import table_routes
from spacetable.store import SqlStore
from spacetable.table import Services, TableRegistry


def create_app(
    store: SqlStore,
    address: Address,
    on_ready: Callable[[], None] = lambda: None,
    limits: Limits | None = None,
) -> Guard:
    """The application, for `serve`. It closes `store` when it shuts down."""
    limits = limits or Limits()
    # Windows takes these from its registry, where scripts are often down as plain text.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    desks = Desks()
    file_worker = FileWorker()
    services = Services(
        store,
        think_hard=desks.bots.run,
        capacity=limits.capacity,
        tell_owner_of_end=lambda owner: deletions.sweep_photos(owner),
    )
    registry = TableRegistry(services)
    deletions: Deletions = Deletions(store, registry)
    doorkeeper = RateLimiter(registry, limits, is_proxied=address.public_url is not None)

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        chores = [
            asyncio.create_task(registry.run_housekeeping()),
            asyncio.create_task(deletions.keep_resuming()),
            asyncio.create_task(interpreter.collect_garbage()),
        ]
        on_ready()
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await registry.close()
            await store.close()
            desks.close()
            file_worker.close()

    routes = Litestar(
        route_handlers=[
            page_routes(),
            site_routes(),
            table_routes(),
            record_routes(),
            classroom_routes(),
            deck_routes(),
        ],
        state=State(
            {
                "registry": registry,
                "doorkeeper": doorkeeper,
                "store": store,
                "deletions": deletions,
                "address": address,
                "unpacking": asyncio.Lock(),
                "file_worker": file_worker,
                "desks": desks,
            }
        ),
        lifespan=[lifespan],
        exception_handlers={Exception: refuse, NotFoundException: not_found},
        cache_control=CacheControlHeader(no_store=True),
        compression_config=CompressionConfig("gzip", exclude="^/api/"),
        request_max_body_size=None,  # Each route has its own limit, and names it.
        openapi_config=None,
        logging_config=None,
    )
    return Guard(routes, Origins(address), doorkeeper)
