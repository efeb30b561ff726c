"""What the classroom adds to a table: a deck to open it with, its photos, and its notes."""

from typing import Any

from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.decks import BUILT_IN, playable_pack
from spacetable.classroom.locker import Locker
from spacetable.classroom.storage import LockerStore
from spacetable.classroom.words import say
from spacetable.games.emotions.game import EmotionsGame
from spacetable.games.emotions.pack import PHOTO
from spacetable.games.emotions.view import EmotionsView
from spacetable.table import Table, TableRegistry
from spacetable.table.log import Settings
from spacetable.table.protocol import Created, NewTable, Request, SeatRequest, SecretId
from spacetable.table.refusals import NotFound


class NewLesson(Request, frozen=True):
    seats: list[SeatRequest]
    deck: str = BUILT_IN
    options: dict[str, Any] | None = None
    settings: Settings = Settings()
    id: SecretId | None = None


async def open_lesson(
    registry: TableRegistry, locker: Locker, library: DeckLibrary, lesson: NewLesson
) -> Created:
    """A table that belongs to `locker`, with one of its decks."""
    saved = await library.deck(lesson.deck)
    pack = playable_pack(saved.deck, keeps_levels=saved.id == BUILT_IN)
    request = NewTable(
        game=EmotionsGame.id,
        seats=lesson.seats,
        options=lesson.options,
        content=pack,
        settings=lesson.settings,
        id=lesson.id,
    )
    return await registry.create(request, owner=locker.id)


async def photo_in_sight(store: LockerStore, table: Table, photo: str) -> bytes:
    """A table's code gives a photo only while that table shows it."""
    view, owner = table.look(None).view, table.owner
    jpeg = None
    if owner and isinstance(view, EmotionsView) and f"{PHOTO}{photo}" in _pictures(view):
        jpeg = await Locker(store, owner).transact(lambda transaction: transaction.photo(photo))
    if jpeg is None:
        raise NotFound(say("unknown_photo"))
    return jpeg


def _pictures(view: EmotionsView) -> list[str]:
    cards = [card.picture for card in (view.card, view.finale) if card]
    return [*cards, *(face.picture for face in view.emotions)]
