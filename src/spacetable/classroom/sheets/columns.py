"""Which column is which: by the headings if they say, and otherwise by what the columns hold."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile

import msgspec
from msgspec.structs import replace

from spacetable.classroom.sheets.cells import is_comment, tidy
from spacetable.classroom.sheets.grid import Row
from spacetable.classroom.sheets.headings import is_heading, named_columns
from spacetable.classroom.sheets.model import MOST_COLUMNS, Field, SheetOptions
from spacetable.classroom.sheets.vocabulary import Vocabulary
from spacetable.classroom.sheets.wordlists import words_of

REQUIRED_FIELDS: tuple[Field, ...] = ("situation", "emotions")
SAMPLE_ROWS = 100

_LISTED = Vocabulary()
_QUESTION_MARKS = ("?", "\N{ARABIC QUESTION MARK}")
_PICTURE = re.compile(r"\.(jpe?g|png|hei[cf]|webp|avif|gif|bmp)$", re.IGNORECASE)
_NOT_PROSE = re.compile(r"^\d+[-/.:]\d+[-/.:]\d|^\S+(@|::|://)\S+")  # A date, address or tag.
_SENTENCE_END = re.compile(r"[.!…。\uff01][\"'\u201d\u2019]?$")


class Layout(msgspec.Struct, frozen=True):
    """The columns of each field that is there. A sheet with no headings has no `heading_row`."""

    columns: dict[Field, list[int]]
    heading_row: Row | None
    first_row: int
    is_guess: bool = False

    @property
    def missing(self) -> list[str]:
        return [field for field in REQUIRED_FIELDS if field not in self.columns]

    def heading(self, column: int) -> str:
        return tidy(self.heading_row.cell(column)) if self.heading_row else ""

    def field(self, column: int) -> Field | None:
        return next((field for field, columns in self.columns.items() if column in columns), None)


def find_layout(rows: Sequence[Row], vocabulary: Vocabulary = _LISTED) -> Layout:
    """The likeliest layout, which may lack a field that cards need."""
    rows = rows[:SAMPLE_ROWS]
    if named := next(filter(None, map(read_headings, rows)), None):
        # Flashcards may have the feeling as their "question".
        below = [row for row in rows if row.number >= named.first_row]
        situations, emotions = (named.columns[field] for field in REQUIRED_FIELDS)
        has_feelings = any(vocabulary.knows(row.cell(emotions[0])) for row in below)
        is_reversed = not has_feelings and _mostly(vocabulary.knows, below, situations[0])
        if is_reversed and "own_emotions" not in named.columns:
            named.columns.update({"situation": emotions[:1], "emotions": situations})
            return Layout(named.columns, named.heading_row, named.first_row, is_guess=True)
        return named
    table = [row for row in rows if len(_filled(row)) > 1 and not is_comment(row.cells[0])]
    if not table:
        return Layout({}, None, 1)
    layout = _by_content(table, vocabulary)
    if layout.heading_row:
        return layout
    # Above the table, a whole sentence is no title, but a card that lacks its emotions.
    sentences = (row for row in rows if _SENTENCE_END.search(tidy(row.cells[0])))
    return replace(layout, first_row=min(next(sentences, table[0]).number, table[0].number))


def read_headings(row: Row) -> Layout | None:
    """The layout that this row announces, if it names both of the columns that cards need."""
    layout = Layout(named_columns(row), row, row.number + 1)
    return None if layout.missing else layout


def as_told(layout: Layout, rows: Sequence[Row], options: SheetOptions) -> Layout:
    """The layout with the teacher's corrections."""
    columns, heading_row, first_row = layout.columns, layout.heading_row, layout.first_row
    if options.columns is not None:
        columns = {}
        for column, field in enumerate(options.columns):
            if field:
                columns.setdefault(field, []).append(column)
    if options.has_headings is False and heading_row:
        first_row = heading_row.number
        heading_row = None
    elif options.has_headings and not heading_row:
        heading_row = next(row for row in rows if row.number >= layout.first_row)
        first_row = heading_row.number + 1
    is_told = options.columns is not None or options.has_headings is not None
    return Layout(columns, heading_row, first_row, layout.is_guess and not is_told)


def fit(rows: Sequence[Row]) -> tuple[int, ...]:
    """How well a text was split: by its headings, its feelings, and the rows that were parted."""
    layout = find_layout(rows)
    named = 0 if layout.missing or layout.is_guess else len(layout.columns)
    cells = [cell for row in rows for cell in row.cells[:MOST_COLUMNS] if cell]
    feelings = sum(len(_LISTED.read(cell)) for cell in cells if _LISTED.knows_some(cell))
    is_split = sum(len(row.cells) > 1 for row in rows) > len(rows) / 2
    return not layout.missing, named, feelings, is_split


