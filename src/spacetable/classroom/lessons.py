"""What the classroom adds to a table: a deck to open it with, its photos, and its notes."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Annotated, Any

from msgspec import Meta

from spacetable.classroom.card_history import missed_cards, seen_cards
from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.decks import BUILT_IN, Deck, playable_pack
from spacetable.classroom.limits import MOST_IN_A_LESSON
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes
from spacetable.classroom.media import unknown_photo, unknown_recording
from spacetable.classroom.notes import GameNotes
from spacetable.classroom.roster import Child, ChildId, Roster
from spacetable.classroom.storage import LockerStore
from spacetable.classroom.teams import seats_for, teams_of
from spacetable.classroom.words import say
from spacetable.engine.content import PackText
from spacetable.games.emotions.game import EmotionsGame
from spacetable.games.emotions.pack import PHOTO
from spacetable.games.emotions.view import EmotionsView
from spacetable.table import Table, TableRegistry
from spacetable.table.log import Settings
from spacetable.table.protocol import Created, NewTable, Request, SeatRequest, SecretId
from spacetable.table.refusals import Malformed


class NewLesson(Request, frozen=True):
    seats: tuple[SeatRequest, ...] = ()
    children: Annotated[tuple[ChildId, ...], Meta(max_length=MOST_IN_A_LESSON)] = ()
    """From the roster, in place of `seats`. Each is then dealt the cards that suit her."""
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
    seats, options, teams = list(lesson.seats), lesson.options or {}, []
    if lesson.children and seats:
        raise Malformed(say("seats_or_children"))
    if lesson.children:
        roster = await locker.transact(Roster)
        children = list(dict.fromkeys(map(roster.require, lesson.children)))
        games = await LockerNotes(locker).games([child.id for child in children])
        teams = teams_of(children)
        game = EmotionsGame(len(teams), options, PackText(pack))
        seats, options = seats_for(teams), options | _dealing(game, children, games, saved.deck)
    else:
        await _require_plain_names(locker, seats)
    request = NewTable(
        game=EmotionsGame.id,
        seats=seats,
        options=options,
        content=pack,
        settings=lesson.settings,
        id=lesson.id,
    )
    return await registry.create(request, locker.id, teams)


def _dealing(
    game: EmotionsGame, children: Sequence[Child], games: Sequence[GameNotes], deck: Deck
) -> dict[str, Any]:
    """Options that suit the cards to the children. A target that has cards is put in play."""
    cards = [card for card in deck.cards if not card.hidden]
    on_cards = {emotion for card in cards for emotion in card.emotions}
    targets = [[name for name in child.targets if name in on_cards] for child in children]
    in_play = game.new_state().materials.emotions
    return {
        "children": len(children),
        "emotions": list(dict.fromkeys(chain(in_play, *targets))),
        "targets": targets,
        "missed": [[card.id for card in missed_cards(one.id, games, cards)] for one in children],
        "seen": [card.id for card in seen_cards({one.id for one in children}, games, cards)],
    }


async def _require_plain_names(locker: Locker, seats: Iterable[SeatRequest]) -> None:
    """A typed name must not leave it open whose notes these are."""
    roster = await locker.transact(Roster)
    for seat in seats:
        roster.require_at_most_one(seat.name or "")


async def photo_in_sight(store: LockerStore, table: Table, photo: str) -> bytes:
    """A table's code gives a photo only while that table shows it."""
    view, owner = table.look(None).view, table.owner
    if not (owner and isinstance(view, EmotionsView) and f"{PHOTO}{photo}" in _pictures(view)):
        raise unknown_photo()
    return await DeckLibrary(Locker(store, owner), date_ms=0).photo(photo)


async def recording_in_play(store: LockerStore, table: Table, recording: str) -> bytes:
    """A table's code gives a recording only while that table shows its card."""
    view, owner = table.look(None).view, table.owner
    if not (
        owner and isinstance(view, EmotionsView) and view.card and view.card.voice == recording
    ):
        raise unknown_recording()
    return await DeckLibrary(Locker(store, owner), date_ms=0).recording(recording)


def _pictures(view: EmotionsView) -> list[str]:
    cards = [card.picture for card in (view.card, view.finale) if card]
    return [*cards, *(face.picture for face in view.emotions)]
