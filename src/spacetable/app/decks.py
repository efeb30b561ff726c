"""The operations on a locker's decks, with their spreadsheets, photos and recordings."""

from typing import Annotated

from msgspec import Meta, Struct

from spacetable.app.call import Call
from spacetable.app.jobs import PreparePhoto, ReadSheet, WriteCards
from spacetable.app.operation import File
from spacetable.classroom import limits
from spacetable.classroom.decks import BoxParts, Deck, DeckId, box_parts
from spacetable.classroom.lessons import photo_in_sight, recording_in_play
from spacetable.classroom.locker import Locker
from spacetable.classroom.recordings import prepare_recording
from spacetable.classroom.sheets.model import SheetCard, SheetKind, SheetOptions, SheetReading
from spacetable.classroom.stored_decks import SavedDeck
from spacetable.table import Table
from spacetable.table.protocol import Request, SecretId

JPEG, WAV = "image/jpeg", "audio/wav"
SHEET_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class DeckDraft(Request, frozen=True):
    revision: int
    deck: Deck


class SheetUpload(SheetOptions, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=255)]
    data: bytes


class NewPhoto(Struct, frozen=True):
    id: str


class NewRecording(Struct, frozen=True):
    id: str


class ClassroomLimits(Struct, frozen=True):
    """So that a page can refuse a file without sending it."""

    sheet_mb: int = limits.LARGEST_SHEET_MB
    photo_mb: int = limits.LARGEST_PHOTO_MB
    deck_file_mb: int = limits.LARGEST_DECK_FILE_MB
    backup_mb: int = limits.LARGEST_BACKUP_MB
    recording_seconds: int = limits.LONGEST_RECORDING_SECONDS
    text: int = limits.LONGEST_TEXT
    emotion: int = limits.LONGEST_EMOTION


class LockerContents(Struct, frozen=True):
    code: str
    """What `spacetable keys` calls it. It opens nothing."""
    decks: list[SavedDeck]
    parts: BoxParts
    limits: ClassroomLimits


async def contents(call: Call, locker: Locker) -> LockerContents:
    """The locker's decks. The first is the built-in one."""
    decks = await call.app.decks_in(locker).decks()
    return LockerContents(locker.id, decks, box_parts(), ClassroomLimits())


async def save_deck(call: Call, locker: Locker, deck: DeckId, body: DeckDraft) -> SavedDeck:
    """Store a deck, if `revision` is the latest, or 0 for a new one."""
    return await call.app.decks_in(locker).save(SavedDeck(deck, body.revision, body.deck))


async def delete_deck(call: Call, locker: Locker, deck: str) -> None:
    """Delete a deck, and the photos and recordings that no other has."""
    await call.app.decks_in(locker).delete(deck)


async def export_deck(call: Call, locker: Locker, deck: str, kind: SheetKind) -> File:
    """A deck as a spreadsheet."""
    found = (await call.app.decks_in(locker).deck(deck)).deck
    cards = [
        SheetCard(row, one.situation, [*one.emotions], one.clue, one.why, one.picture, one.hidden)
        for row, one in enumerate(found.cards, start=2)
    ]
    faces = {own.name: own.picture for own in found.emotions}
    job = WriteCards(cards, kind, faces, found.language)
    return File(await call.app.run_job(job), SHEET_TYPES[kind])


async def preview_sheet(call: Call, _locker: Locker, body: SheetUpload) -> SheetReading:
    """Read a spreadsheet, and store nothing. An import is a deck saved with what this gives."""
    options = SheetOptions(**{name: getattr(body, name) for name in SheetOptions.__struct_fields__})
    return await call.app.run_job(ReadSheet(body.data, body.name, options))


async def add_photo(call: Call, locker: Locker, id: SecretId | None, body: bytes) -> NewPhoto:  # noqa: A002
    """Store a photo, small, upright and without its metadata. A card names it as `photo:ID`."""
    jpeg = await call.app.run_job(PreparePhoto(body))
    return NewPhoto(await call.app.decks_in(locker).add_photo(jpeg, id))


async def get_photo(call: Call, locker: Locker, photo: str) -> File:
    """One of the locker's photos."""
    return File(await call.app.decks_in(locker).photo(photo), JPEG)


async def add_recording(
    call: Call,
    locker: Locker,
    id: SecretId | None,  # noqa: A002
    body: bytes,
) -> NewRecording:
    """Store a short WAV file of one channel and 16 bits. A card has its id as `voice`."""
    wav = await locker.offload(lambda: prepare_recording(body))
    return NewRecording(await call.app.decks_in(locker).add_recording(wav, id))


async def get_recording(call: Call, locker: Locker, recording: str) -> File:
    """One of the locker's recordings."""
    return File(await call.app.decks_in(locker).recording(recording), WAV)


async def table_photo(call: Call, table: Table, photo: str) -> File:
    """A photo, while the table shows it."""
    return File(await photo_in_sight(call.app.store, table, photo), JPEG)


async def table_recording(call: Call, table: Table, recording: str) -> File:
    """A recording, while the table shows its card."""
    return File(await recording_in_play(call.app.store, table, recording), WAV)
