"""The schema as it is now. A change here needs a migration, and a test says so."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

REVISION = "0004"
"""That of the last migration."""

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
    Column("content_hash", ForeignKey("contents.hash"), nullable=False, index=True),
    Column("created_ms", BigInteger, nullable=False),
    Column("owner", String(16), index=True),
    Column("lease", String(16)),
)

deleted_tables = Table(
    "deleted_tables",
    metadata,
    Column("code", String(16), primary_key=True),
)

entries = Table(
    "entries",
    metadata,
    Column("code", ForeignKey("tables.code"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

lockers = Table(
    "lockers",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("created_ms", BigInteger, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("fingerprint", String(32), primary_key=True),
    Column("locker", ForeignKey("lockers.id"), nullable=False),
)

documents = Table(
    "documents",
    metadata,
    Column("locker", ForeignKey("lockers.id"), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("id", String(40), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

photos = Table(
    "photos",
    metadata,
    Column("locker", ForeignKey("lockers.id"), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("created_ms", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
)
