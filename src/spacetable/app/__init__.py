"""Everything that a device can ask for, with no transport.

A host makes an `App` from a store, and passes requests to it:

>>> import asyncio
>>> from spacetable.store.memory import MemoryStore
>>> async def first_title():
...     async with App(MemoryStore()) as app:
...         return (await OPERATIONS["GET /api/games"].call(Call(app)))[0].title
>>> asyncio.run(first_title())
'S.O.S. in Space'
"""

from spacetable.app.application import App
from spacetable.app.call import Call
from spacetable.app.live import LiveSession
from spacetable.app.operation import File, Operation, Unfinished
from spacetable.app.operations import OPERATIONS
from spacetable.app.refusals import Refusal, refusal_for

__all__ = [
    "OPERATIONS",
    "App",
    "Call",
    "File",
    "LiveSession",
    "Operation",
    "Refusal",
    "Unfinished",
    "refusal_for",
]
