"""Live tables: seats, turns, undo and bots. The clock and the store are passed in."""

from spacetable.table.registry import TableRegistry
from spacetable.table.services import Services
from spacetable.table.table import Table

__all__ = ["Services", "Table", "TableRegistry"]
