"""The kinds of "no" that a table gives, besides the engine's errors."""

from spacetable.engine import Catalogue, SpacetableError

CATALOGUE = Catalogue("spacetable.engine", "spacetable.table")
say = CATALOGUE.say


class Malformed(SpacetableError):
    """The request does not have the right shape."""


class Unauthorized(SpacetableError):
    """There is no token, or it holds nothing at this table."""


class Forbidden(SpacetableError):
    """The token does not hold the seat or role that the request needs."""


class NotFound(SpacetableError):
    """There is no such table."""


class Conflict(SpacetableError):
    """The request does not fit the table as it is now."""


class TableLeft(Conflict):
    """The table is no longer in this process. The same request will find it where it is now."""

    def __init__(self) -> None:
        super().__init__(say("table_left"))


class Busy(SpacetableError):
    """A limit has been reached. The same request may work in a moment."""


class Damaged(SpacetableError):
    """What is stored for this table cannot be replayed."""
