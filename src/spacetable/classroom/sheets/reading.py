"""From a file's bytes to the preview of its cards."""

from collections.abc import Mapping, Sequence

from spacetable.classroom.limits import LARGEST_SHEET_MB
from spacetable.classroom.sheets.cards import CardReader
from spacetable.classroom.sheets.cells import tidy
from spacetable.classroom.sheets.columns import (
    HEADING_SEARCH_ROWS,
    REQUIRED_FIELDS,
    Layout,
    find_layout,
    named_columns,
)
from spacetable.classroom.sheets.delimited import read_delimited
from spacetable.classroom.sheets.emotions import EmotionReader
from spacetable.classroom.sheets.formats import read_sheets
from spacetable.classroom.sheets.grid import Sheet
from spacetable.classroom.sheets.model import DeckError, SheetReading
from spacetable.classroom.sheets.remarks import Report
from spacetable.engine.documents import MEGABYTE

_LAST_SPREADSHEET_ROW = 2**20


def read_sheet(
    data: bytes, source: str, own_emotions: Sequence[str] = (), choices: Mapping[str, str] = {}
) -> SheetReading:
    """Read the cards in a CSV, TSV, XLSX or ODS file, which messages call `source`.

    `own_emotions` are those that the deck has already. `choices` maps a word from an earlier
    preview to the emotion that it is to mean, or to itself to keep it as a new one.
    Raises `DeckError` if there are no rows of cards to tell of.
    """
    report = Report(source)
    if len(data) > LARGEST_SHEET_MB * MEGABYTE:
        raise report.refusal("too_large", megabytes=LARGEST_SHEET_MB)
    sheet, layout = _choose_sheet(read_sheets(data, report), report)
    if layout.heading_row is None:
        report.warn("no_headings")
    emotions = EmotionReader(own_emotions, choices, report)
    cards = CardReader(sheet, layout, emotions, report).read()
    if not cards and not report.problems:
        raise report.refusal("no_cards")
    return SheetReading(
        cards, report.problems, report.warnings, emotions.synonyms, emotions.new_emotions
    )


def _choose_sheet(sheets: list[Sheet], report: Report) -> tuple[Sheet, Layout]:
    """The first sheet in view that has cards, preferring one with headings."""
    filled = [_unfolded(sheet, report) for sheet in sheets if sheet.rows]
    visible = [sheet for sheet in filled if not sheet.is_hidden]
    tables = [(sheet, layout) for sheet in visible if (layout := find_layout(sheet.rows))]
    if not tables:
        raise _why_no_table(visible, report)
    chosen, layout = min(tables, key=lambda table: _shortcomings(*table))
    if others := [sheet.name for sheet in filled if sheet is not chosen]:
        report.warn("other_sheets", chosen=chosen.name, others=others)
    return chosen, layout


def _shortcomings(sheet: Sheet, layout: Layout) -> tuple[bool, bool]:
    return sheet.rows[-1].number < layout.first_row, layout.heading_row is None


def _unfolded(sheet: Sheet, report: Report) -> Sheet:
    """Split up a CSV file that a spreadsheet put wholly into its first column, and then saved."""
    last_row = sheet.rows[-1].number
    if last_row > _LAST_SPREADSHEET_ROW or any(any(row.cells[1:]) for row in sheet.rows):
        return sheet
    lines = {row.number: row.cell(0) for row in sheet.rows}
    text = "\n".join(lines.get(number, "") for number in range(1, last_row + 1))
    split = read_delimited(text, report)
    if not find_layout(split.rows):
        return sheet
    return Sheet(split.rows, sheet.name, sheet.is_hidden, split.separator)


def _why_no_table(sheets: list[Sheet], report: Report) -> DeckError:
    rows = [row for sheet in sheets for row in sheet.rows[:HEADING_SEARCH_ROWS]]
    if not rows:
        return report.refusal("no_cards")
    likeliest = max(rows, key=lambda row: len(named_columns(row)))
    missing = [field for field in REQUIRED_FIELDS if field not in named_columns(likeliest)]
    found = ", ".join(filter(None, map(tidy, likeliest.cells)))
    return report.refusal("no_columns", missing=missing, row=likeliest.number, found=found)
