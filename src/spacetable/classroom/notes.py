"""Notes on a game: for each child and emotion, how the questions came to their end."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from spacetable.classroom.words import say
from spacetable.engine.names import nickname
from spacetable.games.emotions.rules import EmotionsState
from spacetable.games.emotions.stages import Result, Stage
from spacetable.table.history import History
from spacetable.table.log import Entry, Moved, Opened, Seat, Seated
from spacetable.table.services import StoredTable


class Tally(Struct, frozen=True):
    emotion: str
    alone: int
    with_clue: int
    accepted: int
    shown: int


class ChildNotes(Struct, frozen=True):
    name: str
    nickname: str
    tallies: list[Tally]


class GameNotes(Struct, frozen=True):
    """A storage format: a field may be added with a default, and none may change meaning."""

    code: str
    started_ms: int
    children: list[ChildNotes]
    is_finished: bool = False


def notes_on(history: History) -> GameNotes:
    """An answer counts for whoever had the seat when it was given."""
    seats: list[Seat] = []
    counts: Counter[tuple[str, str, Result | None]] = Counter()
    emotions: Iterable[str] = ()
    for entry, now, _ in history.commits():
        seats += _seats_in(entry)
        state = now.state
        if isinstance(state, EmotionsState) and isinstance(entry.change, Moved):
            emotions, seat = state.materials.emotions, now.seats[state.active]
            if state.stage is Stage.ANSWERED and seat.holder and (name := _childs_name(seat)):
                counts[nickname(name), _asked_about(state), state.result] += 1

    def tallies(child: str) -> list[Tally]:
        rows = {name: [counts[child, name, result] for result in Result] for name in emotions}
        return [Tally(emotion, *row) for emotion, row in rows.items() if any(row)]

    children = [ChildNotes(name, child, tallies(child)) for child, name in _names(seats).items()]
    return GameNotes(history.code, history.setup.created_ms, children, history.now.is_finished)


def notes_on_damaged(stored: StoredTable, before: GameNotes) -> GameNotes:
    """Adds every name that can still be read, so that deleting a child finds this table too."""
    seats: list[Seat] = []
    for text in stored.entries:
        with suppress(ValueError):
            seats += _seats_in(msgspec.json.decode(text, type=Entry))
    children = {child: ChildNotes(name, child, []) for child, name in _names(seats).items()}
    children |= {child.nickname: child for child in before.children}
    return replace(before, children=list(children.values()), is_finished=True)


def _seats_in(entry: Entry) -> Sequence[Seat]:
    if isinstance(entry.change, Seated):
        return [entry.change.occupant]
    return entry.change.seats if isinstance(entry.change, Opened) else ()


def _childs_name(seat: Seat) -> str | None:
    """A seat with a face is a child's, also while a bot plays it. Any child may be "Fox"."""
    return seat.name if seat.avatar and not seat.unnamed else None


def _names(seats: Iterable[Seat]) -> dict[str, str]:
    """By nickname, each as it was first written."""
    names: dict[str, str] = {}
    for name in filter(None, map(_childs_name, seats)):
        names.setdefault(nickname(name), name)
    return names


def _asked_about(state: EmotionsState) -> str:
    """The emotion that the child matched, or else the card's likeliest."""
    matches = state.materials.matches(state.card)
    return state.answer if state.answer in matches else matches[0]


def note_rows(games: Iterable[GameNotes], only: str | None = None) -> Iterator[list[str | int]]:
    """A header, and a row for each game, child and emotion, or for `only` one child's."""
    columns = ("child", "date", "game", *Tally.__struct_fields__)
    yield [say(f"column.{column}").message for column in columns]
    for game in games:
        date = datetime.fromtimestamp(game.started_ms / 1000, UTC).strftime("%Y-%m-%d %H:%M")
        for child in game.children:
            if only is not None and nickname(only) != child.nickname:
                continue
            for one in child.tallies:
                counts = one.alone, one.with_clue, one.accepted, one.shown
                yield [child.name, date, game.code, one.emotion, *counts]
