"""Why a file cannot be used as a photo."""

from spacetable.engine import Catalogue, SpacetableError

say = Catalogue("spacetable.classroom.photos").say


class PhotoError(SpacetableError):
    """A file that cannot be used as a photo."""
