"""Telling a file's format from its content, and reading it into sheets."""

import re

from python_calamine import CalamineError

from spacetable.classroom.sheets.archive import ARCHIVE_FAULTS, Archive
from spacetable.classroom.sheets.delimited import read_delimited
from spacetable.classroom.sheets.encoding import decode
from spacetable.classroom.sheets.grid import Sheet
from spacetable.classroom.sheets.model import DeckError
from spacetable.classroom.sheets.ods import read_ods
from spacetable.classroom.sheets.remarks import Report
from spacetable.classroom.sheets.xlsx import WORKBOOK_PART, read_xlsx

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ODS_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"

# What people bring in place of a spreadsheet, under the key of the advice for each.
_OTHER_FILES = {
    "is_pdf": rb"%PDF-",
    "is_picture": rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\0|MM\0\*|BM....\0\0",
    "is_document": rb"\{\\rtf",
    "is_archive": rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a",
}
_OTHER_TEXTS = {
    "is_web_page": r"(?i)\s*<(!doctype|!--|\?xml|html|head|body|meta|table|div)",
    "is_link": r'\s*\{[^}]*"doc_id"|\[InternetShortcut\]',
}
_OTHER_ARCHIVES = {
    "is_numbers": r"\.iwa$|(^|/)index\.zip$",
    "is_document": r"^(word|ppt)/|^content\.xml$",
    "is_old_excel": r"^xl/workbook\.bin$",
}


def read_sheets(data: bytes, report: Report) -> list[Sheet]:
    if data.startswith(_ZIP):
        try:
            return _read_workbook(data, report)
        except DeckError:
            raise
        except (CalamineError, *ARCHIVE_FAULTS):
            raise report.refusal("damaged") from None
        except BaseException as error:
            # A panic in Calamine's Rust is no `Exception`, and its class cannot be imported.
            if type(error).__name__ != "PanicException":
                raise
            raise report.refusal("damaged") from None
    if data.startswith(_OLD_OFFICE):
        raise report.refusal(_old_office_advice(data))
    for advice, signature in _OTHER_FILES.items():
        if re.match(signature, data, re.DOTALL):
            raise report.refusal(advice)
    text = decode(data, report)
    for advice, opening in _OTHER_TEXTS.items():
        if re.match(opening, text):
            raise report.refusal(advice)
    return [read_delimited(text, report)]


def _read_workbook(data: bytes, report: Report) -> list[Sheet]:
    archive = Archive(data, report)
    if archive.read("mimetype").startswith(_ODS_TYPE):
        return read_ods(archive, report)
    for advice, part in _OTHER_ARCHIVES.items():
        if any(re.search(part, name) for name in archive.names):
            raise report.refusal(advice)
    if WORKBOOK_PART in archive.names:
        return read_xlsx(data, archive, report)
    raise report.refusal("is_archive")


def _old_office_advice(data: bytes) -> str:
    # Office's old container also wraps any new workbook that has a password.
    if "EncryptedPackage".encode("utf-16-le") in data:
        return "password"
    return "is_document" if "WordDocument".encode("utf-16-le") in data else "is_old_excel"
