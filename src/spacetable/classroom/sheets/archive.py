"""The zip files of XML that XLSX and ODS are, opened with a bound on what they unpack to."""

import io
import zipfile
import zlib
from xml.etree import ElementTree

from spacetable.classroom.sheets.remarks import Report
from spacetable.engine.documents import MEGABYTE

LARGEST_UNPACKED_MB = 50
_MOST_TAGS = 1_500_000
_MOST_PARTS = 10_000
# Other methods cannot be stopped part-way, and no spreadsheet program uses them.
_METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
_ENCRYPTED_FLAG = 1

ARCHIVE_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    EOFError,
    LookupError,
    NotImplementedError,
    OverflowError,
    RecursionError,
    ValueError,
)
"""What reading a damaged archive can raise."""


class Archive:
    """The parts of a zip file, by their names in lower case."""

    def __init__(self, data: bytes, report: Report) -> None:
        self._report = report
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._tags = 0
        parts = self._zip.infolist()
        self._parts = {part.filename.lower().replace("\\", "/"): part for part in parts}
        if any(part.flag_bits & _ENCRYPTED_FLAG for part in parts):
            raise report.refusal("password")
        if len(self._parts) < len(parts) or any(p.compress_type not in _METHODS for p in parts):
            raise report.refusal("damaged")
        unpacked = sum(part.file_size for part in parts)
        if len(parts) > _MOST_PARTS or unpacked > LARGEST_UNPACKED_MB * MEGABYTE:
            raise report.refusal("unpacks_too_large", megabytes=LARGEST_UNPACKED_MB)

    @property
    def names(self) -> list[str]:
        return list(self._parts)

    def read(self, name: str) -> bytes:
        """A part, or nothing if there is none. One that is larger than it claims is damaged."""
        if name not in self._parts:
            return b""
        with self._zip.open(self._parts[name]) as file:
            return file.read(self._parts[name].file_size + 1)

    def read_xml(self, name: str) -> ElementTree.Element:
        xml = self.read(name)
        self._tags += xml.count(b"<")
        if self._tags > _MOST_TAGS:
            raise self._report.refusal("too_intricate")
        return ElementTree.fromstring(xml, ElementTree.XMLParser(target=_PlainTreeBuilder()))


class _PlainTreeBuilder(ElementTree.TreeBuilder):
    def doctype(self, name: str, pubid: str | None, system: str | None) -> None:
        raise ElementTree.ParseError("a document type could define entities of any size")
