"""The decks and photos in a locker."""

from collections.abc import Collection

import msgspec
from msgspec import Struct

from spacetable.classroom.decks import BUILT_IN, Deck, built_in_deck, check_deck
from spacetable.classroom.limits import MOST_DECKS, MOST_PHOTOS
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes, stored_notes
from spacetable.classroom.words import say
from spacetable.store.lockers import Document, Shelves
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
        return await self._locker.use(lambda shelves: [_built_in(shelves), *_own(shelves)])

    async def deck(self, deck_id: str) -> SavedDeck:
        return await self._locker.use(lambda shelves: _require(shelves, deck_id))

    async def save(self, draft: SavedDeck) -> SavedDeck:
        """Store all of `draft` or none of it. It must be of the latest revision."""
        check_deck(draft.deck)
        saved = SavedDeck(draft.id, draft.revision + 1, draft.deck)

        def write(shelves: Shelves) -> None:
            before = _find(shelves, draft.id)
            if before == saved:
                return  # The answer to this very save was lost, and it has been sent again.
            if draft.revision != (before.revision if before else 0):
                raise Conflict(say("deck_changed" if before else "unknown_deck"))
            if before is None and len(shelves.documents(_DECK)) >= MOST_DECKS:
                raise Conflict(say("too_many_decks", most=MOST_DECKS))
            if not draft.deck.photos() <= shelves.photos().keys():
                raise Conflict(say("unknown_photo"))
            _put(shelves, saved)
            _expire_photos(shelves, before.deck.photos() - draft.deck.photos() if before else ())

        await self._locker.use(write)
        await self.sweep_photos()
        await self._locker.store.scrub()
        return saved

    async def delete(self, deck_id: str) -> None:
        if deck_id == BUILT_IN:
            raise Forbidden(say("built_in_stays"))

        def write(shelves: Shelves) -> None:
            before = _require(shelves, deck_id)
            shelves.remove(_DECK, deck_id)
            _expire_photos(shelves, before.deck.photos())

        await self._locker.use(write)
        await self.sweep_photos()
        await self._locker.store.scrub()

    async def add_photo(self, jpeg: bytes, request_id: str | None = None) -> str:
        photo = fingerprint(request_id or new_secret())

        def write(shelves: Shelves) -> None:
            if photo in shelves.photos():
                return
            if len(shelves.photos()) >= MOST_PHOTOS:
                self._remove_unused_photos(shelves)
            if len(shelves.photos()) >= MOST_PHOTOS:
                raise Conflict(say("too_many_photos", most=MOST_PHOTOS))
            shelves.add_photo(photo, jpeg, self._date_ms)

        await self._locker.use(write)
        return photo

    async def photo(self, photo: str) -> bytes:
        jpeg = await self._locker.use(lambda shelves: shelves.photo(photo))
        if jpeg is None:
            raise NotFound(say("unknown_photo"))
        return jpeg

    async def sweep_photos(self) -> None:
        """A photo goes with the last card that shows it, or when the last game with that ends."""
        if await self._locker.use(self._unlisted_photos):
            # The notes say which games have ended.
            await LockerNotes(self._locker).catch_up()
            await self._locker.use(self._remove_unused_photos)
            await self._locker.store.scrub()

    def _unlisted_photos(self, shelves: Shelves) -> set[str]:
        added = shelves.photos().items()
        old = {photo for photo, at_ms in added if self._date_ms - at_ms > UNUSED_PHOTO_MS}
        return old and old.difference(*(one.deck.photos() for one in _own(shelves)))

    def _remove_unused_photos(self, shelves: Shelves) -> None:
        unused = self._unlisted_photos(shelves)
        for content, codes in shelves.tables_by_content():
            shown = {photo for photo in unused if photo in content}
            games = (stored_notes(shelves, code) for code in codes)
            if shown and not all(game and game.is_finished for game in games):
                unused -= shown
        shelves.remove_photos(unused)


def _expire_photos(shelves: Shelves, photos: Collection[str]) -> None:
    """These have been on a card, so they need no time to get onto one."""
    shelves.set_photo_dates(photos, 0)


def _built_in(shelves: Shelves) -> SavedDeck:
    """Only the ids of hidden cards are stored, so a later release's cards come through."""
    for stored in shelves.documents(_HIDDEN, BUILT_IN):
        hidden = msgspec.json.decode(stored.body, type=list[str])
        return SavedDeck(BUILT_IN, stored.revision, built_in_deck(hidden))
    return SavedDeck(BUILT_IN, 0, built_in_deck())


def _own(shelves: Shelves, deck_id: str | None = None) -> list[SavedDeck]:
    decks = (
        SavedDeck(stored.id, stored.revision, msgspec.json.decode(stored.body, type=Deck))
        for stored in shelves.documents(_DECK, deck_id)
    )
    return sorted(decks, key=lambda saved: saved.deck.name.casefold())


def _find(shelves: Shelves, deck_id: str) -> SavedDeck | None:
    return _built_in(shelves) if deck_id == BUILT_IN else next(iter(_own(shelves, deck_id)), None)


def _require(shelves: Shelves, deck_id: str) -> SavedDeck:
    saved = _find(shelves, deck_id)
    if saved is None:
        raise NotFound(say("unknown_deck"))
    return saved


def _put(shelves: Shelves, saved: SavedDeck) -> None:
    kind: str = _DECK
    body: object = saved.deck
    if saved.id == BUILT_IN:
        kind, body = _HIDDEN, (hidden := [card.id for card in saved.deck.cards if card.hidden])
        if saved.deck != built_in_deck(hidden):
            raise Forbidden(say("built_in_stays"))
    shelves.put(kind, Document(saved.id, saved.revision, msgspec.json.encode(body).decode()))
