"""A deck file: one deck with its photos and recordings, and nothing about any child."""

from typing import IO

import msgspec

from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.decks import Deck, check_deck
from spacetable.classroom.files.archive import DECK, Archive, write_archive
from spacetable.classroom.files.unpacking import PhotoPreparer, Unpacker
from spacetable.classroom.storage import LockerTransaction
from spacetable.classroom.stored_decks import SavedDeck, StoredDecks
from spacetable.table.secrets import fingerprint


class _Index(msgspec.Struct, frozen=True):
    format: int
    deck: Deck


async def write_deck_file(library: DeckLibrary, deck_id: str, file: IO[bytes]) -> None:
    deck = (await library.deck(deck_id)).deck
    media = dict.fromkeys(sorted(deck.media()), library)
    await write_archive(file, DECK, _Index(DECK.format, deck), media)


async def add_deck_file(library: DeckLibrary, file: IO[bytes], prepare: PhotoPreparer) -> SavedDeck:
    """All of it or none. If the locker has this very deck already, that one is the answer."""
    archive, deck = await library.locker.offload(lambda: _checked(file))
    async with Unpacker(archive, library, prepare).storing(deck.media()) as ids:
        return await library.locker.transact(
            lambda transaction: _add(transaction, deck.with_media(ids))
        )


def _checked(file: IO[bytes]) -> tuple[Archive, Deck]:
    archive = Archive(file, DECK)
    deck = archive.index(_Index).deck
    check_deck(deck)
    archive.require_whole(deck.media())
    return archive, deck


def _add(transaction: LockerTransaction, deck: Deck) -> SavedDeck:
    decks = StoredDecks(transaction)
    decks.add({fingerprint(msgspec.json.encode(deck).decode()): deck})
    return next(saved for saved in decks.own() if saved.deck == deck)
