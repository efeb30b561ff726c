"""The operations on a locker's roster, and on each child's progress."""

from collections import defaultdict
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from spacetable.app.call import Call
from spacetable.app.operation import Unfinished
from spacetable.classroom import limits
from spacetable.classroom.card_history import cards_for_home, missed_cards
from spacetable.classroom.decks import DeckCard
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import LockerNotes
from spacetable.classroom.notes import ChildNotes, Comment, Correction, card_key
from spacetable.classroom.progress import Progress, progress_of
from spacetable.classroom.roster import Child, ChildId, Deletion, Roster
from spacetable.classroom.storage import LockerTransaction
from spacetable.table.protocol import Request
from spacetable.table.secrets import tidy_code


class RosterEntry(Struct, frozen=True):
    child: Child
    lessons: int
    last_lesson_ms: int | None


class ChangedChildren(Request, frozen=True):
    children: Annotated[list[Child], Meta(max_length=limits.MOST_CHILDREN)]


class Merge(Request, frozen=True):
    into: ChildId


class Dates(Request, frozen=True):
    """In milliseconds since 1970, so that the caller's time zone says where a day begins."""

    from_ms: int = 0
    before_ms: int | None = None


class Report(Struct, frozen=True):
    child: Child
    progress: Progress
    cards: dict[str, DeckCard]
    """Those of her answers that some deck still has."""
    for_home: list[DeckCard]


class Remarks(Request, frozen=True):
    """Only what is given changes."""

    comment: Comment | None = None
    corrections: dict[int, Correction | None] = field(default_factory=dict)
    """By the `seq` of an answer. Null takes a correction back."""


async def roster(locker: Locker) -> list[RosterEntry]:
    """The children, by nickname. One whose name was only typed at set-up is among them."""
    games, found = await LockerNotes(locker).attendance(), await locker.transact(Roster)
    dates: defaultdict[str, list[int]] = defaultdict(list)
    for game in games:
        for child_id in game.ids(found):
            dates[child_id].append(game.started_ms)
    return [
        RosterEntry(child, len(dates[child.id]), max(dates[child.id], default=None))
        for child in found.children()
    ]


async def save_children(locker: Locker, body: ChangedChildren) -> list[Child]:
    """Store all of these or none. Each has its latest `revision`, or 0 if it is new."""
    # A name that was typed goes to whoever had it at the time.
    await LockerNotes(locker).catch_up()

    def write(transaction: LockerTransaction) -> list[Child]:
        return list(map(Roster(transaction).save, body.children))

    saved = await locker.transact(write)
    await locker.store.scrub()
    return saved


async def merge(locker: Locker, child: ChildId, body: Merge) -> Child:
    """Make one child of two. The one in the address gives up her nickname and face."""
    await LockerNotes(locker).catch_up()
    both = await locker.transact(lambda transaction: Roster(transaction).merge(child, body.into))
    await locker.store.scrub()
    return both


async def delete(call: Call, locker: Locker, child: ChildId) -> Unfinished | None:
    """Delete a child, with her notes and every game that she sat at."""
    is_gone = await call.app.deletions.delete_child(locker, Deletion(child=child))
    return None if is_gone else Unfinished()


async def report(call: Call, locker: Locker, child: ChildId, body: Dates | None) -> Report:
    """What her lessons between two dates add up to, and three cards to try at home."""
    dates, found = body or Dates(), (await locker.transact(Roster)).require(child)
    games = await LockerNotes(locker).games([found.id])
    if dates.before_ms is not None:
        games = [game for game in games if game.started_ms < dates.before_ms]
    progress = progress_of(found.id, games, dates.from_ms)
    games = [game for game in games if game.started_ms >= dates.from_ms]
    cards = [card for saved in await call.app.decks_in(locker).decks() for card in saved.deck.cards]
    showing = [card for card in cards if not card.hidden]
    had = {answer.card for lesson in progress.lessons for answer in lesson.answers}
    return Report(
        found,
        progress,
        {key: card for card in cards if (key := card_key(card)) in had},
        cards_for_home(missed_cards(found.id, games, showing), found.targets, progress, showing),
    )


async def remark(locker: Locker, child: ChildId, lesson: str, body: Remarks) -> None:
    """Add a comment to her notes on one lesson, or correct how a card ended."""

    def change(notes: ChildNotes) -> ChildNotes:
        notes = notes if body.comment is None else replace(notes, comment=body.comment.strip())
        answers = [
            replace(one, correction=body.corrections.get(one.seq, one.correction))
            for one in notes.answers
        ]
        return notes.with_answers(answers)

    await LockerNotes(locker).amend(tidy_code(lesson) or "", child, change)
