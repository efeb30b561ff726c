"""Lockers: what belongs to a private key."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "lockers",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "keys",
        sa.Column("fingerprint", sa.String(32), primary_key=True),
        sa.Column("locker", sa.String(16), sa.ForeignKey("lockers.id"), nullable=False),
    )
    op.create_table(
        "documents",
        sa.Column("locker", sa.String(16), sa.ForeignKey("lockers.id"), primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("id", sa.String(40), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "photos",
        sa.Column("locker", sa.String(16), sa.ForeignKey("lockers.id"), primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.add_column("tables", sa.Column("owner", sa.String(16)))
    op.create_index("ix_tables_owner", "tables", ["owner"])
