"""Every operation. The server's routes, OpenAPI and the client's types come from this list."""

from functools import cache
from typing import Any

from spacetable.app import children, decks, files, lessons, practice, records, rewards, site, tables
from spacetable.app.openapi import openapi_document
from spacetable.app.operation import KB_A_MEGABYTE, Operation, SizeLimit
from spacetable.classroom.limits import (
    LARGEST_BACKUP_MB,
    LARGEST_DECK_FILE_MB,
    LARGEST_DECK_MB,
    LARGEST_PHOTO_MB,
    LARGEST_RECORDING_MB,
    LARGEST_SHEET_MB,
)
from spacetable.engine.record import LARGEST_RECORD_MB
from spacetable.table import protocol

KB_A_MEGABYTE_IN_BASE64 = 1400
_PACK = SizeLimit(KB_A_MEGABYTE_IN_BASE64)
_ROSTER = SizeLimit(KB_A_MEGABYTE)
_RECORD = SizeLimit(LARGEST_RECORD_MB * KB_A_MEGABYTE)
_RECORD_FILE = SizeLimit(LARGEST_RECORD_MB * KB_A_MEGABYTE_IN_BASE64)
_DECK = SizeLimit(LARGEST_DECK_MB * KB_A_MEGABYTE, "deck", LARGEST_DECK_MB)
_SHEET = SizeLimit(LARGEST_SHEET_MB * KB_A_MEGABYTE_IN_BASE64, "file", LARGEST_SHEET_MB)
_PHOTO = SizeLimit(LARGEST_PHOTO_MB * KB_A_MEGABYTE, "file", LARGEST_PHOTO_MB)
_RECORDING = SizeLimit(LARGEST_RECORDING_MB * KB_A_MEGABYTE, "file", LARGEST_RECORDING_MB)
_DECK_FILE = SizeLimit(LARGEST_DECK_FILE_MB * KB_A_MEGABYTE, "file", LARGEST_DECK_FILE_MB)
BACKUP = SizeLimit(LARGEST_BACKUP_MB * KB_A_MEGABYTE, "file", LARGEST_BACKUP_MB)


async def openapi() -> dict[str, Any]:
    """This document."""
    return _document()


@cache
def _document() -> dict[str, Any]:
    return openapi_document(OPERATIONS.values())


_ALL = [
    Operation("GET /healthz", site.health),
    Operation("GET /api/openapi.json", openapi),
    Operation("GET /api/games", site.games),
    Operation("GET /api/network", site.network),
    Operation("POST /api/qr", site.qr_code),
    Operation("POST /api/solve", site.solve, is_dropped_on_hang_up=True),
    # Tables
    Operation("POST /api/tables", tables.create, status=201, limit=_PACK),
    Operation("POST /api/practice", practice.create, status=201),
    Operation("GET /api/tables/{code}", tables.look),
    Operation("DELETE /api/tables/{code}", tables.delete),
    Operation("GET /api/tables/{code}/record", tables.record),
    Operation("GET /api/tables/{code}/grant", tables.grant),
    Operation("GET /api/tables/{code}/rewards", rewards.rewards),
    Operation("POST /api/tables/{code}/hint", tables.hint, is_dropped_on_hang_up=True),
    Operation("POST /api/tables/{code}/join", tables.join),
    Operation("POST /api/tables/{code}/invitations", tables.invite),
    Operation("POST /api/tables/{code}/claim", tables.claim),
    Operation("POST /api/tables/{code}/actions", tables.command(protocol.Act)),
    Operation("POST /api/tables/{code}/undo", tables.command(protocol.Undo)),
    Operation("POST /api/tables/{code}/seats", tables.command(protocol.AssignSeat)),
    Operation("POST /api/tables/{code}/handicap", tables.command(protocol.SetHandicap)),
    Operation("POST /api/tables/{code}/dismiss", tables.command(protocol.Dismiss)),
    Operation("POST /api/tables/{code}/hints", tables.command(protocol.SwitchHints)),
    Operation("POST /api/tables/{code}/pause", tables.command(protocol.Pause)),
    Operation("POST /api/tables/{code}/resume", tables.command(protocol.Resume)),
    Operation("POST /api/tables/{code}/end", tables.command(protocol.End)),
    Operation("POST /api/tables/{code}/rematch", tables.command(protocol.Rematch)),
    Operation("POST /api/tables/{code}/take-over", tables.command(protocol.TakeOver)),
    # Records
    Operation(
        "POST /api/records/replay", records.replay, limit=_RECORD, is_dropped_on_hang_up=True
    ),
    Operation(
        "POST /api/records/review", records.review, limit=_RECORD, is_dropped_on_hang_up=True
    ),
    Operation("POST /api/records/play-on", records.play_on, status=201, limit=_RECORD_FILE),
    # Lessons and notes
    Operation("GET /api/classroom/keys", lessons.keys),
    Operation("POST /api/classroom/keys", lessons.create_key, status=201),
    Operation("POST /api/classroom/tables", lessons.create_lesson, status=201),
    Operation("POST /api/classroom/plan", lessons.plan),
    Operation("GET /api/classroom/notes", lessons.notes),
    Operation("POST /api/classroom/notes/export", lessons.export_notes),
    Operation("POST /api/classroom/notes/forget", lessons.delete_child),
    Operation("GET /api/tables/{code}/notes", lessons.table_notes),
    Operation("POST /api/tables/{code}/take-over-by-key", lessons.take_over_by_key),
    # The roster
    Operation("GET /api/classroom/children", children.roster),
    Operation("POST /api/classroom/children", children.save_children, limit=_ROSTER),
    Operation("DELETE /api/classroom/children/{child}", children.delete),
    Operation("POST /api/classroom/children/{child}/merge", children.merge),
    Operation("POST /api/classroom/children/{child}/report", children.report),
    Operation("POST /api/classroom/children/{child}/lessons/{lesson}", children.remark),
    # Files. The first comes before the route that would take "file" for a kind of spreadsheet.
    Operation("GET /api/classroom/decks/{deck}/file", files.deck_file),
    Operation("POST /api/classroom/deck-files", files.open_deck_file, status=201, limit=_DECK_FILE),
    Operation("GET /api/classroom/backup", files.back_up_locker),
    Operation("POST /api/classroom/backup", files.restore_locker, limit=BACKUP),
    # Decks
    Operation("GET /api/classroom", decks.contents),
    Operation("PUT /api/classroom/decks/{deck}", decks.save_deck, limit=_DECK),
    Operation("DELETE /api/classroom/decks/{deck}", decks.delete_deck),
    Operation("GET /api/classroom/decks/{deck}/{kind}", decks.export_deck),
    Operation(
        "POST /api/classroom/sheets", decks.preview_sheet, limit=_SHEET, is_dropped_on_hang_up=True
    ),
    Operation("POST /api/classroom/photos", decks.add_photo, status=201, limit=_PHOTO),
    Operation("GET /api/classroom/photos/{photo}", decks.get_photo),
    Operation("POST /api/classroom/recordings", decks.add_recording, status=201, limit=_RECORDING),
    Operation("GET /api/classroom/recordings/{recording}", decks.get_recording),
    Operation("GET /api/tables/{code}/photos/{photo}", decks.table_photo),
    Operation("GET /api/tables/{code}/recordings/{recording}", decks.table_recording),
]

OPERATIONS = {operation.route: operation for operation in _ALL}
