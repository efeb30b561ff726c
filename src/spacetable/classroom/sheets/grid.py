"""Sheets of text, which every format is read into, and how large they may be."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from spacetable.classroom.sheets.remarks import Report

# These bound the work done before cards can be counted, so they lie far above the limit on cards.
MOST_ROWS = 20_000
MOST_CELLS = 1_000_000
MOST_CHARACTERS = 20_000_000

NO_VALUE = "#N/A"
"""Stands for an error, or for a formula whose result was not saved."""


class Row(msgspec.Struct):
    """A row that is not empty, under the number that a spreadsheet shows for it."""

    number: int
    cells: list[str]
    has_open_quote: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def put(self, column: int, text: str) -> None:
        self.cells += [""] * (column + 1 - len(self.cells))
        self.cells[column] = text


class Sheet(msgspec.Struct, frozen=True):
    """`separator` is set for delimited text alone, where cells can slip out of their columns."""

    rows: list[Row]
    name: str = ""
    is_hidden: bool = False
    separator: str = ""


class Merge(NamedTuple):
    """One cell that stands for several rows of its column."""

    column: int
    first_row: int
    last_row: int


class Allowance:
    """Counts what a file unfolds to, and refuses it as soon as that is too much."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._rows = self._cells = self._characters = 0

    def spend(self, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
        self._rows += rows
        self._cells += cells
        self._characters += characters
        if self._rows > MOST_ROWS:
            raise self._report.refusal("too_many_rows", most=MOST_ROWS)
        if self._cells > MOST_CELLS:
            raise self._report.refusal("too_many_cells", most=MOST_CELLS)
        if self._characters > MOST_CHARACTERS:
            raise self._report.refusal("too_much_text", most=MOST_CHARACTERS)


def fill_merges(rows: Iterable[Row], merges: Iterable[Merge], allowance: Allowance) -> None:
    """Give a merged cell's text to each row beside it that has something of its own."""
    by_number = {row.number: row for row in rows}
    for column, first_row, last_row in merges:
        if first_row in by_number and (text := by_number[first_row].cell(column)):
            below = range(first_row + 1, last_row + 1)
            allowance.spend(cells=len(below) * (column + 1), characters=len(below) * len(text))
            for number in below:
                if number in by_number:
                    by_number[number].put(column, text)
