"""Notes on a game: for each child, how each of her cards came to its end.

These structs are a storage format. A field may be added with a default; none may change meaning.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from spacetable.classroom import limits
from spacetable.classroom.words import say
from spacetable.games.emotions.pack import SituationCard
from spacetable.games.emotions.stages import Result
from spacetable.table.log import Avatar
from spacetable.table.secrets import fingerprint

Comment: TypeAlias = Annotated[str, Meta(max_length=limits.LONGEST_COMMENT)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=100_000)]


class Tally(Struct, frozen=True):
    emotion: str
    alone: Count
    with_clue: Count
    accepted: Count
    shown: Count

    @property
    def cards(self) -> int:
        return self.alone + self.with_clue + self.accepted + self.shown


class Correction(Struct, frozen=True, forbid_unknown_fields=True):
    """What the grown-up says really happened."""

    result: Result | None
    """None for a card that is not to be counted at all."""
    said_why: bool


class Answer(Struct, frozen=True, omit_defaults=True, gc=False):
    """One card."""

    seq: int
    """That of the commit which turned it over."""
    card: str
    """Its `card_key`."""
    emotion: str
    """The one that the child matched, or else the card's likeliest."""
    result: Result
    chance: Annotated[float, Meta(ge=0, le=1)]
    """That a guess among the emotions in play would have matched."""
    mistaken_for: str = ""
    """The first emotion that she gave and the card does not list."""
    said_why: bool = False
    correction: Correction | None = None

    def as_corrected(self) -> "Answer | None":
        if self.correction is None:
            return self
        result, said_why = self.correction.result, self.correction.said_why
        if result is None:
            return None
        # A tap that was a slip is no mix-up.
        mistaken_for = self.mistaken_for if result == self.result else ""
        return replace(self, result=result, said_why=said_why, mistaken_for=mistaken_for)


class ChildNotes(Struct, frozen=True):
    name: str
    nickname: str
    tallies: list[Tally]
    """With any corrections. Notes whose game was gone when they were migrated have no `answers`."""
    id: str | None = None
    """Hers on the roster. In a locker's notes every child has one."""
    face: Avatar = "fox"
    answers: list[Answer] = []
    comment: Comment = ""

    @property
    def counted(self) -> list[Answer]:
        return [one for answer in self.answers if (one := answer.as_corrected())]

    def with_answers(self, answers: list[Answer], emotions: Iterable[str] = ()) -> "ChildNotes":
        """The tallies follow, in the order of `emotions` and then as they were.

        Notes that never had answers keep their tallies.
        """
        if not answers:
            return self
        changed = replace(self, answers=answers)
        counts = Counter((one.emotion, one.result) for one in changed.counted)
        order = [
            *emotions,
            *(one.emotion for one in self.tallies),
            *(one.emotion for one in answers),
        ]
        rows = {name: [counts[name, result] for result in Result] for name in order}
        return replace(
            changed, tallies=[Tally(name, *row) for name, row in rows.items() if any(row)]
        )


class GameNotes(Struct, frozen=True):
    code: str
    started_ms: int
    children: list[ChildNotes]
    is_finished: bool = False


def card_key(card: SituationCard) -> str:
    """The same for one card in any deck or copy, which its id is not."""
    return fingerprint(card.situation)[:12]


def note_rows(games: Iterable[GameNotes], names: Mapping[str, str]) -> Iterator[list[str | int]]:
    """A header, and a row for each game, child and emotion. `names` has the wanted children."""
    columns = ("child", "date", "game", *Tally.__struct_fields__, "said_why", "comment", "id")
    yield [say(f"column.{column}").message for column in columns]
    for game in games:
        date = datetime.fromtimestamp(game.started_ms / 1000, UTC).strftime("%Y-%m-%d %H:%M")
        for child in game.children:
            if child.id is None or child.id not in names:
                continue
            whys = Counter(one.emotion for one in child.counted if one.said_why)
            # A comment needs a row, even if she had no card.
            for one in child.tallies or ([Tally("", 0, 0, 0, 0)] if child.comment else []):
                counts = one.alone, one.with_clue, one.accepted, one.shown, whys[one.emotion]
                row: list[str | int] = [names[child.id], date, game.code, one.emotion, *counts]
                yield [*row, child.comment, child.id]