def _by_content(table: list[Row], vocabulary: Vocabulary) -> Layout:
    feelings = Counter(
        at for row in table for at in _filled(row) if vocabulary.knows_some(row.cell(at))
    )
    home = max(sorted(feelings), key=feelings.__getitem__, default=None)
    above = [*takewhile(lambda row: home is None or not vocabulary.knows(row.cell(home)), table)]
    heading_row = _heading_row(above, home, vocabulary)
    body = [row for row in table if not heading_row or row.number > heading_row.number]
    columns = named_columns(heading_row) if heading_row else {}
    layout = Layout(columns, heading_row, heading_row.number + 1 if heading_row else 0, True)
    spare = sorted({at for row in body for at in _filled(row) if not layout.field(at)})

    def take(field: Field, found: list[int]) -> None:
        if found and field not in columns:
            columns[field] = found
            spare[:] = [column for column in spare if column not in found]

    if home is not None and home in spare and feelings[home] >= len(body) / 3:
        name = words_of(layout.heading(home))
        twins = [at for at in spare if name and words_of(layout.heading(at)) == name]
        take("emotions", sorted({home, *(at for at in twins if feelings[at])}))
    take("picture", [at for at in spare if _mostly(_PICTURE.search, body, at)][:1])
    spare[:] = [at for at in spare if _mostly(_is_prose, body, at)]
    if "emotions" in columns:
        emotions = columns["emotions"]
        take("situation", _situations(spare, emotions[0], body, has_headings=bool(heading_row)))
        if not heading_row and columns.get("situation") == [emotions[0] - 1]:
            take("clue", [at for at in spare if at == emotions[-1] + 1])
            take("why", [at for at in spare if at == emotions[-1] + 2])
            take("picture", [at for at in spare if at == emotions[-1] + 3])
    # A table on its side has a row that reads "emotions, sad".
    felt = [row for row in body if home is not None and vocabulary.knows(row.cell(home))]
    if any(is_heading(row.cell(at)) for row in felt for at in columns.get("situation", [])):
        columns.clear()
    return layout


def _heading_row(above: list[Row], home: int | None, vocabulary: Vocabulary) -> Row | None:
    """Among the rows above the first known feeling, where a card may have an unknown one."""

    def could_be(row: Row) -> bool:
        cells = _filled(row).values()
        if any(_SENTENCE_END.search(cell) or vocabulary.knows_some(cell) for cell in cells):
            return False
        if home is None or row.cell(home).rstrip().endswith(_QUESTION_MARKS):
            return True
        is_slip = any(meaning.candidates for meaning in vocabulary.read(row.cell(home)))
        is_brief = all(len(words_of(cell)) <= 3 or cell.endswith(_QUESTION_MARKS) for cell in cells)
        is_wordy = len(words_of(row.cell(home))) > 3
        return is_wordy or (is_brief and not is_slip and home in _filled(row))

    named = max(above, key=lambda row: len(named_columns(row)), default=None)
    return named if named and named_columns(named) else next(filter(could_be, above), None)


def _situations(spare: list[int], emotions: int, body: list[Row], has_headings: bool) -> list[int]:
    """The column of sentences. Names and tags are shorter, and a deck's name never varies."""

    def likelihood(column: int) -> tuple[bool | int, ...]:
        texts = [text for row in body if (text := tidy(row.cell(column)))]
        varies = len(set(texts)) > len(body) / 2
        is_full = len(texts) > len(body) * 0.8
        is_usual = not has_headings and column == spare[0] == emotions - 1
        is_usual = is_usual and _mostly(lambda text: " " in text, body, column)
        ends = _mostly(_SENTENCE_END.search, body, column)
        is_sentence = _mostly(_is_sentence, body, column)
        length = 0 if is_sentence else sum(map(len, texts))
        return is_full and varies, is_usual, is_sentence, column < emotions, ends, length

    return [max(spare, key=likelihood)] if spare else []


def _filled(row: Row) -> dict[int, str]:
    return {at: text for at, cell in enumerate(row.cells[:MOST_COLUMNS]) if (text := tidy(cell))}


def _mostly(test: Callable[[str], object], rows: Sequence[Row], column: int) -> bool:
    texts = [text for row in rows if (text := tidy(row.cell(column)))]
    return sum(bool(test(text)) for text in texts) > len(texts) / 2


def _is_prose(text: str) -> bool:
    return any(map(str.isalpha, text)) and not (_NOT_PROSE.match(text) or is_heading(text))


def _is_sentence(text: str) -> bool:
    return len(text.split()) >= 3 or bool(_SENTENCE_END.search(text))
