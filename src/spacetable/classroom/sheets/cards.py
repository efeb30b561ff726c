"""Rows to cards."""

from collections.abc import Collection, Iterator
from itertools import takewhile

from spacetable.classroom.limits import LONGEST_EMOTION, LONGEST_TEXT, MOST_CARDS
from spacetable.classroom.sheets.cells import is_comment, is_error, is_garbled, read_cell, tidy
from spacetable.classroom.sheets.columns import REQUIRED_FIELDS, Layout, read_headings
from spacetable.classroom.sheets.emotions import EmotionReader
from spacetable.classroom.sheets.grid import Row, Sheet, column_letter
from spacetable.classroom.sheets.headings import is_footer, says_yes
from spacetable.classroom.sheets.model import MOST_COLUMNS, Field, SheetCard, SheetRow
from spacetable.classroom.sheets.remarks import MOST_REMARKS, Report
from spacetable.games.emotions.pack import MOST_EMOTIONS

CARD_FIELDS: tuple[Field, ...] = ("situation", "emotions", "clue", "why", "picture")
_LONGEST_EMOTIONS = MOST_EMOTIONS * (LONGEST_EMOTION + len(", "))


class CardReader:
    """Reads one sheet from top to bottom, and reports whatever it does not put on a card."""

    def __init__(
        self, sheet: Sheet, layout: Layout, emotions: EmotionReader, report: Report
    ) -> None:
        self._sheet = sheet
        self._layout = layout
        self._emotions = emotions
        self._report = report
        self._knows = emotions.vocabulary.knows
        self._ignored_columns: set[int] = set()
        self._situation_rows: dict[str, int] = {}

    def read(self, left_out: Collection[int]) -> tuple[list[SheetCard], list[SheetRow]]:
        """The cards, and the rows that have a problem or are `left_out`."""
        cards, others = [], []
        problems = self._report.problems
        for row in self._card_rows():
            known_problems = len(problems)
            if known_problems >= MOST_REMARKS:
                self._report.problem("more_problems", row.number)
                break
            card = None if row.number in left_out else self._card(row)
            if row.number in left_out or len(problems) > known_problems:
                text = tidy(self._cells(row, "situation")[0]) or _first_text(row)
                picture = tidy("".join(self._cells(row, "picture")))
                others.append(SheetRow(row.number, text[:LONGEST_TEXT], picture[:LONGEST_TEXT]))
            elif card:
                cards.append(card)
            if len(cards) > MOST_CARDS:
                raise self._report.refusal("too_many_cards", most=MOST_CARDS)
        return cards, others

    def _card_rows(self) -> Iterator[Row]:
        for row in self._sheet.rows:
            text = _first_text(row)
            if not text or row is self._layout.heading_row:
                continue
            if row.number < self._layout.first_row:
                self._report.warn("title_row", row.number, text=text)
            elif self._repeats_a_heading(row):
                # Tables pasted under one another need not have their columns in the same order.
                if row.cells != (self._layout.heading_row or row).cells:
                    self._layout = read_headings(row) or self._layout
            elif self._is_aside(row):
                self._report.warn("skipped_row", row.number, text=text)
            else:
                yield row

    def _repeats_a_heading(self, row: Row) -> bool:
        heading = self._layout.heading(self._layout.columns["situation"][0]).casefold()
        if not heading or heading not in (tidy(cell).casefold() for cell in row.cells):
            return False
        if any(map(self._knows, self._cells(row, "emotions"))):
            return False
        return row.cells == (self._layout.heading_row or row).cells or bool(read_headings(row))

    def _is_aside(self, row: Row) -> bool:
        """Whether the row is a comment, a total or a ruled line, and not an unfinished card."""
        first = next(cell for cell in row.cells if tidy(cell))
        emotions = " ".join(self._cells(row, "emotions"))
        if self._knows(emotions):
            return False
        if is_comment(first):
            return True
        if any(map(str.isalpha, emotions)) or is_error(first):
            return False
        is_ruled_line = not tidy("".join(row.cells)).strip("-=_:+| ")
        return is_ruled_line or is_footer(tidy(first))

    def _cells(self, row: Row, field: Field) -> list[str]:
        return [row.cell(column) for column in self._layout.columns.get(field, [])]

    def _card(self, row: Row) -> SheetCard | None:
        row = self._with_emotions_gathered(row)
        if self._has_slipped(row):
            return None
        self._note_ignored_columns(row)
        if not any(tidy(cell) for field in CARD_FIELDS for cell in self._cells(row, field)):
            return None
        situation, emotions, clue, why, picture = (self._text(row, one) for one in CARD_FIELDS)
        if situation:
            first_row = self._situation_rows.setdefault(situation.casefold(), row.number)
            if first_row != row.number:
                self._report.warn("duplicate", row.number, first_row=first_row)
        named = self._emotions.read(emotions, row.number)
        is_hidden = any(map(says_yes, self._cells(row, "hidden")))
        return SheetCard(row.number, situation, named, clue, why, picture, is_hidden)

    def _with_emotions_gathered(self, row: Row) -> Row:
        """Take in the feelings that follow the emotions, in surplus cells or under no heading."""
        layout, home = self._layout, self._layout.columns["emotions"][-1]
        feelings = list(takewhile(self._knows, row.cells[home : home + MOST_EMOTIONS]))
        if len(feelings) < 2:
            return row
        # Surplus cells have pushed the rest of the row along, so taking them out puts it back.
        pushed = min(len(self._surplus(row)), len(feelings) - 1)
        following = range(home + 1, home + len(feelings) - pushed)
        unheaded = len([*takewhile(lambda column: not layout.heading(column), following)])
        taken = 1 + pushed + unheaded
        gathered = [", ".join(feelings[:taken]), *[""] * unheaded]
        cells = [*row.cells[:home], *gathered, *row.cells[home + taken :]]
        return Row(row.number, cells, row.has_stray_quote)

    def _surplus(self, row: Row) -> list[str]:
        headings = self._layout.heading_row
        return row.cells[len(headings.cells) :] if headings and self._sheet.separator else []

    def _has_slipped(self, row: Row) -> bool:
        """Reports cells that are out of their columns, mostly for want of quotation marks."""
        layout, separator, report = self._layout, self._sheet.separator, self._report
        strays = [cell for field in ("clue", "why") for cell in self._cells(row, field)]
        if not layout.heading_row:
            strays = [cell for at, cell in enumerate(row.cells) if layout.field(at) != "emotions"]
        stray = tidy(next(filter(self._knows, strays), ""))
        is_short = len(row.cells) < len((layout.heading_row or row).cells)
        # A comma in the situation leaves the rest of its sentence where the emotions should be.
        emotions = self._cells(row, "emotions")[0]
        is_pushed = not self._knows(emotions) and (emotions[:1] == " " or not layout.heading_row)
        if row.has_stray_quote:
            report.problem("open_quote", row.number)
        elif any(map(tidy, self._surplus(row))) or self._is_cut_at_a_comma(row):
            report.problem("extra_cells", row.number, separator=separator)
        elif stray and separator and (is_short or is_pushed):
            report.problem("stray_emotion", row.number, word=stray)
        else:
            if stray:
                report.warn("stray_emotion", row.number, word=stray)
            if separator and any(map(self._holds_a_row, row.cells)):
                report.warn("swallowed_row", row.number)
            return False
        return True

    def _is_cut_at_a_comma(self, row: Row) -> bool:
        """With no headings to count, a sentence that goes on in the next cell gives it away."""
        if self._sheet.separator != "," or self._layout.heading_row or not self._layout.is_guess:
            return False
        home = self._layout.columns["emotions"][0]
        is_spaced = row.cell(home).startswith(" ")
        goes_on = (cell for cell in row.cells[1:home] if cell.startswith(" "))
        return any(not is_spaced or cell[1:2].islower() for cell in goes_on)

    def _holds_a_row(self, cell: str) -> bool:
        """Two stray quotation marks are valid CSV, and make one cell of the rows between them."""
        first_line, line_end, _ = cell.partition("\n")
        if not line_end or self._knows(cell):
            return False
        return any(map(self._knows, first_line.split(self._sheet.separator)[1:MOST_EMOTIONS]))

    def _text(self, row: Row, field: Field) -> str:
        """A field's text, or nothing if it has a problem."""
        cells = self._cells(row, field)
        texts = list(dict.fromkeys(filter(None, map(read_cell, cells))))
        text = ", ".join(texts)
        longest = _LONGEST_EMOTIONS if field == "emotions" else LONGEST_TEXT
        if any(map(is_error, cells)):
            if field == "picture":  # As a picture in a cell is saved in a CSV file.
                self._report.warn("picture_in_cell", row.number)
            else:
                self._report.problem("error_cell", row.number, field=field)
        elif len(texts) > 1 and field != "emotions":
            self._report.problem("two_columns", row.number, field=field)
        elif len(text) > longest:
            self._report.problem("too_long", row.number, field=field, longest=longest)
        elif not text.strip() and field in REQUIRED_FIELDS:
            self._report.problem(f"no_{field}", row.number)
        else:
            if is_garbled(text):
                self._report.warn("garbled", row.number, text=text)
            return text
        return ""

    def _note_ignored_columns(self, row: Row) -> None:
        for column, cell in enumerate(row.cells[:MOST_COLUMNS]):
            if (
                column not in self._ignored_columns
                and tidy(cell)
                and not self._layout.field(column)
            ):
                self._ignored_columns.add(column)
                sample = self._layout.heading(column) or tidy(cell)
                self._report.warn("ignored_column", column=column_letter(column), text=sample)


def _first_text(row: Row) -> str:
    return next(filter(None, map(tidy, row.cells)), "")
