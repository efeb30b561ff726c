"""Tables at rest, in a SQL database."""

from spacetable.store.faults import DatabaseError
from spacetable.store.sql import SqlStore

__all__ = ["DatabaseError", "SqlStore"]
