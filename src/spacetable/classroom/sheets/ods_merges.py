"""The merged cells of an ODS file, which Calamine does not give."""

import io
from collections.abc import Iterator
from typing import TypeAlias
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile

Merge: TypeAlias = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of its first cell and of its last, counted from 0."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def ods_merges(data: bytes, sheet: str) -> list[Merge]:
    """Those that span rows. Raises `ValueError` for a damaged file."""
    try:
        xml = ZipFile(io.BytesIO(data)).read("content.xml")
        # Most files have none, and are spared a second parsing.
        tables = fromstring(xml).iter(f"{_TABLE}table") if b"rows-spanned" in xml else ()
    except (BadZipFile, ParseError, LookupError, RuntimeError) as error:
        raise ValueError from error
    return [
        one for table in tables if table.get(f"{_TABLE}name") == sheet for one in _merges(table)
    ]


def _merges(table: Element) -> Iterator[Merge]:
    row = 0
    for line in table.iter(f"{_TABLE}table-row"):
        column = 0
        for cell in line:
            if (rows := _count(cell, "rows-spanned")) > 1:
                yield (row, column), (row + rows - 1, column + _count(cell, "columns-spanned") - 1)
            column += _count(cell, "columns-repeated")
        row += _count(line, "rows-repeated")


def _count(element: Element, of: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{of}", 1)))
