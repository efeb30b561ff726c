"""An operation's result or refusal, as the status and bytes that every host sends."""

from typing import IO, Any, NamedTuple

import msgspec

from spacetable.app.operation import File, Unfinished


class Answer(NamedTuple):
    status: int
    body: bytes | IO[bytes] | None = None
    media_type: str | None = None


def answer_with(result: Any, status: int) -> Answer:
    if result is None:
        return Answer(204)
    if isinstance(result, File):
        return Answer(200, result.data, result.media_type)
    status = 202 if isinstance(result, Unfinished) else status
    return Answer(status, msgspec.json.encode(result), "application/json")
