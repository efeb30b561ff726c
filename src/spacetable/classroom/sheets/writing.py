"""Cards and other rows as a file for a spreadsheet program."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from spacetable.classroom.sheets.cards import CARD_FIELDS
from spacetable.classroom.sheets.cells import write_cell
from spacetable.classroom.sheets.headings import written_heading, written_yes
from spacetable.classroom.sheets.lexicon import written_emotion
from spacetable.classroom.sheets.model import Field, SheetCard, SheetKind

Rows: TypeAlias = Sequence[Sequence[str | int]]

_WIDEST_COLUMN_PX = 400


def write_sheet(
    cards: Sequence[SheetCard], kind: SheetKind, faces: Mapping[str, str] = {}, language: str = ""
) -> bytes:
    """A file from which `read_sheet` gives the same cards, and the `faces` of own emotions.

    Its headings and built-in emotions are in `language`, if the reader knows that.
    """

    def emotions_of(card: SheetCard) -> str:
        # A deck may have "triste" as an emotion of its own, beside sad.
        words = ((written_emotion(name, language), name) for name in card.emotions)
        return ", ".join(name if word in faces else word for word, name in words)

    rows = [
        [card.situation, emotions_of(card), card.clue, card.why, card.picture] for card in cards
    ]
    more: dict[Field, list[str]] = {
        "hidden": [written_yes(language) if card.hidden else "" for card in cards],
        "own_emotions": list(_declarations(cards, faces)),
    }
    more = {field: cells for field, cells in more.items() if any(cells)}
    rows = [[*row, *cells] for row, *cells in zip(rows, *more.values(), strict=True)]
    headings = [written_heading(field, language) for field in (*CARD_FIELDS, *more)]
    return write_rows([headings, *rows], kind)


def _declarations(cards: Sequence[SheetCard], faces: Mapping[str, str]) -> Iterator[str]:
    """All on the first row, and each again where it is next used, should that row be deleted."""
    waiting = set(faces)
    for place, card in enumerate(cards):
        names = [name for name in card.emotions if name in waiting] if place else list(faces)
        waiting -= set(names if place else ())
        yield ", ".join(f"{name} = {faces[name]}" for name in names)


def write_rows(rows: Rows, kind: SheetKind) -> bytes:
    """A file in which no cell can run as a formula. The first row is the headings."""
    return _write_csv(rows) if kind == "csv" else _write_xlsx(rows)


def _write_csv(rows: Rows) -> bytes:
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [write_cell(value, is_typed=False) if isinstance(value, str) else value for value in row]
        for row in rows
    )
    # Without the byte-order mark, Excel reads the file in the computer's own code page.
    return file.getvalue().encode("utf-8-sig")


def _write_xlsx(rows: Rows) -> bytes:
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        # The quote prefix keeps a cell as text even after it has been edited.
        style = {"text_wrap": True, "valign": "top", "quote_prefix": True}
        body, heading = workbook.add_format(style), workbook.add_format(style | {"bold": True})
        for index, row in enumerate(rows):
            for column, value in enumerate(row):
                if isinstance(value, int):
                    sheet.write_number(index, column, value)
                elif value:
                    cell = write_cell(value, is_typed=True)
                    sheet.write_string(index, column, cell, body if index else heading)
        sheet.freeze_panes(1, 0)
        sheet.autofit(_WIDEST_COLUMN_PX)
    return file.getvalue()
