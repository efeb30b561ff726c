"""Why a file cannot be used as a photo."""

from spacetable.classroom.limits import LARGEST_JPEG_MEGAPIXELS, LARGEST_PHOTO_MEGAPIXELS
from spacetable.engine import Catalogue, SpacetableError
from spacetable.engine.wording import Source

say = Catalogue("spacetable.classroom.photos").say


class PhotoError(SpacetableError):
    """A file that cannot be used as a photo."""


def too_many_pixels(source: Source) -> PhotoError:
    limits = {"jpeg": LARGEST_JPEG_MEGAPIXELS, "other": LARGEST_PHOTO_MEGAPIXELS}
    return PhotoError(say("too_many_pixels", source=source, **limits))
