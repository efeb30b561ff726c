"""What the classroom adds to a table: a deck to open it with, and that deck's media."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Annotated, Any

from msgspec import Meta, to_builtins

from spacetable.classroom.card_history import missed_cards, seen_cards
from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.decks import BUILT_IN, Deck, as_pack_text, playable_pack
from spacetable.classroom.limits import MOST_IN_A_LESSON
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes
from spacetable.classroom.media import unknown_photo, unknown_recording
from spacetable.classroom.notes import GameNotes
from spacetable.classroom.roster import Child, ChildId, Roster
from spacetable.classroom.storage import LockerStore
from spacetable.classroom.teams import members_in_turn, seats_for, teams_of
from spacetable.classroom.words import say
from spacetable.engine.game import AnyGame
from spacetable.engine.options import read_options
from spacetable.games.emotions.game import EmotionsGame
from spacetable.games.emotions.materials import Materials
from spacetable.games.emotions.pack import PHOTO, EmotionsPack, tidy_emotion
from spacetable.games.emotions.view import EmotionsView
from spacetable.table import Table, TableRegistry
from spacetable.table.log import Seat, Settings
from spacetable.table.protocol import Created, NewSeats, Request, SeatRequest, SecretId
from spacetable.table.refusals import Conflict, Malformed


class NewLesson(Request, frozen=True):
    seats: tuple[SeatRequest, ...] = ()
    children: Annotated[tuple[ChildId, ...], Meta(max_length=MOST_IN_A_LESSON)] = ()
    """From the roster, in place of `seats`. Each is then dealt the cards that suit her."""
    deck: str = BUILT_IN
    options: dict[str, Any] | None = None
    settings: Settings = Settings()
    id: SecretId | None = None


async def open_lesson(registry: TableRegistry, library: DeckLibrary, lesson: NewLesson) -> Created:
    """A table that belongs to the library's locker, with one of its decks."""
    if lesson.children and lesson.seats:
        raise Malformed(say("seats_or_children"))
    locker, saved = library.locker, await library.deck(lesson.deck)
    pack = playable_pack(saved.deck, keeps_levels=saved.id == BUILT_IN)
    roster = await locker.transact(Roster)
    # A typed name must not leave it open whose notes these are.
    for seat in lesson.seats:
        roster.require_at_most_one(seat.name or "")
    seats, options, teams = list(lesson.seats), lesson.options or {}, []
    if children := list(dict.fromkeys(map(roster.require, lesson.children))):
        games = await LockerNotes(locker).games([child.id for child in children])
        teams = teams_of(children)
        asked = read_options(EmotionsGame.id, EmotionsGame.options_type, options)
        in_play = Materials(pack, asked, len(teams)).emotions
        seats, options = seats_for(teams), options | _dealing(in_play, children, games, saved.deck)
    game = EmotionsGame(len(seats), options, as_pack_text(pack))
    request = NewSeats(seats=seats, settings=lesson.settings, id=lesson.id)
    return await registry.open(game, request, locker.id, members=teams, deck=saved.id)


async def next_lesson(
    library: DeckLibrary, last: AnyGame, deck_id: str | None, seats: Sequence[Seat]
) -> AnyGame:
    """A rematch has the deck as it is now, and is dealt as a new lesson would be."""
    decks = {saved.id: saved.deck for saved in await library.decks()}
    if deck_id is None:
        # It was opened by release 0.1.0, or played on from a file, and has only its own copy.
        kept = set[str]().union(*(deck.media() for deck in decks.values()))
        if _media_of(last.content) <= kept:
            return last
    if (deck := decks.get(deck_id or "")) is None:
        raise Conflict(say("deck_is_gone"))
    pack = playable_pack(deck, keeps_levels=deck_id == BUILT_IN)
    options: dict[str, Any] = to_builtins(last.options)
    known = {emotion.name for emotion in pack.emotions}
    options["emotions"] = [name for name in options["emotions"] if tidy_emotion(name) in known]
    if members := members_in_turn([seat.members for seat in seats]):
        roster = await library.locker.transact(Roster)
        children = [roster.require(member.id) for member in members]
        games = await LockerNotes(library.locker).games([child.id for child in children])
        dealing = _dealing(options["emotions"], children, games, deck)
        if not all(seat.members for seat in seats):
            # A seat has gone to someone else, so the lists no longer match the turns.
            dealing |= {"children": options["children"], "targets": [], "missed": []}
        options |= dealing
    return EmotionsGame(last.players, options, as_pack_text(pack))


def _media_of(pack: EmotionsPack) -> set[str]:
    pictures = [one.picture for one in pack.cards] + [one.picture for one in pack.emotions]
    photos = {one.removeprefix(PHOTO) for one in pictures if one.startswith(PHOTO)}
    return photos | {card.voice for card in pack.cards if card.voice}


def _dealing(
    in_play: Iterable[str], children: Sequence[Child], games: Sequence[GameNotes], deck: Deck
) -> dict[str, Any]:
    """Options that suit the cards to the children. A target that has cards is put in play."""
    cards = [card for card in deck.cards if not card.hidden]
    on_cards = {emotion for card in cards for emotion in card.emotions}
    targets = [[name for name in child.targets if name in on_cards] for child in children]
    return {
        "children": len(children),
        "emotions": list(dict.fromkeys(chain(in_play, *targets))),
        "targets": targets,
        "missed": [[card.id for card in missed_cards(one.id, games, cards)] for one in children],
        "seen": [card.id for card in seen_cards({one.id for one in children}, games, cards)],
    }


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
