"""A JPEG's segments, read without decoding it, and so without Pillow.

Each encoding blurs a photo a little more. One that is plain already can be kept as it is.
"""

import re

from spacetable.classroom.limits import PHOTO_SIDE_PX
from spacetable.engine.documents import MEGABYTE

_START, _END = b"\xff\xd8", b"\xff\xd9"
_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
"""The header of square pixels with no thumbnail, as Pillow writes it."""
_FRAME, _SCAN = b"\xff\xc0", b"\xff\xda"
_TABLES = (b"\xff\xc4", b"\xff\xdb", b"\xff\xdd")
_METADATA = re.compile(rb"\xff[\xe0-\xef\xfe]")
_MARKER_IN_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7]")
_MOST_SEGMENTS = 32
_LARGEST_MB = 2
"""More than any prepared photo takes."""


def is_plain(data: bytes) -> bool:
    """Whether it is laid out as a prepared photo is. Only decoding shows whether it is whole."""
    return len(data) <= _LARGEST_MB * MEGABYTE and without_metadata(data) == data


def without_metadata(data: bytes) -> bytes | None:
    """The same pixels, or None unless it is a baseline colour JPEG of a prepared photo's size."""
    if not data.startswith(_START):
        return None
    kept, at = [_START, _JFIF], len(_START)
    for _ in range(_MOST_SEGMENTS):
        marker, end = data[at : at + 2], at + 2 + int.from_bytes(data[at + 2 : at + 4])
        segment, at = data[at:end], end
        if marker == _SCAN:
            ending = _MARKER_IN_SCAN.search(data, at)
            if ending is None or ending[0] != _END:
                return None
            return b"".join([*kept, segment, data[at : ending.end()]])
        if marker in _TABLES or (marker == _FRAME and _is_small_and_in_colour(segment)):
            kept.append(segment)
        elif not _METADATA.fullmatch(marker):
            return None
    return None


def _is_small_and_in_colour(frame: bytes) -> bool:
    height, width, channels = (int.from_bytes(one) for one in (frame[5:7], frame[7:9], frame[9:10]))
    return max(height, width) <= PHOTO_SIDE_PX and channels == 3
