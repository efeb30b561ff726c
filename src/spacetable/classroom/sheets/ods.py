"""OpenDocument spreadsheets, as LibreOffice and Google Sheets save them.

Calamine is not used here: it spells out repeated rows as it opens a file, so that a few hundred
bytes can take gigabytes, and it does not tell of merged cells or errors in this format.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from spacetable.classroom.sheets.archive import Archive
from spacetable.classroom.sheets.grid import NO_VALUE, Allowance, Merge, Row, Sheet, fill_merges
from spacetable.classroom.sheets.remarks import Report

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_ROW_GROUPS = {f"{_TABLE}table-{name}" for name in ("header-rows", "row-group", "rows")}
_STORED_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_WHITE_SPACE = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def read_ods(archive: Archive, report: Report) -> list[Sheet]:
    if b"encryption-data" in archive.read("meta-inf/manifest.xml"):
        raise report.refusal("password")
    content = archive.read_xml("content.xml")
    hidden_styles = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(properties.get(f"{_TABLE}display") == "false" for properties in style)
    }
    allowance = Allowance(report)
    return [
        Sheet(
            _rows(table, allowance),
            table.get(f"{_TABLE}name", ""),
            is_hidden=table.get(f"{_TABLE}style-name") in hidden_styles,
        )
        for table in content.iterfind(f"{_OFFICE}body/*/{_TABLE}table")
    ]


def _rows(table: Element, allowance: Allowance) -> list[Row]:
    rows: list[Row] = []
    merges: list[Merge] = []
    number = 1
    for line in _lines(table):
        row, row_merges = _read_line(line, number, allowance)
        repeats = _count(line, f"{_TABLE}number-rows-repeated")
        if row.cells:
            allowance.spend(rows=repeats)
            copies = repeats - 1
            allowance.spend(0, copies * len(row.cells), copies * sum(map(len, row.cells)))
            rows += [Row(number + offset, row.cells.copy()) for offset in range(repeats)]
            merges += row_merges
        number += repeats
    fill_merges(rows, merges, allowance)
    return rows


def _lines(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag == f"{_TABLE}table-row":
            yield child
        elif child.tag in _ROW_GROUPS:
            yield from _lines(child)


def _read_line(line: Element, number: int, allowance: Allowance) -> tuple[Row, list[Merge]]:
    row, merges = Row(number, []), []
    start = 0
    for cell in line:
        repeats = _count(cell, f"{_TABLE}number-columns-repeated")
        # A cell under a merged one may still hold what it had before, which nobody can see.
        if cell.tag == f"{_TABLE}table-cell" and (text := _cell_text(cell, allowance)):
            allowance.spend(cells=start + repeats - len(row.cells), characters=repeats * len(text))
            last_row = number + _count(cell, f"{_TABLE}number-rows-spanned") - 1
            for column in range(start, start + repeats):
                row.put(column, text)
                if last_row > number:
                    merges.append(Merge(column, number, last_row))
        start += repeats
    return row, merges


def _cell_text(cell: Element, allowance: Allowance) -> str:
    """What the cell shows or, where its writer left that out, what it stores."""
    if any(key.endswith("}value-type") and value == "error" for key, value in cell.items()):
        return NO_VALUE
    if paragraphs := cell.findall(f"{_TEXT}p"):
        return "\n".join("".join(_runs(paragraph, allowance)) for paragraph in paragraphs)
    for name in _STORED_VALUES:
        if (value := cell.get(_OFFICE + name)) is not None:
            return value
    return NO_VALUE if cell.get(f"{_TABLE}formula") else ""


def _runs(element: Element, allowance: Allowance) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag in _WHITE_SPACE:
            count = _count(child, f"{_TEXT}c")
            allowance.spend(characters=count)
            yield _WHITE_SPACE[child.tag] * count
        elif child.tag != f"{_OFFICE}annotation":
            yield from _runs(child, allowance)
        yield child.tail or ""


def _count(element: Element, attribute: str) -> int:
    return max(int(element.get(attribute, 1)), 1)
