"""What Anki adds to a text file: settings at the top, columns of its own, and HTML in the notes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from html.parser import HTMLParser
from urllib.parse import unquote

from spacetable.classroom.sheets.columns import read_headings
from spacetable.classroom.sheets.grid import Row

_SETTING = r"#(separator|html|tags|deck|notetype|(?:tags|deck|notetype|guid) column):([^\r\n]*)"
_SETTINGS = re.compile(rf"(?:{_SETTING}(?:\r\n?|\n))*")
# Before Anki wrote settings, it wrote tabs and these, and no headings.
_MARKUP = re.compile(r"<(br|div|img)\b|</(b|i|u|span)>|&(nbsp|amp);")
_SOUND = re.compile(r"\[sound:[^\]]*\]")


def split_settings(text: str) -> tuple[dict[str, str], str]:
    """The settings, and the text with empty lines in their place."""
    head = found[0] if (found := _SETTINGS.match(text)) else ""
    settings = {name: value.strip("\t,; ") for name, value in re.findall(_SETTING, head)}
    rest = text[len(head) :].removeprefix("#columns:")
    first = Row(1, rest.lstrip().partition("\n")[0].split("\t"))
    if "html" not in settings and _MARKUP.search(rest) and not read_headings(first):
        settings["html"] = "perhaps"
    return settings, "\n" * len(head.splitlines()) + rest


def notes(rows: Iterable[Row], settings: Mapping[str, str], separator: str) -> Iterator[Row]:
    """The rows as plain text, with any picture's name in a last cell."""
    its_own = {value for name, value in settings.items() if name.endswith("column")}
    html = settings.get("html")
    is_html = html == "true" or (html == "perhaps" and separator == "\t")
    for row in rows:
        if its_own:
            row.cells = ["" if str(at) in its_own else cell for at, cell in enumerate(row.cells, 1)]
        if is_html:
            fields = [_HtmlField(cell) for cell in row.cells]
            pictures = [picture for field in fields for picture in field.pictures]
            row.cells = [_SOUND.sub("", field.text) for field in fields] + pictures[:1]
        yield row


class _HtmlField(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.text = ""
        self.pictures: list[str] = []
        self.feed(html.replace("<![", "&lt;!["))  # The parser fails on an unknown section.
        self.close()

    def handle_data(self, data: str) -> None:
        self.text += data

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            self.pictures.append(unquote(dict(attrs).get("src") or ""))
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("br", "div", "p", "li") and not self.text.endswith("\n"):
            self.text += "\n"
