"""The decks in a locker, as one transaction finds them."""

from collections.abc import Collection, Mapping
from itertools import chain, count

import msgspec
from msgspec import Struct

from spacetable.classroom.decks import BUILT_IN, Deck, built_in_deck
from spacetable.classroom.limits import ALL_DECKS_MB, MOST_DECKS
from spacetable.classroom.media import is_recording, unknown_photo, unknown_recording
from spacetable.classroom.storage import Document, LockerTransaction
from spacetable.classroom.words import say
from spacetable.engine.documents import MEGABYTE
from spacetable.table.refusals import Conflict, Forbidden, NotFound
from spacetable.table.secrets import fingerprint

_DECK, _HIDDEN = "deck", "hidden"


class SavedDeck(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    revision: int
    """Rises with each save, and is 0 for a deck that has had none."""
    deck: Deck


class StoredDecks:
    def __init__(self, transaction: LockerTransaction) -> None:
        self._transaction = transaction

    def built_in(self) -> SavedDeck:
        """Only the ids of hidden cards are stored, so a later release's cards come through."""
        for stored in self._transaction.documents(_HIDDEN, BUILT_IN):
            hidden = msgspec.json.decode(stored.body, type=list[str])
            return SavedDeck(BUILT_IN, stored.revision, built_in_deck(hidden))
        return SavedDeck(BUILT_IN, 0, built_in_deck())

    def own(self, deck_id: str | None = None) -> list[SavedDeck]:
        decks = (
            SavedDeck(stored.id, stored.revision, msgspec.json.decode(stored.body, type=Deck))
            for stored in self._transaction.documents(_DECK, deck_id)
        )
        return sorted(decks, key=lambda saved: saved.deck.name.casefold())

    def find(self, deck_id: str) -> SavedDeck | None:
        return self.built_in() if deck_id == BUILT_IN else next(iter(self.own(deck_id)), None)

    def require(self, deck_id: str) -> SavedDeck:
        saved = self.find(deck_id)
        if saved is None:
            raise NotFound(say("unknown_deck"))
        return saved

    def put(self, saved: SavedDeck) -> None:
        if saved.id != BUILT_IN:
            self._require_room(saved)
        if missing := saved.deck.media() - self._transaction.photos().keys():
            unknown = unknown_recording if all(map(is_recording, missing)) else unknown_photo
            raise Conflict(unknown().sentence)
        kind: str = _DECK
        body: object = saved.deck
        if saved.id == BUILT_IN:
            kind, body = _HIDDEN, (hidden := saved.deck.hidden())
            if saved.deck != built_in_deck(hidden):
                raise Forbidden(say("built_in_stays"))
        document = Document(saved.id, saved.revision, msgspec.json.encode(body).decode())
        self._transaction.put(kind, document)

    def remove(self, deck_id: str) -> None:
        self._transaction.remove(_DECK, deck_id)

    def hide(self, built_in_cards: Collection[str]) -> None:
        before = self.built_in()
        if (deck := built_in_deck([*before.deck.hidden(), *built_in_cards])) != before.deck:
            self.put(SavedDeck(BUILT_IN, before.revision + 1, deck))

    def add(self, decks: Mapping[str, Deck]) -> list[SavedDeck]:
        """Add those that are not here yet, each under its id if that is free, and return them.

        Nothing says which of two versions of a deck is the later, so both are kept.
        """
        here = {saved.id: saved.deck for saved in self.own()}
        taken, added = {BUILT_IN, *here}, []
        for wanted, deck in decks.items():
            if deck not in here.values():
                ids = chain([wanted], (fingerprint(f"{wanted} {copy}") for copy in count()))
                saved = SavedDeck(next(one for one in ids if one not in taken), 1, deck)
                self.put(saved)
                taken.add(saved.id)
                added.append(saved)
        return added

    def _require_room(self, saved: SavedDeck) -> None:
        """A deck may always shrink, even in a locker that is past a limit."""
        sizes = {one.id: len(one.body.encode()) for one in self._transaction.documents(_DECK)}
        if saved.id not in sizes and len(sizes) >= MOST_DECKS:
            raise Conflict(say("too_many_decks", most=MOST_DECKS))
        growth = len(msgspec.json.encode(saved.deck)) - sizes.get(saved.id, 0)
        if growth > 0 and sum(sizes.values()) + growth > ALL_DECKS_MB * MEGABYTE:
            raise Conflict(say("too_much_in_decks", megabytes=ALL_DECKS_MB))
