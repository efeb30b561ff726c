"""From a file's bytes to the preview of its cards."""

import re
from pathlib import PurePath

from spacetable.classroom.limits import LARGEST_SHEET_MB
from spacetable.classroom.sheets.cards import CardReader
from spacetable.classroom.sheets.cells import tidy
from spacetable.classroom.sheets.columns import SAMPLE_ROWS, Layout, as_told, find_layout
from spacetable.classroom.sheets.delimited import read_delimited
from spacetable.classroom.sheets.emotions import EmotionReader, declared_faces
from spacetable.classroom.sheets.grid import Sheet, column_letter
from spacetable.classroom.sheets.language import likeliest_languages
from spacetable.classroom.sheets.model import MOST_COLUMNS, SheetColumn, SheetOptions, SheetReading
from spacetable.classroom.sheets.remarks import Report
from spacetable.classroom.sheets.vocabulary import Vocabulary
from spacetable.engine.documents import ENCODINGS, MEGABYTE, encoding_of
from spacetable.engine.languages import SOURCE_LANGUAGE
from spacetable.engine.wording import LONGEST_QUOTE

COLUMNS_NAMED = 6

_NOT_UTF8 = re.compile(r"[\udc80-\udcff]")
# What people bring in place of a spreadsheet, under the key of the advice for each.
_OTHER_FILES = {
    "is_numbers": ".numbers .pages",
    "is_pdf": ".pdf",
    "is_document": ".doc .docx .odt .rtf .ppt .pptx",
    "is_web_page": ".htm .html .xml .json",
    "is_link": ".gsheet .url .webloc",
    "is_picture": ".jpg .jpeg .png .heic .webp .gif",
    "is_archive": ".zip .gz .7z .rar",
    "is_anki": ".apkg .colpkg",
}


def read_sheet(data: bytes, source: str, options: SheetOptions | None = None) -> SheetReading:
    """Read the cards in a text file or a workbook, which messages call `source`.

    Raises `DeckError` if there are no rows to tell of. Run it in a bounded process.
    """
    from spacetable.classroom.sheets.workbooks import read_workbook

    report, options = Report(source), options or SheetOptions()
    if len(data) > LARGEST_SHEET_MB * MEGABYTE:
        raise report.refusal("too_large", megabytes=LARGEST_SHEET_MB)
    sheets, encoding = read_workbook(data, report), None
    if sheets is None:
        text, encoding = _decode(data, options, report)
        sheets = [read_delimited(text, report)]
    vocabulary = Vocabulary(options.own_emotions)
    sheet, layout = _choose_sheet(sheets, vocabulary, report)
    layout = as_told(layout, sheet.rows, options)
    faces = declared_faces(sheet, layout)
    languages = likeliest_languages(sheet, layout, vocabulary)
    language = next(iter(languages), SOURCE_LANGUAGE)
    emotions = EmotionReader(options.own_emotions, faces, options.choices, language, report)
    columns = _describe_columns(sheet, layout)
    if layout.missing:
        found = [text for one in columns if (text := one.heading or one.sample)][:COLUMNS_NAMED]
        report.problem("no_columns", source=source, missing=layout.missing, found=found)
    elif layout.is_guess:
        _tell_of_guess(layout, report)
    reader = CardReader(sheet, layout, emotions, report)
    cards, other_rows = ([], []) if layout.missing else reader.read(options.left_out)
    if not (cards or other_rows or report.problems or options.columns or options.has_headings):
        raise report.refusal("no_cards")
    return SheetReading(
        cards=cards,
        problems=report.problems,
        warnings=report.warnings,
        synonyms=emotions.synonyms,
        new_emotions=emotions.new_emotions,
        other_rows=other_rows,
        columns=columns,
        has_headings=layout.heading_row is not None,
        faces=faces,
        encoding=encoding,
        languages=languages,
    )


