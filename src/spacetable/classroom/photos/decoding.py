"""From whatever a camera or a phone saved to a plain JPEG."""

import io
import struct
import warnings

from PIL import AvifImagePlugin, ExifTags, Image, UnidentifiedImageError

from spacetable.classroom.limits import (
    LARGEST_JPEG_MEGAPIXELS,
    LARGEST_PHOTO_MB,
    LARGEST_PHOTO_MEGAPIXELS,
    PHOTO_SIDE_PX,
)
from spacetable.classroom.photos.colour import in_8_bits, in_srgb_on_white
from spacetable.classroom.photos.errors import PhotoError, say, too_many_pixels
from spacetable.engine.documents import MEGABYTE
from spacetable.engine.wording import Source

_QUALITY = 85
# Pillow has dozens of other decoders. They are less well tried, and one runs Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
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

# It would start one for each core, and their stacks count against the limit on memory.
AvifImagePlugin.DEFAULT_MAX_THREADS = 2


def as_plain_jpeg(data: bytes, source: Source) -> bytes:
    if len(data) > LARGEST_PHOTO_MB * MEGABYTE:
        raise PhotoError(say("too_large", source=source, megabytes=LARGEST_PHOTO_MB))
    try:
        # Pillow warns of odd metadata, which is dropped, and of sizes that our limit allows.
        with warnings.catch_warnings(action="ignore"), _open(data) as original:
            picture = _decode(original)
    except Image.DecompressionBombError:
        raise too_many_pixels(source) from None
    except UnidentifiedImageError:
        raise PhotoError(say("not_a_photo", source=source)) from None
    except _DECODER_FAULTS:
        raise PhotoError(say("damaged", source=source)) from None
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=_QUALITY, optimize=True)
    return file.getvalue()


def _open(data: bytes) -> Image.Image:
    """Reads only the header."""
    try:
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    except UnidentifiedImageError:
        # Its wheels are under the GPL, so it is loaded only for a file that may need it.
        from pillow_heif import register_heif_opener

        register_heif_opener()
        return Image.open(io.BytesIO(data), formats=["HEIF"])


def _decode(original: Image.Image) -> Image.Image:
    is_jpeg = original.format in ("JPEG", "MPO")
    megapixels = LARGEST_JPEG_MEGAPIXELS if is_jpeg else LARGEST_PHOTO_MEGAPIXELS
    # A camera's "50 megapixels" are a little over fifty million.
    if original.width * original.height >= (megapixels + 1) * 1_000_000:
        raise Image.DecompressionBombError
    original.draft(None, (PHOTO_SIDE_PX, PHOTO_SIDE_PX))
    original.load()
    turn = _turn(original)
    small = in_8_bits(original)
    small.thumbnail((PHOTO_SIDE_PX, PHOTO_SIDE_PX), Image.Resampling.LANCZOS)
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
