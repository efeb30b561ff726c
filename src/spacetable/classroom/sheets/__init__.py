"""Situation cards as spreadsheets: text files and workbooks in, CSV and XLSX out.

A file passes through `workbooks` or `delimited` (bytes to rows of text), `columns` (which column
is which) and `cards` (rows to cards), which asks `emotions` what the teacher's words mean.
"""

from spacetable.classroom.sheets.model import (
    DeckError,
    SheetCard,
    SheetColumn,
    SheetOptions,
    SheetReading,
    SheetRemark,
    SheetWord,
)
from spacetable.classroom.sheets.reading import read_sheet
from spacetable.classroom.sheets.writing import SheetKind, write_rows, write_sheet

__all__ = [
    "DeckError",
    "SheetCard",
    "SheetColumn",
    "SheetKind",
    "SheetOptions",
    "SheetReading",
    "SheetRemark",
    "SheetWord",
    "read_sheet",
    "write_rows",
    "write_sheet",
]
