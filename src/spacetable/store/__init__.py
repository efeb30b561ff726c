"""The stores: `sql` for SQLite and PostgreSQL, and `memory`. Importing one loads no other."""
