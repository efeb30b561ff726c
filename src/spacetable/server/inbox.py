"""The messages of a table's WebSocket, and answering them."""

import asyncio
from collections.abc import Hashable
from functools import partial
from typing import TypeAlias, TypeVar, get_args

import msgspec

from spacetable.server.line import Line
from spacetable.server.rate_limiter import Caller, RateLimiter
from spacetable.server.wire import LARGEST_REQUEST_KB, Refusal, TooLarge, decode, refusal_for, say
from spacetable.table import Table
from spacetable.table.protocol import Command, Echo, News, Rematch, RequestId, Update
from spacetable.table.race.lag import Lag
from spacetable.table.refusals import Busy, Malformed, TableLeft

FLOOD_PAUSE_SECONDS = 0.01
MOST_UNANSWERED = 64

T = TypeVar("T")


class Hello(msgspec.Struct, frozen=True, tag="hello", forbid_unknown_fields=True):
    """A socket's first message. Without a token, one watches."""

    token: str | None = None


class Ping(msgspec.Struct, frozen=True, tag="ping"):
    """A page cannot see a socket's own pings, so it checks for a dead line with these."""


class Pong(msgspec.Struct, frozen=True, tag="pong"):
    pass


class _Envelope(msgspec.Struct):
    type: str = "action"
    id: RequestId | None = None


Incoming: TypeAlias = Command | Ping | Echo
Outgoing: TypeAlias = News | Refusal | Pong

_KINDS: dict[str, type[Incoming]] = {
    str(kind.__struct_config__.tag): kind for kind in get_args(Incoming)
}


class Inbox:
    """Answers a device's messages. A throw takes a while, so none waits for the one before."""

    def __init__(
        self,
        table: Table,
        caller: Caller,
        party: Hashable,
        doorkeeper: RateLimiter,
        lag: Lag,
        line: Line,
    ) -> None:
        self._table = table
        self._caller = caller
        self._doorkeeper = doorkeeper
        self._party = party
        self._lag = lag
        self._line = line
        self._unanswered = 0
        self._is_flooded = False

    async def listen(self) -> None:
        while (data := await self._line.hear(self._take_if_calm)) is not None:
            # Even refusing takes time, which a flood must not have all of.
            if self._is_flooded:
                await asyncio.sleep(FLOOD_PAUSE_SECONDS)
            while self._unanswered >= MOST_UNANSWERED:  # noqa: ASYNC110 - only a flood waits here
                await asyncio.sleep(FLOOD_PAUSE_SECONDS)
            self._take(data)

    def _take_if_calm(self, data: bytes) -> bool:
        if self._is_flooded or self._unanswered >= MOST_UNANSWERED:
            return False
        self._take(data)
        return True

    def _take(self, data: bytes) -> None:
        self._is_flooded = False
        try:
            self._doorkeeper.count_action(self._party)
            kind = read(data, _Envelope).type
            if kind not in _KINDS:
                raise Malformed(say("unknown_type", type=kind, choices=list(_KINDS)))
            self._carry_out(decode(data, _KINDS[kind]))
        except Exception as error:  # noqa: BLE001 - every failure is answered
            self._is_flooded = isinstance(error, Busy)
            self._line.tell(refusal_for(error, _id_of(data)))

    def _carry_out(self, request: Incoming) -> None:
        if isinstance(request, Ping):
            self._line.tell(Pong())
        elif isinstance(request, Echo):
            self._lag.echo(request.number)
        else:
            token = self._caller.token
            is_repeat = self._table.has_answered(token, request)
            if isinstance(request, Rematch) and not is_repeat:
                self._doorkeeper.count_new_table(self._caller)
            job = self._table.begin(token, request, self._lag.ms)
            job.add_done_callback(partial(self._answer, request.id, is_repeat))
            self._unanswered += 1

    def _answer(self, request: RequestId, is_repeat: bool, job: asyncio.Task[Update]) -> None:
        self._unanswered -= 1
        try:
            update = job.result()
        except (asyncio.CancelledError, TableLeft):
            pass  # The socket is about to close, and the device will send this again on its next.
        except Exception as error:  # noqa: BLE001 - every failure is answered
            self._line.tell(refusal_for(error, request))
        else:
            # The broadcast of a new commit carries the request's id, and so was its answer.
            if is_repeat:
                self._line.tell(update)


def read(data: bytes, kind: type[T]) -> T:
    if len(data) > LARGEST_REQUEST_KB * 1024:
        raise TooLarge(LARGEST_REQUEST_KB)
    return decode(data, kind)


def _id_of(data: bytes) -> RequestId | None:
    try:
        return read(data, _Envelope).id
    except (Malformed, TooLarge):
        return None
