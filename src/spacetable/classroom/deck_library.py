"""The decks and photos in a locker."""

from collections.abc import Collection

import msgspec
from msgspec import Struct

from spacetable.classroom.decks import BUILT_IN, Deck, built_in_deck, check_deck
from spacetable.classroom.limits import MOST_DECKS, MOST_PHOTOS
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes, stored_notes
from spacetable.classroom.storage import Document, LockerTransaction
from spacetable.classroom.words import say
from spacetable.table.refusals import Conflict, Forbidden, NotFound
from spacetable.table.secrets import fingerprint, new_secret

_DECK, _HIDDEN = "deck", "hidden"
UNUSED_PHOTO_MS = 24 * 60 * 60 * 1000
"""A photo is added before the card that shows it is saved, so it gets this long to be used."""


class SavedDeck(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    revision: int
    """Rises with each save, and is 0 for a deck that has had none."""
    deck: Deck


class DeckLibrary:
    def __init__(self, locker: Locker, date_ms: int) -> None:
        self._locker = locker
        self._date_ms = date_ms

    async def decks(self) -> list[SavedDeck]:
        """The built-in deck, and then the locker's own by name."""
        return await self._locker.transact(
            lambda transaction: [_built_in(transaction), *_own(transaction)]
        )

    async def deck(self, deck_id: str) -> SavedDeck:
        return await self._locker.transact(lambda transaction: _require(transaction, deck_id))

    async def save(self, draft: SavedDeck) -> SavedDeck:
        """Store all of `draft` or none of it. It must be of the latest revision."""
        check_deck(draft.deck)
        saved = SavedDeck(draft.id, draft.revision + 1, draft.deck)

        def write(transaction: LockerTransaction) -> None:
            before = _find(transaction, draft.id)
            if before == saved:
                return  # The answer to this very save was lost, and it has been sent again.
            if draft.revision != (before.revision if before else 0):
                raise Conflict(say("deck_changed" if before else "unknown_deck"))
            if before is None and len(transaction.documents(_DECK)) >= MOST_DECKS:
                raise Conflict(say("too_many_decks", most=MOST_DECKS))
            if not draft.deck.photos() <= transaction.photos().keys():
                raise Conflict(say("unknown_photo"))
            _put(transaction, saved)
            _expire_photos(
                transaction, before.deck.photos() - draft.deck.photos() if before else ()
            )

        await self._locker.transact(write)
        await self.sweep_photos()
        await self._locker.store.scrub()
        return saved

    async def delete(self, deck_id: str) -> None:
        if deck_id == BUILT_IN:
            raise Forbidden(say("built_in_stays"))

        def write(transaction: LockerTransaction) -> None:
            before = _require(transaction, deck_id)
            transaction.remove(_DECK, deck_id)
            _expire_photos(transaction, before.deck.photos())

        await self._locker.transact(write)
        await self.sweep_photos()
        await self._locker.store.scrub()

    async def add_photo(self, jpeg: bytes, request_id: str | None = None) -> str:
        photo = fingerprint(request_id or new_secret())

        def write(transaction: LockerTransaction) -> None:
            if photo in transaction.photos():
                return
            if len(transaction.photos()) >= MOST_PHOTOS:
                self._remove_unused_photos(transaction)
            if len(transaction.photos()) >= MOST_PHOTOS:
                raise Conflict(say("too_many_photos", most=MOST_PHOTOS))
            transaction.add_photo(photo, jpeg, self._date_ms)

        await self._locker.transact(write)
        return photo

    async def photo(self, photo: str) -> bytes:
        jpeg = await self._locker.transact(lambda transaction: transaction.photo(photo))
        if jpeg is None:
            raise NotFound(say("unknown_photo"))
        return jpeg

    async def sweep_photos(self) -> None:
        """A photo goes with the last card that shows it, or when the last game with that ends."""
        if await self._locker.transact(self._unlisted_photos):
            # The notes say which games have ended.
            await LockerNotes(self._locker).catch_up()
            await self._locker.transact(self._remove_unused_photos)
            await self._locker.store.scrub()

    def _unlisted_photos(self, transaction: LockerTransaction) -> set[str]:
        added = transaction.photos().items()
        old = {photo for photo, at_ms in added if self._date_ms - at_ms > UNUSED_PHOTO_MS}
        return old and old.difference(*(one.deck.photos() for one in _own(transaction)))

    def _remove_unused_photos(self, transaction: LockerTransaction) -> None:
        unused = self._unlisted_photos(transaction)
        for content, codes in transaction.tables_by_content():
            shown = {photo for photo in unused if photo in content}
            games = (stored_notes(transaction, code) for code in codes)
            if shown and not all(game and game.is_finished for game in games):
                unused -= shown
        transaction.remove_photos(unused)


def _expire_photos(transaction: LockerTransaction, photos: Collection[str]) -> None:
    """These have been on a card, so they need no time to get onto one."""
    transaction.set_photo_dates(photos, 0)


def _built_in(transaction: LockerTransaction) -> SavedDeck:
    """Only the ids of hidden cards are stored, so a later release's cards come through."""
    for stored in transaction.documents(_HIDDEN, BUILT_IN):
        hidden = msgspec.json.decode(stored.body, type=list[str])
        return SavedDeck(BUILT_IN, stored.revision, built_in_deck(hidden))
    return SavedDeck(BUILT_IN, 0, built_in_deck())


def _own(transaction: LockerTransaction, deck_id: str | None = None) -> list[SavedDeck]:
    decks = (
        SavedDeck(stored.id, stored.revision, msgspec.json.decode(stored.body, type=Deck))
        for stored in transaction.documents(_DECK, deck_id)
    )
    return sorted(decks, key=lambda saved: saved.deck.name.casefold())


def _find(transaction: LockerTransaction, deck_id: str) -> SavedDeck | None:
    return (
        _built_in(transaction)
        if deck_id == BUILT_IN
        else next(iter(_own(transaction, deck_id)), None)
    )


def _require(transaction: LockerTransaction, deck_id: str) -> SavedDeck:
    saved = _find(transaction, deck_id)
    if saved is None:
        raise NotFound(say("unknown_deck"))
    return saved


def _put(transaction: LockerTransaction, saved: SavedDeck) -> None:
    kind: str = _DECK
    body: object = saved.deck
    if saved.id == BUILT_IN:
        kind, body = _HIDDEN, (hidden := [card.id for card in saved.deck.cards if card.hidden])
        if saved.deck != built_in_deck(hidden):
            raise Forbidden(say("built_in_stays"))
    transaction.put(kind, Document(saved.id, saved.revision, msgspec.json.encode(body).decode()))