def _decode(data: bytes, options: SheetOptions, report: Report) -> tuple[str, str | None]:
    """The text, and its encoding unless that is Unicode. A warning shows a word to check."""
    for advice, suffixes in _OTHER_FILES.items():
        if PurePath(report.source).suffix.lower() in suffixes.split():
            raise report.refusal(advice)
    # Excel for the Mac saves plain CSV in the Mac's own encoding. DOS is left out, since its
    # letters have the bytes of Windows' pound sign and no-break space.
    encoding = options.encoding or encoding_of(data, (*ENCODINGS, "mac-roman"))
    if not options.encoding and not encoding.startswith(("utf-16", "utf-32")):
        _require_one_encoding(data, report)
    try:
        text = data.decode(encoding, "replace" if options.encoding else "strict")
    except UnicodeDecodeError:
        raise report.refusal("not_a_spreadsheet") from None
    if encoding.startswith("utf"):
        return text.lstrip("\ufeff"), None
    if not options.encoding and (word := re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)):
        report.warn("guessed_encoding", encoding=encoding, word=word[0])
    return text, encoding


def _require_one_encoding(data: bytes, report: Report) -> None:
    """A row that was pasted into UTF-8 from an older file would garble all the others."""
    lines = data.decode(errors="surrogateescape").split("\n")
    broken = {at for at, line in enumerate(lines) if _NOT_UTF8.search(line)}
    sound = sum(not line.isascii() for line in lines) - len(broken)
    if 0 < len(broken) <= 3 * sound:
        raise report.refusal("mixed_encodings", line=min(broken) + 1)


def _choose_sheet(
    sheets: list[Sheet], vocabulary: Vocabulary, report: Report
) -> tuple[Sheet, Layout]:
    """The first sheet in view that has cards, preferring one whose headings say so."""
    filled = [_unfolded(sheet, report) for sheet in sheets if sheet.rows]
    tables = [(one, find_layout(one.rows, vocabulary)) for one in filled if not one.is_hidden]
    if not tables:
        raise report.refusal("no_cards")
    chosen, layout = min(tables, key=lambda table: _shortcomings(*table))
    if others := [sheet.name for sheet in filled if sheet is not chosen]:
        report.warn("other_sheets", chosen=chosen.name, others=others)
    return chosen, layout


def _shortcomings(sheet: Sheet, layout: Layout) -> tuple[int, ...]:
    is_empty = sheet.rows[-1].number < layout.first_row
    return is_empty, len(layout.missing), layout.is_guess, layout.heading_row is None


def _unfolded(sheet: Sheet, report: Report) -> Sheet:
    """Split up a CSV file that a spreadsheet put wholly into its first column, and then saved."""
    if any(any(row.cells[1:]) for row in sheet.rows):
        return sheet
    lines = {row.number: row.cell(0) for row in sheet.rows}
    text = "\n".join(lines.get(number, "") for number in range(1, sheet.rows[-1].number + 1))
    split = read_delimited(text, report)
    if find_layout(split.rows).missing:
        return sheet
    return Sheet(split.rows, sheet.name, sheet.is_hidden, split.separator)


def _describe_columns(sheet: Sheet, layout: Layout) -> list[SheetColumn]:
    body = [row for row in sheet.rows if row.number >= layout.first_row]
    width = max(len(row.cells) for row in sheet.rows)
    columns = []
    for column in range(min(width, MOST_COLUMNS)):
        sample = next(filter(None, (tidy(row.cell(column)) for row in body[:SAMPLE_ROWS])), "")
        heading, sample = (text[:LONGEST_QUOTE] for text in (layout.heading(column), sample))
        columns.append(SheetColumn(column_letter(column), heading, sample, layout.field(column)))
    return columns


def _tell_of_guess(layout: Layout, report: Report) -> None:
    situations = column_letter(layout.columns["situation"][0])
    emotions = [column_letter(column) for column in layout.columns["emotions"]]
    key, row = (
        ("other_headings", layout.first_row - 1) if layout.heading_row else ("no_headings", None)
    )
    report.warn(key, row, situations=situations, emotions=emotions)
