"""What the store says when a database cannot be used."""

from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from spacetable.engine import Catalogue, SpacetableError

say = Catalogue("spacetable.store").say


class DatabaseError(SpacetableError):
    """The database cannot be opened, backed up or restored."""


def cause_of(error: SQLAlchemyError) -> str:
    """The driver's first line. The rest, like SQLAlchemy's own text, may quote what was stored."""
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
