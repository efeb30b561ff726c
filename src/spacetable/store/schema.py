"""The schema as it is now. A change here needs a migration, and a test says so."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

contents = Table(
    "contents",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("body", Text, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("setup", Text, nullable=False),
    Column("content_hash", ForeignKey("contents.hash"), nullable=False),
    Column("created_ms", BigInteger, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("code", ForeignKey("tables.code"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)
