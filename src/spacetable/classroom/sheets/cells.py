"""A cell's text: tidied on the way in, and marked on the way out so that it comes back the same.

An export has two marks. An apostrophe goes before what a spreadsheet would run as a formula. An
invisible seal goes after what the reader would otherwise tidy, or take for a comment or an error.
"""

import re
import unicodedata
from contextlib import suppress

_SEAL = "\N{WORD JOINER}"

_LINE_END = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_FIXED_SPACE = re.compile(r"[\xa0\u2007\u202f]")
# The joiners U+200C and U+200D are not among these, since emoji and Persian need them.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|"  # A terminal's colour code.
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_ERROR_VALUE = re.compile(r"#(N/A|(NAME|REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)[!?])|Err:\d{3}")
# XLSX spells a control character as _x000D_, and XlsxWriter does not protect all text that looks
# like that. A seal after the underscore breaks the likeness.
_XLSX_ESCAPE = re.compile(f"_({_SEAL}*x[0-9A-Fa-f]{{4}})")
_BROKEN_XLSX_ESCAPE = re.compile(f"_{_SEAL}({_SEAL}*x[0-9A-Fa-f]{{4}})")
_COMMENT = re.compile(r"#+(\s|$)|//")


def tidy(text: str) -> str:
    """Text without what editors and the clipboard leave in it unseen."""
    if not text.isprintable():
        text = _INVISIBLE.sub("", _FIXED_SPACE.sub(" ", _LINE_END.sub("\n", text)))
    return unicodedata.normalize("NFC", text).strip()


def is_error(cell: str) -> bool:
    return bool(_ERROR_VALUE.fullmatch(cell.strip()))


def is_comment(cell: str) -> bool:
    return bool(_COMMENT.match(cell.lstrip())) and not cell.endswith(_SEAL)


def is_garbled(text: str) -> bool:
    """Whether some earlier program has lost letters, or taken UTF-8 for Windows-1252."""
    with suppress(UnicodeError):
        return text.encode("cp1252").decode("utf-8") != text
    return "\N{REPLACEMENT CHARACTER}" in text


def read_cell(cell: str) -> str:
    """The text that a cell stands for."""
    text = _BROKEN_XLSX_ESCAPE.sub(r"_\1", cell[:-1]) if cell.endswith(_SEAL) else tidy(cell)
    return text.removeprefix("'") if _is_like_a_formula(text) else text


def write_cell(text: str, *, is_typed: bool) -> str:
    """The cell that stands for `text`.

    A cell that `is_typed` as text cannot run, and needs an apostrophe only to keep one of its own.
    """
    needs_apostrophe = _is_like_a_formula(text) and (not is_typed or text.startswith("'"))
    needs_seal = tidy(text) != text or is_error(text) or is_comment(text)
    text = _XLSX_ESCAPE.sub(rf"_{_SEAL}\1", text)
    return ("'" if needs_apostrophe else "") + text + (_SEAL if needs_seal else "")


def _is_like_a_formula(text: str) -> bool:
    # Looking past apostrophes means that "'=" gains one more, and so is told apart from "=".
    bare = text.lstrip("'")
    # NFKC turns the full-width signs, which East Asian Excel also obeys, into the plain ones.
    first = unicodedata.normalize("NFKC", tidy(bare)[:1])
    return bare.startswith(("\t", "\r", "\n")) or first.startswith(("=", "+", "-", "@"))
