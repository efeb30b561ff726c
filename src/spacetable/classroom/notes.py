"""Notes on a game: for each child and emotion, how the questions came to their end."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from msgspec import Struct

from spacetable.classroom.words import say
from spacetable.games.emotions.rules import EmotionsState
from spacetable.games.emotions.stages import Result, Stage
from spacetable.table.history import History
from spacetable.table.log import Moved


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


def nickname(name: str) -> str:
    """What makes two names one child's."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def notes_on(history: History) -> GameNotes:
    """An answer counts for whoever had the seat when it was given."""
    names: dict[str, str] = {}
    counts: Counter[tuple[str, str, Result | None]] = Counter()
    emotions: Iterable[str] = ()
    for entry, now, _ in history.commits():
        for seat in now.seats:
            if seat.name and seat.holder:
                names.setdefault(nickname(seat.name), seat.name)
        state = now.state
        if isinstance(state, EmotionsState) and isinstance(entry.change, Moved):
            emotions, seat = state.lesson.emotions, now.seats[state.active]
            if state.stage is Stage.ANSWERED and seat.name and seat.holder:
                counts[nickname(seat.name), _asked_about(state), state.result] += 1

    def tallies(child: str) -> list[Tally]:
        rows = {name: [counts[child, name, result] for result in Result] for name in emotions}
        return [Tally(emotion, *row) for emotion, row in rows.items() if any(row)]

    children = [ChildNotes(name, child, tallies(child)) for child, name in names.items()]
    return GameNotes(history.code, history.setup.created_ms, children)


def _asked_about(state: EmotionsState) -> str:
    """The emotion that the child matched, or else the card's likeliest."""
    matches = state.lesson.matches(state.card)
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
