"""Bytes to text, when the file may not say how it was encoded."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import charset_normalizer
import msgspec

from spacetable.classroom.sheets.remarks import Report
from spacetable.classroom.sheets.wordlists import load_words


class _Language(msgspec.Struct, frozen=True):
    letters: str
    code_pages: list[str]


class _CodePages(msgspec.Struct, frozen=True):
    punctuation: str
    latin: list[_Language]
    others: list[str]


_CODE_PAGES = load_words("code_pages", _CodePages)
_SAMPLE_BYTES = 20_000
_SAMPLE_LINES = 200
# The mark of UTF-32 begins with that of UTF-16, so it comes first.
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_BINARY = re.compile(rb"[\x00-\x08\x0e-\x19]")
_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")
_ACCENTED_RUN = re.compile(rb"[\x80-\xff]{4}|([\x81-\x9f][\x40-\xfc]){4}")


def decode(data: bytes, report: Report) -> str:
    """The file's text. Whenever its encoding is a guess, a warning shows a word to check."""
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide).lstrip("\ufeff")
        except UnicodeDecodeError:
            raise report.refusal("damaged") from None
    data = data.removeprefix(codecs.BOM_UTF8)
    start = data.rstrip(b"\0")[:_SAMPLE_BYTES]
    if not start.startswith(b'"') and len(_BINARY.findall(start)) > len(start) / 50:
        raise report.refusal("not_a_spreadsheet")
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    encoding = _guess_encoding(data)
    text = _decode_as(data, encoding)
    word = re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", _decode_as(_sample(data), encoding))
    report.warn("guessed_encoding", encoding=encoding, word=word[0] if word else "")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for encoding in _WIDE_ENCODINGS:
        if data.startswith("\ufeff".encode(encoding)):
            return encoding
    # With no mark, the zero bytes round English letters give the width and the order away.
    for encoding in _WIDE_ENCODINGS:
        start = data[:400].decode(encoding, errors="replace")
        if sum(" " <= char <= "~" for char in start) > len(start) / 3:
            return encoding
    return None


def _guess_encoding(data: bytes) -> str:
    """Detectors need more text than a deck has accents, so one is asked only about scripts."""
    sample = _sample(data)
    if _is_mostly_utf8(sample):
        return "utf-8"
    readings = list(_latin_readings(sample))
    if b"\r" in data and b"\n" not in data:
        # Only a Macintosh ends its lines with a carriage return alone, so it wins a tie.
        readings.sort(key=lambda reading: reading[1] != "mac_roman")
    oddities, encoding = min(readings, key=lambda reading: reading[0])
    if oddities and _ACCENTED_RUN.search(sample):
        words = b" ".join(word for word in re.split(rb"[\x00-\x3f]", sample) if not word.isascii())
        if match := charset_normalizer.from_bytes(words, cp_isolation=_CODE_PAGES.others).best():
            return match.encoding
    return encoding


def _sample(data: bytes) -> bytes:
    """The first lines that are not plain ASCII."""
    lines = (line for line in data.splitlines() if not line.isascii())
    return b"\n".join(islice(lines, _SAMPLE_LINES))[:_SAMPLE_BYTES]


def _is_mostly_utf8(sample: bytes) -> bool:
    """As when rows from another program have been pasted into a UTF-8 file."""
    lines = sample.decode("utf-8", errors="surrogateescape").split("\n")
    return sum(not _STRAY_BYTE.search(line) for line in lines) > len(lines) / 4


def _decode_as(data: bytes, encoding: str) -> str:
    if encoding != "utf-8":
        return data.decode(encoding, errors="replace")
    strays = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
    return data.decode("utf-8", errors="surrogateescape").translate(strays)


def _latin_readings(sample: bytes) -> Iterator[tuple[int, str]]:
    """Each code page, likeliest first, with how much looks odd in its reading."""
    for language in _CODE_PAGES.latin:
        expected = language.letters + language.letters.upper() + _CODE_PAGES.punctuation
        for code_page in language.code_pages:
            yield _count_oddities(sample.decode(code_page, errors="replace"), expected), code_page


def _count_oddities(text: str, expected: str) -> int:
    padded = f" {text}  "
    return sum(
        (char not in expected) + _is_out_of_place(before, char, after + next_after)
        for before, char, after, next_after in zip(
            padded, padded[1:], padded[2:], padded[3:], strict=False
        )
        if not char.isascii()
    )


def _is_out_of_place(before: str, char: str, following: str) -> bool:
    after = following[0]
    if char.isupper():
        is_mid_word = before.islower() or (before.isupper() and after.islower())
        return is_mid_word or (after.isupper() and following[1].islower())
    if char.islower():
        return after.isupper()
    # Of all the signs, only apostrophes, dashes, dots and spaces are at home inside a word.
    if char in "\u2019\xb4\u2013\u2014\u2026\xa0":
        return False
    return before.isalpha() and (after.isalpha() or char in "\u2018\u201a\u201e\xa1\xbf\xa3")
