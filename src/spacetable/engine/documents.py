"""Reading the text files that people hand us, however their editor saved them."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from spacetable.engine.errors import SpacetableError
from spacetable.engine.wording import Sentence, Source, say

FilePath: TypeAlias = str | os.PathLike[str]

MEGABYTE = 1024 * 1024
DETAIL_LENGTH = 200
DEEPEST = 32
"""Levels of lists and objects. Parsers allow more than what copies or prints their result does."""

ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"),
    *("cp932", "cp949", "gb18030", "big5hkscs"),
)
"""Unicode, and the code pages of Windows. Short texts in these would be taken for rarer ones."""

_PRIOR: dict[str | None, float] = {"cp1252": 0.015, "mac-roman": 0.015}
"""One word, such as "naïve", fits several code pages about equally. These are the commonest."""

_NOT_ASCII_PHRASE = re.compile(rb'(?<![^\t\r\n",;])[^\t\r\n",;]*?[\0\x80-\xff][^\t\r\n",;]*')
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_text(path: FilePath, largest_mb: int, error: type[SpacetableError]) -> str:
    """The text of a file, or `error` naming the file and the cause."""
    source = os.fspath(path)
    try:
        with Path(path).open("rb") as file:
            data = file.read(largest_mb * MEGABYTE + 1)
    except OSError as cause:
        raise error(say("unreadable", source=source, detail=str(cause.strerror))) from None
    if len(data) > largest_mb * MEGABYTE:
        raise error(say("file_too_large", source=source, megabytes=largest_mb))
    return text_of(data, source, error)


def text_of(
    data: bytes, source: Source = "", error: type[SpacetableError] = SpacetableError
) -> str:
    """The text in a file's bytes, or `error` if they hold none."""
    try:
        return data.decode(encoding_of(data)).removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise error(say("not_text", source=source or say("the_file"))) from None


def encoding_of(data: bytes, among: Sequence[str] = ENCODINGS) -> str:
    """The likeliest encoding. What is no text at all is called UTF-8, and fails to decode."""
    import chardet

    # In a pack or a deck, the English round one Russian name would outvote it.
    phrases = b" ".join(_NOT_ASCII_PHRASE.findall(data))
    guesses = chardet.detect_all(phrases, True, include_encodings=among, compat_names=False)
    best = max(guesses, key=lambda guess: guess["confidence"] + _PRIOR.get(guess["encoding"], 0))
    return best["encoding"] or "utf-8"


def require_printable(parsed: object, depth: int = 0) -> None:
    """Raises as a parser would, for what could be held but then not printed or stored."""
    if isinstance(parsed, str):
        if _SURROGATE.search(parsed):
            raise SpacetableError(say("half_a_character"))
    elif isinstance(parsed, Mapping | list | tuple):
        if depth == DEEPEST:
            raise RecursionError
        for item in (*parsed, *parsed.values()) if isinstance(parsed, Mapping) else parsed:
            require_printable(item, depth + 1)
    elif isinstance(parsed, int) and parsed.bit_length() > 64:
        raise SpacetableError(say("huge_number"))


def describe_fault(error: Exception) -> str | Sentence:
    """A parser's complaint, short, and with msgspec's `$.a.b` paths written as `a.b`."""
    if isinstance(error, SpacetableError):
        return error.sentence
    if isinstance(error, RecursionError):
        return say("too_deep", deepest=DEEPEST)
    return re.sub(r"`\$\.?", "`", str(error))[:DETAIL_LENGTH]
