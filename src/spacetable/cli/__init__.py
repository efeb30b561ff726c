"""The `spacetable` command."""
