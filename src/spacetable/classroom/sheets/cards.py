"""Rows to cards."""

from collections.abc import Iterator

from xlsxwriter.utility import xl_col_to_name  # type: ignore[import-untyped]

from spacetable.classroom.limits import LONGEST_TEXT, MOST_CARDS
from spacetable.classroom.sheets.cells import is_comment, is_error, is_garbled, read_cell, tidy
from spacetable.classroom.sheets.columns import (
    FIELDS,
    FOOTER,
    REQUIRED_FIELDS,
    Layout,
    read_headings,
)
from spacetable.classroom.sheets.emotions import EmotionReader
from spacetable.classroom.sheets.grid import Row, Sheet
from spacetable.classroom.sheets.model import SheetCard
from spacetable.classroom.sheets.ragged import realign
from spacetable.classroom.sheets.remarks import MOST_REMARKS, Report


class CardReader:
    """Reads one sheet from top to bottom, and reports whatever it does not put on a card."""

    def __init__(
        self, sheet: Sheet, layout: Layout, emotions: EmotionReader, report: Report
    ) -> None:
        self._sheet = sheet
        self._layout = layout
        self._emotions = emotions
        self._report = report
        self._vocabulary = emotions.vocabulary
        self._ignored_columns: set[int] = set()
        self._situation_rows: dict[str, int] = {}

    def read(self) -> list[SheetCard]:
        cards = []
        for row in self._card_rows():
            known_problems = len(self._report.problems)
            if known_problems >= MOST_REMARKS:
                self._report.problem("more_problems", row.number)
                break
            aligned = realign(row, self._sheet, self._layout, self._vocabulary, self._report)
            card = self._card(aligned) if aligned else None
            if card and len(self._report.problems) == known_problems:
                cards.append(card)
            if len(cards) > MOST_CARDS:
                raise self._report.refusal("too_many_cards", most=MOST_CARDS)
        return cards

    def _card_rows(self) -> Iterator[Row]:
        for row in self._sheet.rows:
            text = next(filter(None, map(tidy, row.cells)), "")
            if not text or row is self._layout.heading_row:
                continue
            if row.number < self._layout.first_row:
                self._report.warn("title_row", row.number, text=text)
            elif self._repeats_a_heading(row) and (layout := read_headings(row)):
                # Tables pasted under one another need not have their columns in the same order.
                self._layout = layout
            elif self._is_aside(row):
                self._report.warn("skipped_row", row.number, text=text)
            else:
                yield row

    def _repeats_a_heading(self, row: Row) -> bool:
        heading = self._layout.heading(self._layout.columns["situation"][0]).casefold()
        if not heading or heading not in (tidy(cell).casefold() for cell in row.cells):
            return False
        return not any(map(self._vocabulary.knows, self._cells(row, "emotions")))

    def _is_aside(self, row: Row) -> bool:
        """Whether the row is a comment, a total or a ruled line, and not an unfinished card."""
        first = next(cell for cell in row.cells if tidy(cell))
        emotions = " ".join(self._cells(row, "emotions"))
        if is_comment(first):
            return not self._vocabulary.knows(emotions)
        if any(map(str.isalpha, emotions)) or is_error(first):
            return False
        is_ruled_line = not tidy("".join(row.cells)).strip("-=_:+| ")
        return is_ruled_line or bool(FOOTER.match(tidy(first)))

    def _cells(self, row: Row, field: str) -> list[str]:
        return [row.cell(column) for column in self._layout.columns.get(field, [])]

    def _card(self, row: Row) -> SheetCard | None:
        self._note_ignored_columns(row)
        if not any(tidy(cell) for field in FIELDS for cell in self._cells(row, field)):
            return None
        situation, emotions, clue, why, picture = (self._text(row, field) for field in FIELDS)
        if situation:
            first_row = self._situation_rows.setdefault(situation.casefold(), row.number)
            if first_row != row.number:
                self._report.warn("duplicate", row.number, first_row=first_row)
        named = self._emotions.read(emotions, row.number)
        return SheetCard(row.number, situation, named, clue, why, picture)

    def _text(self, row: Row, field: str) -> str:
        """A field's text, or nothing if it has a problem."""
        cells = self._cells(row, field)
        texts = list(dict.fromkeys(filter(None, map(read_cell, cells))))
        text = ", ".join(texts)
        if any(map(is_error, cells)):
            self._report.problem("error_cell", row.number, field=field)
        elif len(texts) > 1 and field != "emotions":
            self._report.problem("two_columns", row.number, field=field)
        elif len(text) > LONGEST_TEXT:
            self._report.problem("too_long", row.number, field=field, longest=LONGEST_TEXT)
        elif not text.strip() and field in REQUIRED_FIELDS:
            self._report.problem(f"no_{field}", row.number)
        else:
            if is_garbled(text):
                self._report.warn("garbled", row.number, text=text)
            return text
        return ""

    def _note_ignored_columns(self, row: Row) -> None:
        for column, cell in enumerate(row.cells):
            if column not in self._ignored_columns and not self._layout.uses(column) and tidy(cell):
                self._ignored_columns.add(column)
                sample = self._layout.heading(column) or tidy(cell)
                self._report.warn("ignored_column", column=xl_col_to_name(column), text=sample)
