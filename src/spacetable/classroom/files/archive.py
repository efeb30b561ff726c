"""A ZIP file of one JSON index, `photos/ID.jpg` and `recordings/ID.wav`.

The index's name says what kind of file it is. Every index is a stored format: a field may be added
with a default, none may change meaning, and `format` rises when an older reader would fail.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from io import SEEK_END
from typing import IO, NamedTuple, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from spacetable.classroom import limits
from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.files.words import say
from spacetable.classroom.media import is_recording
from spacetable.engine import SpacetableError
from spacetable.engine.documents import MEGABYTE
from spacetable.table.refusals import Conflict

T = TypeVar("T")

_HEAD_BYTES = 100
_LARGEST_DIRECTORY_BYTES = MEGABYTE
"""Of the list that ends a ZIP file. It has room for 10,000 entries."""
_END_RECORD, _ZIP64_LOCATOR = b"PK\x05\x06", b"PK\x06\x07"
_ENTRY_BYTES = 200
"""More than an entry's two headers take."""
_FAULTS = (
    BadZipFile,
    EOFError,
    KeyError,
    OSError,
    RuntimeError,
    ValueError,
    OverflowError,
    struct.error,
    zlib.error,
)


class FileKind(NamedTuple):
    name: str
    index_name: str
    format: int
    largest_mb: int
    """Packed or not."""
    largest_index_mb: int


DECK = FileKind("deck", "deck.json", 1, limits.LARGEST_DECK_FILE_MB, limits.LARGEST_DECK_MB + 1)
LOCKER = FileKind("locker", "locker.json", 1, limits.LARGEST_BACKUP_MB, limits.LARGEST_TEXTS_MB)
DEVICE = FileKind("device", "backup.json", 2, limits.LARGEST_BACKUP_MB, limits.LARGEST_BACKUP_MB)


class _Versioned(msgspec.Struct):
    format: int


async def write_archive(
    file: IO[bytes], kind: FileKind, index: object, media: Mapping[str, DeckLibrary]
) -> None:
    """`media` says which library has each. A file that could not be opened again is refused."""
    text = msgspec.json.encode(index)
    if len(text) > kind.largest_index_mb * MEGABYTE:
        raise limits.OverLimit(say("too_much_text_to_save", megabytes=kind.largest_index_mb))
    size = len(text) + _ENTRY_BYTES
    with ZipFile(file, "w") as archive:
        archive.writestr(_entry(kind.index_name), text, ZIP_DEFLATED, compresslevel=1)
        for one, library in media.items():
            if (body := await library.find_media(one)) is None:
                raise Conflict(say("changed_meanwhile"))
            size += len(body) + _ENTRY_BYTES
            if size > kind.largest_mb * MEGABYTE:
                reason = say("too_much_to_save", kind=kind.name, megabytes=kind.largest_mb)
                raise limits.OverLimit(reason)
            archive.writestr(_entry(_path(one)), body)


class Archive:
    """A file of one kind. It unpacks nothing before it has checked the size that that takes."""

    def __init__(self, file: IO[bytes], kind: FileKind) -> None:
        self._kind = kind
        file.seek(0)
        head = file.read(_HEAD_BYTES)
        file.seek(max(0, file.seek(0, SEEK_END) - _LARGEST_DIRECTORY_BYTES))
        tail = file.read()
        _require_kind(kind, head, tail)
        with self.checking():
            _require_small_directory(tail)
            self._zip = ZipFile(file)
        if sum(one.file_size for one in self._zip.infolist()) > kind.largest_mb * MEGABYTE:
            reason = say("file_holds_too_much", kind=kind.name, megabytes=kind.largest_mb)
            raise limits.OverLimit(reason)

    def index(self, shape: type[T]) -> T:
        text = self._read(self._kind.index_name, self._kind.largest_index_mb)
        with self.checking():
            if msgspec.json.decode(text, type=_Versioned).format > self._kind.format:
                raise SpacetableError(say("file_is_newer", kind=self._kind.name))
            return msgspec.json.decode(text, type=shape)

    def media(self, media: str) -> bytes:
        is_sound = is_recording(media)
        largest_mb = limits.LARGEST_RECORDING_MB if is_sound else limits.LARGEST_PHOTO_MB
        return self._read(_path(media), largest_mb)

    def require_whole(self, media: Iterable[str]) -> None:
        for one in media:
            self.media(one)

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Within it, a parser's error, or a `ValueError`, means that the file is damaged."""
        try:
            yield
        except SpacetableError:
            raise
        except _FAULTS:
            raise SpacetableError(say("file_damaged", kind=self._kind.name)) from None

    def _read(self, path: str, largest_mb: int) -> bytes:
        with self.checking():
            entry = self._zip.getinfo(path)
            if entry.file_size > largest_mb * MEGABYTE:
                reason = say("part_too_large", kind=self._kind.name, megabytes=largest_mb)
                raise limits.OverLimit(reason)
            # With another method, or with no size to read, `zipfile` unpacks past the stated size.
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile
            with self._zip.open(entry) as part:
                return part.read(entry.file_size + 1)


def _require_kind(wanted: FileKind, head: bytes, tail: bytes) -> None:
    """We write the index first, so its name shows even in a file that was cut short."""
    kinds = (wanted, DECK, LOCKER, DEVICE) if head.startswith(b"PK") else ()
    named = (kind for part in (head, tail) for kind in kinds if kind.index_name.encode() in part)
    found = next(named, None)
    if found is None:
        raise SpacetableError(say("not_that_file", kind=wanted.name))
    if found != wanted:
        raise SpacetableError(say("opens_elsewhere", kind=found.name))


def _require_small_directory(tail: bytes) -> None:
    """`zipfile` reads the whole list, and a list of millions would take gigabytes to hold."""
    end = tail.rindex(_END_RECORD)
    (size,) = struct.unpack_from("<12xI", tail, end)
    if size > _LARGEST_DIRECTORY_BYTES or tail[end - 20 : end].startswith(_ZIP64_LOCATOR):
        raise BadZipFile


def _path(media: str) -> str:
    return f"recordings/{media}.wav" if is_recording(media) else f"photos/{media}.jpg"


def _entry(path: str) -> ZipInfo:
    """With no date, so that the same things make the same file."""
    entry = ZipInfo(path)
    entry.external_attr = 0o644 << 16
    return entry
