"""Deletions that are quick, and that leave nothing behind."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_index("ix_tables_content_hash", "tables", ["content_hash"])
    op.create_table("deleted_tables", sa.Column("code", sa.String(16), primary_key=True))
    _give_played_on_lessons_their_owners()
    # See store/padding.py.
    _run("UPDATE documents SET body = :pad || body", pad=" " * 4061)
    _run(
        "UPDATE entries SET body = :pad || body WHERE body LIKE :named"
        " AND code IN (SELECT code FROM tables WHERE owner IS NOT NULL)",
        pad=" " * 1002,
        named='%"name":%',
    )
    # Notes are taken afresh, since they left out a child whose seat a bot had from the start.
    _run("UPDATE documents SET revision = 0 WHERE kind = 'notes'")


def _give_played_on_lessons_their_owners() -> None:
    """Such a table begins with a lesson's own moves, made at the very same milliseconds."""
    strays = _run(
        "SELECT code, content_hash FROM tables WHERE owner IS NULL AND content_hash IN"
        " (SELECT content_hash FROM tables WHERE owner IS NOT NULL) ORDER BY created_ms"
    )
    lessons: dict[str, list[tuple[str, list[Any]]]] = {}
    owners: dict[str, str] = {}
    for code, content_hash in strays.all():
        if content_hash not in lessons:
            found = _run(
                "SELECT code, owner FROM tables WHERE owner IS NOT NULL AND content_hash = :hash",
                hash=content_hash,
            )
            lessons[content_hash] = [(owner, _moves(other)) for other, owner in found.all()]
        changes = [entry["change"] for entry in _entries(code)]
        moves = _moves(code)
        earlier = moves[: len(changes[0].get("earlier_ms", ()))] if changes else []
        for owner, theirs in lessons[content_hash]:
            if any(ms for *_, ms in earlier) and theirs[: len(earlier)] == earlier:
                owners[code] = owner
        if code in owners:
            _run(
                "UPDATE tables SET owner = :owner WHERE code = :code", owner=owners[code], code=code
            )
            lessons[content_hash].append((owners[code], moves))
            owners |= {one["code"]: owners[code] for one in changes if one["type"] == "rematched"}


def _moves(code: str) -> list[Any]:
    """As a record has them. Nothing in a lesson can be taken back."""
    moves, start_ms = [], 0
    for entry in _entries(code):
        earlier_ms = entry["change"].get("earlier_ms", [])
        start_ms = max(earlier_ms, default=start_ms)
        for index, move in enumerate(entry["change"].get("moves", ())):
            ms = earlier_ms[index] if index < len(earlier_ms) else start_ms + entry["ms"]
            moves.append((*move, ms))
    return moves


def _entries(code: str) -> Iterator[dict[str, Any]]:
    """As far as they can be read, since one damaged table must not stop the upgrade."""
    bodies = _run("SELECT body FROM entries WHERE code = :code ORDER BY seq", code=code).scalars()
    with suppress(ValueError, LookupError, TypeError):
        for entry in map(json.loads, bodies.all()):
            if entry["ms"] >= 0 and entry["change"]["type"]:
                yield entry


def _run(sql: str, **values: str) -> sa.CursorResult[*tuple[Any, ...]]:
    return op.get_bind().execute(sa.text(sql), values)
