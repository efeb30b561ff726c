"""XLSX, XLS, XLSB and ODS, as Calamine reads them.

A damaged file can make it take gigabytes or abort, so this belongs in a bounded process.
"""

import io
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

import python_calamine as calamine

from spacetable.classroom.sheets.grid import Row, Sheet, column_letter, filled_rows
from spacetable.classroom.sheets.model import DeckError
from spacetable.classroom.sheets.ods_merges import Merge, ods_merges
from spacetable.classroom.sheets.remarks import Report

MOST_CELLS = 1_000_000
_PICTURE_FOLDERS = ("xl/media/", "Pictures/")


def read_workbook(data: bytes, report: Report) -> list[Sheet] | None:
    """The sheets, or None if this is no workbook that can be read."""
    try:
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            sheets = [
                Sheet(
                    _rows(*_load(workbook, sheet.name, data), report),
                    sheet.name,
                    is_hidden=sheet.visible != calamine.SheetVisibleEnum.Visible,
                )
                for sheet in workbook.sheets_metadata
                if sheet.typ == calamine.SheetTypeEnum.WorkSheet
            ]
    except DeckError:
        raise
    except (calamine.CalamineError, OSError, ValueError, OverflowError):
        return None
    except BaseException as error:
        # A panic in Calamine's Rust is no `Exception`, and its class cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        return None
    if _has_pictures(data):
        report.warn("pictures_inside")
    return sheets


def _load(
    workbook: calamine.CalamineWorkbook, name: str, data: bytes
) -> tuple[calamine.CalamineSheet, list[Merge]]:
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
    except calamine.MergedCellsNotSupported:
        return workbook.get_sheet_by_name(name, load_merged_cells=False), ods_merges(data, name)
    return sheet, sheet.merged_cell_ranges


def _rows(sheet: calamine.CalamineSheet, merges: list[Merge], report: Report) -> list[Row]:
    bottom, right = sheet.end or (0, 0)
    if (bottom + 1) * (right + 1) > MOST_CELLS:
        raise report.refusal(
            "far_cell", cell=f"{column_letter(right)}{bottom + 1}", most=MOST_CELLS
        )
    values: Sequence[Sequence[object]] = sheet.to_python(
        skip_empty_area=False, preserve_errors=True
    )
    numbered = (Row(number, [*map(_as_text, row)]) for number, row in enumerate(values, start=1))
    rows = {row.number: row for row in filled_rows(numbered, report)}
    # A merged cell counts for each row beside it that has something of its own.
    for (top, column), (last, _) in merges:
        if top + 1 in rows and column <= right:
            for number in rows.keys() & range(top + 2, min(last, bottom) + 2):
                rows[number].cells[column] = rows[top + 1].cells[column]
    return list(rows.values())


def _as_text(value: object) -> str:
    match value:
        case calamine.CellError():
            return value.value
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"  # A spreadsheet shows 15 digits, and 3 in place of 3.0.
        case datetime():
            return value.isoformat(" ", "seconds")
        case _:
            return str(value)


def _has_pictures(data: bytes) -> bool:
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError):
        names = zipfile.ZipFile(io.BytesIO(data)).namelist()
        return any(name.startswith(_PICTURE_FOLDERS) and name[-1] != "/" for name in names)
    return False
