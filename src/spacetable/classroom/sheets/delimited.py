"""CSV, TSV and their kin.

The `csv` module would drop the quotation marks from `"Go away!" says Tom`, and let one unclosed
mark swallow the rows after it. Here a cell counts as quoted only if its marks enclose all of it.
"""

import re
from collections.abc import Iterator
from itertools import islice

from spacetable.classroom.sheets.columns import HEADING_SEARCH_ROWS, find_layout
from spacetable.classroom.sheets.grid import Allowance, Row, Sheet
from spacetable.classroom.sheets.remarks import Report

_SEPARATORS = ("\t", ";", ",", "|")
_DECLARATION = re.compile(r'"?sep=([^\r\n])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
_SAMPLE_CHARACTERS = 50_000


def read_delimited(text: str, report: Report) -> Sheet:
    separators: tuple[str, ...] = _SEPARATORS
    # Excel obeys a first line such as `sep=;`, and does not count it as a row.
    if declaration := _DECLARATION.match(text):
        separators, text = (declaration[1], *separators), text[declaration.end() :]
    separator = max(separators, key=lambda each: _fit(text[:_SAMPLE_CHARACTERS], each, report))
    # Excel writes out every row that was ever formatted, which may be a million of them.
    end = len(text.rstrip(f"{separator} \r\n\0"))
    last_line = re.split(r"[\r\n]", text[end:], maxsplit=1)[0]
    rows = _split(text[:end] + last_line, separator, Allowance(report))
    return Sheet(list(rows), separator=separator)


def _fit(sample: str, separator: str, report: Report) -> tuple[int, int]:
    """How well a separator suits the text: by the columns it reveals, then by the rows it parts."""
    rows = list(islice(_split(sample, separator, Allowance(report)), HEADING_SEARCH_ROWS))
    layout = find_layout(rows)
    headings = len(layout.columns) if layout and layout.heading_row else 0
    return headings + bool(layout), sum(len(row.cells) > 1 for row in rows)


def _split(text: str, separator: str, allowance: Allowance) -> Iterator[Row]:
    row = Row(1, [])
    for cell in _cell_pattern(separator).finditer(text):
        allowance.spend(cells=1)
        if cell["quoted"] is not None:
            row.cells.append(cell["quoted"].replace('""', '"'))
        else:
            row.cells.append(cell["plain"])
            row.has_open_quote |= _opens_a_quote(cell["plain"])
        if cell["end"] != separator:
            if any(map(str.strip, row.cells)):
                allowance.spend(rows=1)
                yield row
            row = Row(row.number + 1, [])


def _cell_pattern(separator: str) -> re.Pattern[str]:
    between = re.escape(separator)
    padding = rf"(?:(?!{between})[ \t\xa0\ufeff])*+"
    quoted = rf'{padding}"(?P<quoted>(?:[^"]++|"")*+)"{padding}'
    plain = rf"(?P<plain>[^{between}\r\n]*+)"
    return re.compile(rf"(?:{quoted}|{plain})(?P<end>{between}|\r\n?|\n|\Z)")


def _opens_a_quote(cell: str) -> bool:
    return cell.lstrip().startswith('"') and cell.count('"') % 2 == 1
