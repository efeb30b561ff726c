"""Reading a request, and turning any failure into a refusal."""

import logging
from typing import Any, Self, TypeVar

import msgspec

from spacetable.engine import Catalogue, IllegalAction, Sentence, SpacetableError
from spacetable.engine.documents import describe_fault
from spacetable.engine.wording import Params
from spacetable.table import refusals
from spacetable.table.protocol import RequestId
from spacetable.table.services import StoreError, StoreFull

T = TypeVar("T")

logger = logging.getLogger(__name__)
say = Catalogue("spacetable.app").say


class TooLarge(SpacetableError):
    """The request is past its operation's limit."""


class TooSlow(SpacetableError):
    """The rest of a request has not come."""


class ShuttingDown(SpacetableError):
    """The request was not finished. It can be sent again, to the next host."""


_STATUS: dict[type[Exception], int] = {
    refusals.Unauthorized: 401,
    refusals.Forbidden: 403,
    refusals.NotFound: 404,
    TooSlow: 408,
    refusals.Conflict: 409,
    refusals.Damaged: 410,
    TooLarge: 413,
    IllegalAction: 422,
    refusals.Busy: 429,
    ShuttingDown: 503,
}


class Refusal(msgspec.Struct, frozen=True, tag="refusal"):
    error: str
    message: str
    params: Params
    status: int
    id: RequestId | None
    catalogue: str
    names: tuple[str, ...]

    @classmethod
    def of(cls, sentence: Sentence, status: int, request: RequestId | None = None) -> Self:
        key, text, params = sentence.key, sentence.message, sentence.params
        return cls(key, text, params, status, request, sentence.catalogue, sentence.names)


def refusal_for(error: Exception, request: RequestId | None = None) -> Refusal:
    if isinstance(error, SpacetableError):
        status = next((code for kind, code in _STATUS.items() if isinstance(error, kind)), 400)
        return Refusal.of(error.sentence, status, request)
    if isinstance(error, StoreError):
        # The store has logged the details, which are not for whoever can reach the host.
        cause = "full" if isinstance(error, StoreFull) else "away"
        return Refusal.of(say("store_failed", cause=cause), 503, request)
    logger.error("A request failed", exc_info=error)
    return Refusal.of(say("server_fault"), 500, request)


def decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (ValueError, RecursionError) as error:
        raise _malformed(error) from None


def convert(value: str | None, kind: Any) -> Any:
    """A part of an address, checked as a body would be."""
    try:
        return msgspec.convert(value, kind)
    except ValueError as error:
        raise _malformed(error) from None


def _malformed(error: Exception) -> refusals.Malformed:
    return refusals.Malformed(say("malformed", detail=describe_fault(error)))
