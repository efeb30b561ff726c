"""What a server's handlers share."""

import asyncio
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakSet

from aiohttp import web

from spacetable.app import App
from spacetable.server.network import Address
from spacetable.server.outbox import Outbox
from spacetable.server.rate_limiter import RateLimiter
from spacetable.server.scratch_files import ScratchFile


@dataclass
class ServerState:
    app: App
    address: Address
    limiter: RateLimiter
    outbox: Outbox = field(default_factory=Outbox)
    upload_bytes: int = 0
    """Of the uploads that are being received or worked on."""
    scratch_files: WeakSet[ScratchFile] = field(default_factory=WeakSet)
    operations: set[asyncio.Task[Any]] = field(default_factory=set)
    """Those in progress."""
    is_stopping: bool = False


STATE = web.AppKey("state", ServerState)
