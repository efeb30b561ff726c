"""Bringing a file's photos and recordings into a locker, one at a time."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from hashlib import sha256
from typing import TypeAlias

from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.files.archive import Archive
from spacetable.classroom.files.words import say
from spacetable.classroom.media import is_recording, recording_id
from spacetable.classroom.photos import PhotoError
from spacetable.classroom.photos.jpeg import is_plain
from spacetable.classroom.recordings import RecordingError, prepare_recording
from spacetable.engine import SpacetableError
from spacetable.table.secrets import fingerprint
from spacetable.table.services import StoreError

PhotoPreparer: TypeAlias = Callable[[bytes], Awaitable[bytes]]


class Unpacker:
    def __init__(self, archive: Archive, library: DeckLibrary, prepare: PhotoPreparer) -> None:
        self._archive = archive
        self._library = library
        self._prepare_photo = prepare
        self._added: list[str] = []
        self.locker = library.locker

    @asynccontextmanager
    async def storing(self, media: Iterable[str]) -> AsyncIterator[dict[str, str]]:
        """Store these, and give the id that each has here. If the block fails, they go again.

        If the process dies meanwhile, they go as any others do that no card has.
        """
        try:
            yield {one: await self._store(one) for one in sorted(media)}
        except Exception:
            with suppress(StoreError):
                await self._library.discard_media(self._added)
            raise

    async def _store(self, media: str) -> str:
        theirs = await self.locker.offload(partial(self._archive.media, media))
        ours = await self._library.find_media(media)
        if ours == theirs:
            return media
        prepared = await self._prepared(media, theirs)
        if ours not in (None, prepared):
            # The id means something else here, and a file never replaces that.
            new_id = fingerprint(sha256(theirs).hexdigest())
            media = recording_id(new_id) if is_recording(media) else new_id
            ours = await self._library.find_media(media)
        if ours is None:
            self._added.append(await self._library.add_media(media, prepared))
        return media

    async def _prepared(self, media: str, body: bytes) -> bytes:
        try:
            if is_recording(media):
                return await self.locker.offload(partial(prepare_recording, body))
            jpeg = await self._prepare_photo(body)
        except (PhotoError, RecordingError) as error:
            kind = "recording" if is_recording(media) else "photo"
            reason = error.sentence
            raise SpacetableError(say("unusable_media", media=kind, reason=reason)) from None
        # It has been decoded now, and if it is plain too, encoding it again would only blur it.
        return body if is_plain(body) else jpeg
