"""From whatever a camera or a phone saved to a plain JPEG."""

import io
import struct
import threading
import warnings

from PIL import ExifTags, Image, UnidentifiedImageError
from pillow_heif import register_heif_opener

from spacetable.classroom.limits import LARGEST_PHOTO_MB, LARGEST_PHOTO_MEGAPIXELS
from spacetable.classroom.photos.colour import in_8_bits, in_srgb_on_white
from spacetable.engine import Catalogue, SpacetableError
from spacetable.engine.documents import MEGABYTE

LONG_SIDE_PX = 1200
_QUALITY = 85
# Pillow has dozens of other decoders. They are less well tried, and one runs Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF", "HEIF")
_DECODER_FAULTS = (OSError, ValueError, SyntaxError, RuntimeError, EOFError, struct.error)
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

say = Catalogue("spacetable.classroom.photos").say
register_heif_opener()
# A large photo takes hundreds of megabytes to decode, so threads take turns.
_decoding = threading.Lock()


class PhotoError(SpacetableError):
    """A file that cannot be used as a photo."""


def prepare_photo(data: bytes, source: str) -> bytes:
    """An upright sRGB JPEG of at most `LONG_SIDE_PX`, with none of the original's metadata.

    Raises `PhotoError`, whose message calls the file `source`.
    """
    if len(data) > LARGEST_PHOTO_MB * MEGABYTE:
        raise PhotoError(say("too_large", source=source, megabytes=LARGEST_PHOTO_MB))
    try:
        # Pillow warns of odd metadata, which is dropped, and of sizes that our limit allows.
        with _decoding, warnings.catch_warnings(action="ignore"):
            picture = _decode(data)
    except Image.DecompressionBombError:
        limit = LARGEST_PHOTO_MEGAPIXELS
        raise PhotoError(say("too_many_pixels", source=source, megapixels=limit)) from None
    except UnidentifiedImageError:
        raise PhotoError(say("not_a_photo", source=source)) from None
    except _DECODER_FAULTS:
        raise PhotoError(say("damaged", source=source)) from None
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=_QUALITY, optimize=True)
    return file.getvalue()


def _decode(data: bytes) -> Image.Image:
    with Image.open(io.BytesIO(data), formats=_FORMATS) as original:
        # Opening has read only the header.
        if original.width * original.height > LARGEST_PHOTO_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        original.draft(None, (LONG_SIDE_PX, LONG_SIDE_PX))
        original.load()
        turn = _turn(original)
        small = in_8_bits(original)
        small.thumbnail((LONG_SIDE_PX, LONG_SIDE_PX), Image.Resampling.LANCZOS)
        picture = in_srgb_on_white(small, original.info.get("icc_profile"))
    return picture if turn is None else picture.transpose(turn)


def _turn(image: Image.Image) -> Image.Transpose | None:
    """What puts the image upright. The HEIF decoder has done that already, and cleared the tag.

    `ImageOps.exif_transpose` would also write the metadata anew, and fail where it is damaged.
    """
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except _DECODER_FAULTS:
        return None
