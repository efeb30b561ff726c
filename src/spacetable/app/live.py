"""A device's session at a table: its messages, and every update as it is stored."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Self, TypeAlias, TypeVar, get_args

import msgspec

from spacetable.app.call import Call
from spacetable.app.operation import ORDINARY
from spacetable.app.refusals import Refusal, TooLarge, decode, refusal_for, say
from spacetable.app.tables import count_command
from spacetable.table import Table
from spacetable.table.lag import Lag
from spacetable.table.protocol import Command, Echo, News, RequestId
from spacetable.table.refusals import Busy, Malformed, TableLeft
from spacetable.table.table import Answer

MOST_UNANSWERED = 64

T = TypeVar("T")


class Hello(msgspec.Struct, frozen=True, tag="hello", forbid_unknown_fields=True):
    """A device's first message. Without a token, one watches."""

    token: str | None = None


class Ping(msgspec.Struct, frozen=True, tag="ping"):
    """A page cannot see a socket's own pings, so it checks for a dead one with these."""


class Pong(msgspec.Struct, frozen=True, tag="pong"):
    pass


class _Envelope(msgspec.Struct):
    type: str = "action"
    id: RequestId | None = None


Incoming: TypeAlias = Command | Ping | Echo
Outgoing: TypeAlias = News | Refusal | Pong
Send: TypeAlias = Callable[[Outgoing], None]
"""Must neither block nor raise."""

MESSAGE_TYPES: dict[str, type[Incoming]] = {
    str(kind.__struct_config__.tag): kind for kind in get_args(Incoming)
}


class LiveSession:
    """Answers a device's messages. A throw takes a while, so none waits for the one before."""

    def __init__(self, call: Call, table: Table, lag: Lag, send: Send) -> None:
        self._call = call
        self._table = table
        self._lag = lag
        self._send = send
        self._unanswered = 0
        self.was_refused_as_flood = False

    @classmethod
    @contextmanager
    def open(cls, call: Call, table: Table, send: Send) -> Iterator[Self]:
        """Send the table with its story, and then every commit. End it when `table` is closed."""
        call.count_action()
        with table.watch(call.bearer, send) as watcher:
            yield cls(call, table, watcher.lag, send)

    @property
    def is_full(self) -> bool:
        """Whether the host should wait before it passes on another message."""
        return self._unanswered >= MOST_UNANSWERED

    def receive(self, data: bytes) -> None:
        self.was_refused_as_flood = False
        try:
            self._call.count_action()
            kind = read_message(data, _Envelope).type
            if kind not in MESSAGE_TYPES:
                raise Malformed(say("unknown_type", type=kind, choices=list(MESSAGE_TYPES)))
            self._carry_out(decode(data, MESSAGE_TYPES[kind]))
        except Exception as error:  # noqa: BLE001 - every failure is answered
            self.was_refused_as_flood = isinstance(error, Busy)
            self._send(refusal_for(error, _id_of(data)))

    def _carry_out(self, request: Incoming) -> None:
        if isinstance(request, Ping):
            self._send(Pong())
        elif isinstance(request, Echo):
            self._lag.echo(request.number)
        else:
            count_command(self._call, self._table, request)
            job = self._table.begin(self._call.bearer, request, self._lag.ms)
            job.add_done_callback(partial(self._answer, request.id))
            self._unanswered += 1

    def _answer(self, request: RequestId, job: asyncio.Task[Answer]) -> None:
        self._unanswered -= 1
        try:
            update, is_repeat = job.result()
        except (asyncio.CancelledError, TableLeft):
            pass  # The session is about to end, and the device will send this again in its next.
        except Exception as error:  # noqa: BLE001 - every failure is answered
            self._send(refusal_for(error, request))
        else:
            # The broadcast of a new commit carries the request's id, and so was its answer.
            if is_repeat:
                self._send(update)


def read_message(data: bytes, kind: type[T]) -> T:
    if len(data) > ORDINARY.kilobytes * 1024:
        raise ORDINARY.refusal()
    return decode(data, kind)


def _id_of(data: bytes) -> RequestId | None:
    try:
        return read_message(data, _Envelope).id
    except (Malformed, TooLarge):
        return None
