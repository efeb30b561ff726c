"""The slow work of operations. A host runs each job where it holds up no table."""

from typing import Any

import msgspec
from msgspec import Struct

from spacetable import coaching
from spacetable.classroom.photos import prepare_photo
from spacetable.classroom.records import mark_on
from spacetable.classroom.sheets.model import SheetCard, SheetKind, SheetOptions, SheetReading
from spacetable.coaching.frames import position_at
from spacetable.engine import Move, Record, say
from spacetable.table.position import GameSetup, Position


class GiveHint(Struct, frozen=True):
    position: Position
    seat: int
    names: list[str]

    def run(self) -> coaching.Hint:
        return coaching.hint(*self.position.restored(), self.seat, self.names)


class Solve(Struct, frozen=True):
    setup: GameSetup
    is_estimate: bool

    def run(self) -> dict[str, Any]:
        figures: dict[str, Any] = msgspec.to_builtins(self.setup.restored().solve().figures)
        return figures


class ReplayRecord(Struct, frozen=True):
    """This job and the next read and write the JSON too, since both may be long."""

    file: bytes

    def run(self) -> bytes:
        return msgspec.json.encode(coaching.replay_of(Record.from_file_bytes(self.file)))


class ReviewRecord(Struct, frozen=True):
    file: bytes

    def run(self) -> bytes:
        return msgspec.json.encode(coaching.review(Record.from_file_bytes(self.file)))


class RecordStart(Struct, frozen=True):
    setup: GameSetup
    moves: list[Move]
    lesson: str | None


class CutRecord(Struct, frozen=True):
    file: bytes
    step: int

    def run(self) -> RecordStart:
        game, moves = position_at(Record.from_file_bytes(self.file), self.step)
        return RecordStart(GameSetup.of(game), moves, mark_on(self.file))


class ReadSheet(Struct, frozen=True):
    file: bytes
    name: str
    options: SheetOptions

    def run(self) -> SheetReading:
        from spacetable.classroom.sheets.reading import read_sheet

        return read_sheet(self.file, self.name, self.options)


class PreparePhoto(Struct, frozen=True):
    file: bytes

    def run(self) -> bytes:
        return prepare_photo(self.file, say("the_file"))


class WriteCards(Struct, frozen=True):
    cards: list[SheetCard]
    kind: SheetKind
    faces: dict[str, str]
    language: str

    def run(self) -> bytes:
        from spacetable.classroom.sheets.writing import write_sheet

        return write_sheet(self.cards, self.kind, self.faces, self.language)


class WriteRows(Struct, frozen=True):
    rows: list[list[str | int]]
    kind: SheetKind

    def run(self) -> bytes:
        from spacetable.classroom.sheets.writing import write_rows

        return write_rows(self.rows, self.kind)
