"""Rows whose cells have slipped out of their columns, mostly for want of quotation marks."""

from itertools import takewhile

from spacetable.classroom.sheets.cells import tidy
from spacetable.classroom.sheets.columns import Layout
from spacetable.classroom.sheets.grid import Row, Sheet
from spacetable.classroom.sheets.remarks import Report
from spacetable.classroom.sheets.vocabulary import Vocabulary

_MOST_FEELING_CELLS = 32


def realign(
    row: Row, sheet: Sheet, layout: Layout, vocabulary: Vocabulary, report: Report
) -> Row | None:
    """The row with all of its emotions in their column, or a problem if that is guesswork."""
    if row.has_open_quote:
        report.problem("open_quote", row.number)
        return None
    if sheet.separator and any(
        _holds_a_row(cell, sheet.separator, vocabulary) for cell in row.cells
    ):
        report.warn("swallowed_row", row.number)
    # A workbook's cells cannot slip, and without headings there is no width to hold a row to.
    headings = layout.heading_row if sheet.separator else None
    width = len((headings or row).cells)
    row = _gather_emotions(row, width, layout, vocabulary)
    if headings and any(map(tidy, row.cells[width:])):
        report.problem("extra_cells", row.number, separator=sheet.separator)
        return None
    # A comma in the situation leaves the rest of its sentence where the emotions should be.
    emotions = row.cell(layout.columns["emotions"][0])
    is_mid_sentence = emotions.startswith(" ") and not vocabulary.knows(emotions)
    has_slipped = bool(headings) and (len(row.cells) < width or is_mid_sentence)
    tell = report.problem if has_slipped else report.warn
    for field in ("clue", "why"):
        for column in layout.columns.get(field, []):
            if vocabulary.knows(row.cell(column)):
                tell("stray_emotion", row.number, field=field, word=tidy(row.cell(column)))
    return row


def _holds_a_row(cell: str, separator: str, vocabulary: Vocabulary) -> bool:
    """Two stray quotation marks are valid CSV, and make one cell of the rows between them."""
    first_line, line_end, _ = cell.partition("\n")
    if not line_end or vocabulary.knows(cell):
        return False
    return any(map(vocabulary.knows, first_line.split(separator)[1:_MOST_FEELING_CELLS]))


def _gather_emotions(row: Row, width: int, layout: Layout, vocabulary: Vocabulary) -> Row:
    """Take in the feelings that follow the emotions, in surplus cells or under no heading."""
    home = layout.columns["emotions"][-1]
    feelings = list(takewhile(vocabulary.knows, row.cells[home : home + _MOST_FEELING_CELLS]))
    if len(feelings) < 2:
        return row
    # Surplus cells have pushed the rest of the row along, so taking them out puts it back.
    pushed = min(max(len(row.cells) - width, 0), len(feelings) - 1)
    following = range(home + 1, home + len(feelings) - pushed)
    unheaded = len(list(takewhile(layout.is_spare, following)))
    taken = 1 + pushed + unheaded
    emotions = ", ".join(feelings[:taken])
    cells = [*row.cells[:home], emotions, *[""] * unheaded, *row.cells[home + taken :]]
    return Row(row.number, cells)
