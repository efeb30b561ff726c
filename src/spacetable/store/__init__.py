"""Tables at rest, in a SQL database."""

from spacetable.store.errors import DatabaseError
from spacetable.store.sql import SqlStore

__all__ = ["DatabaseError", "SqlStore"]
