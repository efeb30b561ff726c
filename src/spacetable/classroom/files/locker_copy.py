"""What a backup holds of a locker, and adding that to another.

Nothing here is removed or replaced, and no child who was deleted comes back. A second merge of the
same copy adds only what the first could not.
"""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from spacetable.classroom import limits
from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.decks import Deck, DeckId, check_deck
from spacetable.classroom.files.archive import Archive
from spacetable.classroom.files.unpacking import Unpacker
from spacetable.classroom.files.words import say
from spacetable.classroom.locker_notes import LockerNotes
from spacetable.classroom.media import MediaId
from spacetable.classroom.notes import GameNotes
from spacetable.classroom.roster import Child, ChildId, Roster, tidied
from spacetable.classroom.storage import LockerTransaction
from spacetable.classroom.stored_decks import StoredDecks
from spacetable.engine.names import clean_name
from spacetable.table.refusals import Busy, Conflict
from spacetable.table.secrets import tidy_code

_LATEST_DATE_MS = 2**47
"""In the year 6429. A much later one could not be shown as a date."""


class LockerCopy(Struct, frozen=True, kw_only=True):
    decks: Annotated[dict[DeckId, Deck], Meta(max_length=limits.MOST_DECKS)]
    hidden: Annotated[list[str], Meta(max_length=limits.MOST_CARDS)]
    """The ids of the built-in cards that are hidden."""
    photos: list[MediaId]
    """And recordings, as in a store."""
    notes: list[GameNotes]
    children: list[Child]
    deleted_children: Annotated[list[ChildId], Meta(max_length=10 * limits.MOST_CHILDREN)]
    """So that an older backup, opened after this one, does not bring them back."""


class Restored(Struct, frozen=True):
    """How many of each were new."""

    decks: int
    children: int
    lessons: int


async def copy_of(library: DeckLibrary) -> LockerCopy:
    """Its `photos` are those that the decks have."""
    notes = await LockerNotes(library.locker).games()
    roster = await library.locker.transact(Roster)
    if roster.deletions:
        raise Busy(say("still_deleting"))
    built_in, *own = await library.decks()
    return LockerCopy(
        decks={saved.id: saved.deck for saved in own},
        hidden=built_in.deck.hidden(),
        photos=sorted({media for saved in own for media in saved.deck.media()}),
        notes=notes,
        children=roster.children(),
        deleted_children=sorted(roster.deleted),
    )


def check_copy(copy: LockerCopy, archive: Archive) -> None:
    """Hold it to all that a locker's own contents are held to, before any of it is stored."""
    for deck in copy.decks.values():
        check_deck(deck)
    noted = {child.id for game in copy.notes for child in game.children}
    if max(len(noted), len(copy.children)) > limits.MOST_CHILDREN:
        raise Conflict(say("too_many_children", most=limits.MOST_CHILDREN))
    for child in copy.children:
        tidied(child)
    with archive.checking():
        if not all(deck.media().issubset(copy.photos) for deck in copy.decks.values()):
            raise ValueError
        for game in copy.notes:
            _check_notes(game)
    archive.require_whole(set(copy.photos))


async def merge_copy(copy: LockerCopy, unpacker: Unpacker) -> Restored:
    def write(transaction: LockerTransaction) -> tuple[int, int]:
        decks, roster = StoredDecks(transaction), Roster(transaction)
        decks.hide(copy.hidden)
        added = decks.add({deck_id: deck.with_media(ids) for deck_id, deck in copy.decks.items()})
        return len(added), roster.restore(copy.children, copy.deleted_children)

    async with unpacker.storing(set(copy.photos)) as ids:
        decks, children = await unpacker.locker.transact(write)
    return Restored(decks, children, await LockerNotes(unpacker.locker).restore(copy.notes))


def _check_notes(game: GameNotes) -> None:
    if tidy_code(game.code) != game.code or not 0 <= game.started_ms <= _LATEST_DATE_MS:
        raise ValueError
    for child in game.children:
        clean_name(child.name)
        msgspec.convert(child.id, ChildId)
