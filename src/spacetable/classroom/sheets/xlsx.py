"""Excel workbooks. Calamine reads the values, after a survey has shown that it safely can.

Calamine allocates the whole rectangle round a sheet's cells, and copies a shared string into each
cell that uses it. It also gives errors as empty cells, so the survey notes where they are.
"""

import io
import posixpath
import re
from collections.abc import Iterator
from datetime import datetime
from xml.etree.ElementTree import Element

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum
from xlsxwriter.utility import xl_cell_to_rowcol, xl_rowcol_to_cell  # type: ignore[import-untyped]

from spacetable.classroom.sheets.archive import Archive
from spacetable.classroom.sheets.grid import (
    MOST_CELLS,
    NO_VALUE,
    Allowance,
    Merge,
    Row,
    Sheet,
    fill_merges,
)
from spacetable.classroom.sheets.remarks import Report

WORKBOOK_PART = "xl/workbook.xml"
_STRINGS_PART = "xl/sharedstrings.xml"
_EARLIEST_DAY = -1e11
"""Below this, a cell styled as a date makes Calamine panic, which prints even when it is caught."""

Position = tuple[int, int]
"""A row and a column, both from 0."""


def read_xlsx(data: bytes, archive: Archive, report: Report) -> list[Sheet]:
    allowance = Allowance(report)
    string_lengths = _string_lengths(archive)
    errors = {
        name: _survey(archive.read_xml(part), string_lengths, allowance, report)
        for name, part in _sheet_parts(archive)
    }
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
        return [
            Sheet(
                _rows(workbook.get_sheet_by_name(sheet.name), errors[sheet.name], allowance),
                sheet.name,
                is_hidden=sheet.visible != SheetVisibleEnum.Visible,
            )
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        ]


def _string_lengths(archive: Archive) -> list[int]:
    if _STRINGS_PART not in archive.names:
        return []
    return [_length(string) for string in archive.read_xml(_STRINGS_PART).iterfind("{*}si")]


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))


def _sheet_parts(archive: Archive) -> Iterator[tuple[str, str]]:
    """Each sheet's name, and the part that holds it."""
    links = archive.read_xml("xl/_rels/workbook.xml.rels")
    targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
    for sheet in archive.read_xml(WORKBOOK_PART).iterfind("{*}sheets/{*}sheet"):
        # Strict and transitional workbooks put this attribute in different namespaces.
        attributes = {key.rpartition("}")[2]: value for key, value in sheet.items()}
        path = posixpath.join("/xl", targets[attributes["id"]].lower())
        yield attributes["name"], posixpath.normpath(path).lstrip("/")


def _survey(
    sheet: Element, string_lengths: list[int], allowance: Allowance, report: Report
) -> list[Position]:
    """Refuse a sheet that is too large to load, and give the positions of its errors."""
    errors = []
    height = width = 0
    for (row, column), cell in _filled_cells(sheet):
        height, width = max(height, row + 1), max(width, column + 1)
        if height * width > MOST_CELLS:
            raise report.refusal("far_cell", cell=xl_rowcol_to_cell(row, column), most=MOST_CELLS)
        kind, value = cell.get("t"), cell.findtext("{*}v")
        if kind == "s" and value:
            allowance.spend(characters=string_lengths[int(value)])
        elif kind == "e" or (not value and kind != "str" and cell.find("{*}f") is not None):
            errors.append((row, column))
        elif kind in (None, "n") and value and "s" in cell.attrib and float(value) < _EARLIEST_DAY:
            raise report.refusal("damaged")
    allowance.spend(cells=height * width)
    return errors


def _filled_cells(sheet: Element) -> Iterator[tuple[Position, Element]]:
    # A row or a cell that does not state its place follows the one before it.
    number = 0
    for line in sheet.iterfind(".//{*}row"):
        number = int(line.get("r", number + 1))
        row, column = number - 1, -1
        for cell in line:
            name = cell.get("r")
            row, column = _position(name) if name else (row, column + 1)
            if len(cell):
                yield (row, column), cell


def _position(name: str) -> Position:
    if not re.fullmatch("[A-Za-z]{1,3}[1-9][0-9]*", name):
        raise ValueError(f"no cell is called {name}")
    row, column = xl_cell_to_rowcol(name.upper())
    return row, column


def _rows(sheet: CalamineSheet, errors: list[Position], allowance: Allowance) -> list[Row]:
    rows = {}
    for number, values in enumerate(sheet.to_python(skip_empty_area=False), start=1):
        if values.count("") < len(values):
            allowance.spend(rows=1)
            rows[number] = Row(number, [_as_text(value) for value in values])
    for row, column in errors:
        rows.setdefault(row + 1, Row(row + 1, [])).put(column, NO_VALUE)
    merges = [
        Merge(column, top + 1, bottom + 1)
        for (top, column), (bottom, _) in sheet.merged_cell_ranges or []
    ]
    fill_merges(rows.values(), merges, allowance)
    return [rows[number] for number in sorted(rows)]


def _as_text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"  # A spreadsheet shows 15 digits, and 3 in place of 3.0.
        case datetime():
            return value.isoformat(" ", "seconds")
        case _:
            return str(value)
