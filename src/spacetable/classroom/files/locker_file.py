"""A locker's backup: its decks, children and notes. It has no key and no table."""

from typing import IO

from msgspec import Struct

from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.files.archive import LOCKER, Archive, write_archive
from spacetable.classroom.files.locker_copy import (
    LockerCopy,
    Restored,
    check_copy,
    copy_of,
    merge_copy,
)
from spacetable.classroom.files.unpacking import PhotoPreparer, Unpacker


class _Index(Struct, frozen=True):
    format: int
    locker: LockerCopy


async def write_locker_file(library: DeckLibrary, file: IO[bytes]) -> None:
    copy = await copy_of(library)
    media = dict.fromkeys(copy.photos, library)
    await write_archive(file, LOCKER, _Index(LOCKER.format, copy), media)


async def merge_locker_file(
    library: DeckLibrary, file: IO[bytes], prepare: PhotoPreparer
) -> Restored:
    archive, copy = await library.locker.offload(lambda: _checked(file))
    return await merge_copy(copy, Unpacker(archive, library, prepare))


def _checked(file: IO[bytes]) -> tuple[Archive, LockerCopy]:
    archive = Archive(file, LOCKER)
    copy = archive.index(_Index).locker
    check_copy(copy, archive)
    return archive, copy
