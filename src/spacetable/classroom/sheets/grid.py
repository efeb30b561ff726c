"""Sheets of text, which every format is read into."""

from collections.abc import Iterable
from itertools import islice

import msgspec

from spacetable.classroom.sheets.remarks import Report

MOST_ROWS = 20_000
"""This bounds the work done before cards can be counted, so it lies far above their limit."""


class Row(msgspec.Struct):
    """A row that is not empty, under the number that a spreadsheet shows for it."""

    number: int
    cells: list[str]
    has_stray_quote: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(msgspec.Struct, frozen=True):
    """`separator` is set for delimited text alone, where cells can slip out of their columns."""

    rows: list[Row]
    name: str = ""
    is_hidden: bool = False
    separator: str = ""


def filled_rows(rows: Iterable[Row], report: Report) -> list[Row]:
    filled = list(islice((row for row in rows if "".join(row.cells).strip()), MOST_ROWS + 1))
    if len(filled) > MOST_ROWS:
        raise report.refusal("too_many_rows", most=MOST_ROWS)
    return filled


def column_letter(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
