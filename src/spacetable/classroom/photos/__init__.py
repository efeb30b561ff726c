"""Photos for cards, made small, upright and anonymous. Pillow is loaded by the first of them."""

from spacetable.classroom.photos.errors import PhotoError
from spacetable.engine.wording import Source

__all__ = ["PhotoError", "prepare_photo"]


def prepare_photo(data: bytes, source: Source) -> bytes:
    """An upright sRGB JPEG of at most 1,200 pixels a side, with none of the original's metadata.

    Raises `PhotoError`, whose message calls the file `source`. Run it in a bounded process.
    """
    from spacetable.classroom.photos.decoding import as_plain_jpeg

    return as_plain_jpeg(data, source)
