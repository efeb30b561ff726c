"""An operation: a route, and a function whose annotations say what it takes and gives."""

from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from types import NoneType
from typing import IO, Any, Literal, NamedTuple, get_args, get_type_hints

from msgspec import Struct

from spacetable.app.call import Call
from spacetable.app.refusals import TooLarge, convert, decode, say
from spacetable.classroom.locker import Locker
from spacetable.table import Table

KB_A_MEGABYTE = 1024
LARGEST_REQUEST_KB = 16


class File(NamedTuple):
    """An answer that is not JSON."""

    data: bytes | IO[bytes]
    media_type: str


class Unfinished(Struct, frozen=True):
    """The answer when the rest of the work will be done by itself."""


class SizeLimit(NamedTuple):
    kilobytes: int
    """Of the request."""
    what: Literal["request", "deck", "file"] = "request"
    megabytes: int = 0
    """Of that deck or file. Whoever chose it knows nothing of the request that carries it."""

    def refusal(self) -> TooLarge:
        return TooLarge(say("too_large", size=self.megabytes or self.kilobytes, **self._asdict()))


ORDINARY = SizeLimit(LARGEST_REQUEST_KB)


@dataclass(frozen=True)
class Operation:
    """The function gets what its parameters ask for, in their order:

    - `Call`: the call itself;
    - `Locker`: the one that the bearer opens;
    - `Table`: the one whose `{code}` is in the route;
    - `body`: the body, as its annotation's type, or as it came if that is `bytes` or `IO[bytes]`.
      If the type allows None, so may the body be left out;
    - anything else: the part of the path or query with that name.

    `Annotated[bytes, T]` and `Annotated[Raw, T]` stand for JSON of a `T` that a job reads or wrote.
    """

    route: str
    """The method and the path, as in "GET /api/tables/{code}"."""
    function: Callable[..., Awaitable[Any]]
    _: KW_ONLY
    status: int = 200
    limit: SizeLimit = ORDINARY
    is_dropped_on_hang_up: bool = False
    """For one that waits for a job. Any other is finished, whether or not its caller waits."""

    @property
    def method(self) -> str:
        return self.route.split()[0]

    @property
    def path(self) -> str:
        return self.route.split()[1]

    @cached_property
    def takes(self) -> dict[str, Any]:
        hints = get_type_hints(self.function, include_extras=True)
        return {name: kind for name, kind in hints.items() if name != "return"}

    @cached_property
    def gives(self) -> Any:
        return get_type_hints(self.function, include_extras=True)["return"]

    @property
    def address_parameters(self) -> dict[str, Any]:
        """Their types, by name."""
        named = {"code" if kind is Table else name: kind for name, kind in self.takes.items()}
        return {
            name: str if kind is Table else kind
            for name, kind in named.items()
            if name != "body" and kind not in (Call, Locker)
        }

    async def call(self, call: Call) -> Any:
        """The answer. Pass what this raises to `refusal_for`."""
        arguments = [await self._argument(call, name, kind) for name, kind in self.takes.items()]
        return await self.function(*arguments)

    async def _argument(self, call: Call, name: str, kind: Any) -> Any:
        if kind is Call:
            return call
        if kind is Locker:
            return await call.app.locker(call.bearer)
        if kind is Table:
            table = await call.find_table(call.parameters["code"])
            call.count_action()
            return table
        if name != "body":
            return convert(call.parameters.get(name), kind)
        return await self._body(call, kind)

    async def _body(self, call: Call, kind: Any) -> Any:
        if kind == IO[bytes]:
            if (file := await call.read_file(self.limit.kilobytes * 1024)) is None:
                raise self.limit.refusal()
            return file
        data = await call.read_body(self.limit.kilobytes * 1024)
        if data is None:
            raise self.limit.refusal()
        if bytes in (kind, *get_args(kind)[:1]):
            return data
        return None if not data and NoneType in get_args(kind) else decode(data, kind)
