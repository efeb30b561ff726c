"""The decks in a locker, and their media: photos and recordings."""

from collections.abc import Collection

from spacetable.classroom.decks import BUILT_IN, check_deck
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes, stored_notes
from spacetable.classroom.media import (
    is_recording,
    recording_id,
    unknown_photo,
    unknown_recording,
    why_no_room,
)
from spacetable.classroom.storage import LockerTransaction
from spacetable.classroom.stored_decks import SavedDeck, StoredDecks
from spacetable.classroom.words import say
from spacetable.table.refusals import Conflict, Forbidden
from spacetable.table.secrets import fingerprint, new_secret

DAY_MS = 24 * 60 * 60 * 1000
UNUSED_MEDIA_MS = DAY_MS
"""A photo or a recording is added before its card is saved, so it gets this long to be used."""
KEPT_FOR_GAMES_MS = 14 * DAY_MS
"""Once it has lost its last card. A game that is still unfinished by then has been abandoned."""


class DeckLibrary:
    def __init__(self, locker: Locker, date_ms: int) -> None:
        self.locker = locker
        self._date_ms = date_ms

    async def decks(self) -> list[SavedDeck]:
        """The built-in deck, and then the locker's own by name."""

        def read(transaction: LockerTransaction) -> list[SavedDeck]:
            decks = StoredDecks(transaction)
            return [decks.built_in(), *decks.own()]

        return await self.locker.transact(read)

    async def deck(self, deck_id: str) -> SavedDeck:
        return await self.locker.transact(
            lambda transaction: StoredDecks(transaction).require(deck_id)
        )

    async def save(self, draft: SavedDeck) -> SavedDeck:
        """Store all of `draft` or none of it. It must be of the latest revision."""
        check_deck(draft.deck)
        saved = SavedDeck(draft.id, draft.revision + 1, draft.deck)

        def write(transaction: LockerTransaction) -> None:
            decks = StoredDecks(transaction)
            before = decks.find(draft.id)
            if before == saved:
                return  # The answer to this very save was lost, and it has been sent again.
            if draft.revision != (before.revision if before else 0):
                raise Conflict(say("deck_changed" if before else "unknown_deck"))
            decks.put(saved)
            self._expire(transaction, before.deck.media() - draft.deck.media() if before else ())

        await self.locker.transact(write)
        await self.sweep_photos()
        await self.locker.store.scrub()
        return saved

    async def delete(self, deck_id: str) -> None:
        if deck_id == BUILT_IN:
            raise Forbidden(say("built_in_stays"))

        def write(transaction: LockerTransaction) -> None:
            decks = StoredDecks(transaction)
            before = decks.require(deck_id)
            decks.remove(deck_id)
            self._expire(transaction, before.deck.media())

        await self.locker.transact(write)
        await self.sweep_photos()
        await self.locker.store.scrub()

    async def add_photo(self, jpeg: bytes, request_id: str | None = None) -> str:
        return await self.add_media(fingerprint(request_id or new_secret()), jpeg)

    async def add_recording(self, wav: bytes, request_id: str | None = None) -> str:
        return await self.add_media(recording_id(fingerprint(request_id or new_secret())), wav)

    async def add_media(self, media: str, body: bytes) -> str:
        """An id that is here already keeps what it has."""

        def write(transaction: LockerTransaction) -> None:
            if media in transaction.photos():
                return
            if why_no_room(transaction, media, body):
                self._remove_unused(transaction)
                if reason := why_no_room(transaction, media, body):
                    raise Conflict(reason)
            transaction.add_photo(media, body, self._date_ms)

        await self.locker.transact(write)
        return media

    async def photo(self, photo: str) -> bytes:
        if is_recording(photo) or (jpeg := await self.find_media(photo)) is None:
            raise unknown_photo()
        return jpeg

    async def recording(self, recording: str) -> bytes:
        if not is_recording(recording) or (wav := await self.find_media(recording)) is None:
            raise unknown_recording()
        return wav

    async def find_media(self, media: str) -> bytes | None:
        return await self.locker.transact(lambda transaction: transaction.photo(media))

    async def discard_media(self, media: Collection[str]) -> None:
        """Those that no card has go at once."""
        await self.locker.transact(lambda transaction: self._expire(transaction, media))
        await self.sweep_photos()

    async def sweep_photos(self) -> None:
        """A photo or a recording goes with its last card, or when the last game with that ends."""
        if await self.locker.transact(self._unlisted):
            # The notes say which games have ended.
            await LockerNotes(self.locker).catch_up()
            await self.locker.transact(self._remove_unused)
            await self.locker.store.scrub()

    def _unlisted(self, transaction: LockerTransaction) -> set[str]:
        added = transaction.photos().items()
        old = {media for media, at_ms in added if self._date_ms - at_ms >= UNUSED_MEDIA_MS}
        return old and old.difference(*(one.deck.media() for one in StoredDecks(transaction).own()))

    def _remove_unused(self, transaction: LockerTransaction) -> None:
        unused, dates = self._unlisted(transaction), transaction.photos()
        oldest_ms = self._date_ms - UNUSED_MEDIA_MS - KEPT_FOR_GAMES_MS
        for content, codes in transaction.tables_by_content():
            shown = {media for media in unused if dates[media] > oldest_ms and media in content}
            games = (stored_notes(transaction, code) for code in codes)
            if shown and not all(game and game.is_finished for game in games):
                unused -= shown
        transaction.remove_photos(unused)

    def _expire(self, transaction: LockerTransaction, media: Collection[str]) -> None:
        """These need no more time to get onto a card."""
        transaction.set_photo_dates(media, self._date_ms - UNUSED_MEDIA_MS)
