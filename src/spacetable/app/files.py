"""The operations on deck files, and on a locker's backup."""

from functools import partial
from typing import IO

from spacetable.app.call import Call
from spacetable.app.jobs import PreparePhoto
from spacetable.app.operation import File
from spacetable.classroom.files.deck_file import add_deck_file, write_deck_file
from spacetable.classroom.files.locker_copy import Restored
from spacetable.classroom.files.locker_file import merge_locker_file, write_locker_file
from spacetable.classroom.files.unpacking import PhotoPreparer
from spacetable.classroom.locker import Locker
from spacetable.classroom.stored_decks import SavedDeck
from spacetable.table.services import JobRunner

ARCHIVE = "application/octet-stream"
"""A browser that took it for a ZIP file might rename it, or unpack it."""


async def deck_file(call: Call, locker: Locker, deck: str) -> File:
    """A deck with its photos and recordings, as one file."""
    write = partial(write_deck_file, call.app.decks_in(locker), deck)
    return File(await call.write_file(write), ARCHIVE)


async def open_deck_file(call: Call, locker: Locker, body: IO[bytes]) -> SavedDeck:
    """Add the deck in a deck file. If the locker has that very deck, it is not added again."""
    return await add_deck_file(call.app.decks_in(locker), body, photo_preparer(call.app.run_job))


async def back_up_locker(call: Call, locker: Locker) -> File:
    """The locker's decks, children and notes, as one file. It has no key and no table."""
    write = partial(write_locker_file, call.app.decks_in(locker))
    return File(await call.write_file(write), ARCHIVE)


async def restore_locker(call: Call, locker: Locker, body: IO[bytes]) -> Restored:
    """Add a locker's backup to this locker. Nothing is removed or replaced."""
    library = call.app.decks_in(locker)
    return await merge_locker_file(library, body, photo_preparer(call.app.run_job))


def photo_preparer(run_job: JobRunner) -> PhotoPreparer:
    return lambda file: run_job(PreparePhoto(file))
