"""What workers do with a record. It stands apart, so that they start with no web library."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from spacetable.engine import Record

T = TypeVar("T")


def on_record(work: Callable[[Record], T], data: bytes) -> T:
    return work(Record.from_file_bytes(data))


def as_json(work: Callable[[Record], object], record: Record) -> bytes:
    return msgspec.json.encode(work(record))
