"""Live tables: seats, turns, undo and bots. The clock and the store are passed in."""

from spacetable.table.hall import Hall
from spacetable.table.services import Services
from spacetable.table.table import Table

__all__ = ["Hall", "Services", "Table"]
