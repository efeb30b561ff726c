"""Text as rows. Of the usual separators, the right one is that which gives a column of feelings."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import count, islice

from spacetable.classroom.sheets import anki
from spacetable.classroom.sheets.columns import SAMPLE_ROWS, fit
from spacetable.classroom.sheets.grid import Row, Sheet, filled_rows
from spacetable.classroom.sheets.remarks import Report

_SEPARATORS = ("\t", ";", ",", "|")
# In a typed list: a dash, a colon, columns lined up with spaces, or just the end of the sentence.
_TYPED_SEPARATORS = (r" [-\u2013\u2014=]>? ", ": ", "(?<=[^ ]) {2,}", r"(?<=[.!?]) (?=[\w ,]+\r?$)")
_DECLARATION = re.compile(r'"?sep=([^\r\n" ])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
_SAMPLE_CHARACTERS = 50_000


def read_delimited(text: str, report: Report) -> Sheet:
    text = text.rstrip("\0\x1a")  # DOS marks the end of a file, and some programs pad it.
    separators: tuple[str, ...] = _SEPARATORS
    # Excel obeys a first line such as `sep=;`, and does not count it as a row.
    if declaration := _DECLARATION.match(text):
        separators, text = (declaration[1], *separators), text[declaration.end() :]
    settings, text = anki.split_settings(text)

    def rows_of(text: str, separator: str, line_end: str) -> Iterator[Row]:
        if line_end:
            text = text.replace(line_end, "\n")
        if len(separator) > 1:
            text, separator = re.sub(separator, "\t", text, flags=re.MULTILINE), "\t"
        return anki.notes(_split(text, separator), settings, separator)

    def fit_of(dialect: tuple[str, str]) -> tuple[int, ...]:
        rows = rows_of(text[:_SAMPLE_CHARACTERS], *dialect)
        return fit(list(islice(rows, SAMPLE_ROWS)))

    dialects = [(separator, "") for separator in (*separators, *_TYPED_SEPARATORS)]
    if len(text.strip().splitlines()) == 1:
        dialects += [("\t", ";"), (",", ";")]  # Quizlet can put semicolons between its cards.
    separator, line_end = max(dialects, key=fit_of)
    rows = filled_rows(rows_of(text, separator, line_end), report)
    return Sheet(rows, separator=separator if len(separator) == 1 else "\t")


def _split(text: str, separator: str) -> Iterator[Row]:
    """A line that `csv` would misread is taken as typed, or else marked. It spoils no other."""
    file = io.StringIO(text, newline="")
    # Otherwise spaces are kept, since one shows where a sentence was cut at its comma.
    is_spaced = re.search(f'{re.escape(separator)} +"', text) is not None
    reader = csv.reader(file, delimiter=separator, skipinitialspace=is_spaced)
    for number in count(1):
        start = file.tell()
        try:
            cells = next(reader)
            _require_strict(text[start : file.tell()], separator)
        except StopIteration:
            return
        except csv.Error:
            # Such as: "Go away!" says Tom.
            file.seek(start)
            cells = file.readline().rstrip("\r\n").split(separator)
            yield Row(number, cells, has_stray_quote=any(map(_is_meant_as_quoted, cells)))
        else:
            if any(cells):  # Excel writes out every row that was ever formatted.
                yield Row(number, cells)


def _require_strict(record: str, separator: str) -> None:
    if '"' in record:
        # Spaces outside the quotation marks do no harm.
        lines = io.StringIO(re.sub("[ \xa0]", "", record), newline="")
        list(csv.reader(lines, delimiter=separator, strict=True))


def _is_meant_as_quoted(cell: str) -> bool:
    cell = cell.strip()
    is_speech = cell.count('"') % 2 == 0 and not re.fullmatch('"([^"]|"")*"', cell)
    return cell.startswith('"') and not is_speech
