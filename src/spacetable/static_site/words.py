"""The site builder's words."""

from spacetable.engine import Catalogue, SpacetableError

say = Catalogue("spacetable.static_site").say


class SiteError(SpacetableError):
    """The site cannot be made, or cannot be put where it was asked for."""
