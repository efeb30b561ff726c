import datetime
import io
import zipfile

import openpyxl
import pytest

from spacetable.classroom.sheets import DeckError, read_sheet

HEADINGS = ["Situation", "Emotions", "Clue"]
RAIN = ["It rains.", "sad"]


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(*tables, prologue="", manifest=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    content = f"""{prologue}<office:document-content {spaces}>
        <style:style style:name="hidden">
        <style:table-properties table:display="false"/></style:style>
        <office:body><office:spreadsheet>{"".join(tables)}</office:spreadsheet></office:body>
        </office:document-content>"""
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content, "META-INF/manifest.xml": manifest})


def table(*lines, style=""):
    rows = line(*map(cell, HEADINGS)) + "".join(lines)
    return f'<table:table table:name="Cards" table:style-name="{style}">{rows}</table:table>'


def line(*cells, repeats=1):
    row = f'<table:table-row table:number-rows-repeated="{repeats}">'
    return f"{row}{''.join(cells)}</table:table-row>"


def cell(text="", repeats=1, rows=1):
    size = f'table:number-columns-repeated="{repeats}" table:number-rows-spanned="{rows}"'
    return f"<table:table-cell {size}><text:p>{text}</text:p></table:table-cell>"


def cards(data):
    reading = read_sheet(data, "deck")
    assert reading.problems == []
    return [(card.row, card.situation, *card.emotions, card.clue) for card in reading.cards]


def test_a_table_is_found_anywhere_on_its_sheet():
    book = workbook([], ["Our cards"], [], [None, *HEADINGS], [None, *RAIN])
    book.active.merge_cells("A2:D2")
    book.active["XFD1048576"].number_format = "0.00"
    assert cards(saved(book)) == [(5, "It rains.", "sad", "")]


def test_the_first_sheet_in_view_with_cards_is_read_and_the_others_are_named():
    book = workbook(["Fill in the next sheet."])
    for name, rows in {"Blank": [], "Old": [["Old", "happy"]], "New": [RAIN]}.items():
        sheet = book.create_sheet(name)
        for row in [HEADINGS, *rows]:
            sheet.append(row)
    book["Old"].sheet_state = "hidden"
    assert cards(saved(book)) == [(2, "It rains.", "sad", "")]
    assert read_sheet(saved(book), "deck").warnings[0].message == (
        'Only the sheet "New" was read, and not "Sheet", "Blank", "Old".'
    )


@pytest.mark.parametrize(
    ("value", "text"),
    [(3, "3"), (0.1 + 0.2, "0.3"), (True, "TRUE"), (datetime.date(2024, 5, 1), "2024-05-01")],
)
def test_a_value_that_is_not_text_is_read_as_text(value, text):
    assert cards(saved(workbook(HEADINGS, [*RAIN, value]))) == [(2, "It rains.", "sad", text)]


@pytest.mark.parametrize("value", ["#REF!", "=A1"])
def test_an_error_or_an_unworked_formula_is_a_problem(value):
    problems = read_sheet(saved(workbook(HEADINGS, [*RAIN, value])), "deck").problems
    assert [(problem.row, problem.key) for problem in problems] == [(2, "error_cell")]


def test_a_merged_cell_counts_for_each_of_its_rows():
    book = workbook(HEADINGS, RAIN, ["It snows."])
    book.active.merge_cells("B2:B4")
    document = ods(table(line(cell("It rains."), cell("sad", rows=3)), line(cell("It snows."))))
    expected = [(2, "It rains.", "sad", ""), (3, "It snows.", "sad", "")]
    assert cards(saved(book)) == cards(document) == expected


def test_a_csv_file_saved_in_one_column_is_split():
    book = workbook(["situation;emotions"], [], ["It rains, again.;sad"])
    assert cards(saved(book)) == [(3, "It rains, again.", "sad", "")]


def test_an_ods_file_is_read_as_it_is_shown():
    text = 'A<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c'
    document = ods(
        table(line(cell("Old"), cell("happy")), style="hidden"),
        table(
            line(cell(repeats=1024), repeats=3),
            line(cell(text), cell("sad"), cell(repeats=16_000)),
            line(cell(repeats=1024), repeats=1_048_000),
        ),
    )
    assert cards(document) == [(5, "A  b\nc", "sad", "")]


def with_far_cell():
    book = workbook(HEADINGS, RAIN)
    book.active["CA1000000"] = "x"
    return saved(book)


REFUSED = {
    "cell CA1000000": with_far_cell,
    "more rows than": lambda: ods(table(line(cell("x"), repeats=1_000_000))),
    "more cells than": lambda: ods(table(line(cell("x", repeats=10**9)))),
    "more characters than": lambda: ods(table(line(cell('<text:s text:c="9999999999"/>')))),
    "unpacks to more": lambda: zipped({"xl/workbook.xml": bytes(51 * 2**20)}),
    "too many filled": lambda: ods("<a/>" * 1_500_000),
    "is damaged": lambda: ods(table(), prologue='<!DOCTYPE a [<!ENTITY b "c">]>'),
    "cut short": lambda: saved(workbook(HEADINGS, RAIN))[:-100],
    "password": lambda: ods(manifest="<manifest:encryption-data/>"),
    "no cards": lambda: saved(workbook()),
    "Export To": lambda: zipped({"Index/Document.iwa": ""}),
    "is a document": lambda: zipped({"word/document.xml": ""}),
    "compressed folder": lambda: zipped({"deck.csv": ""}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_safely_be_read_is_refused_with_the_cause(cause):
    with pytest.raises(DeckError, match=cause):
        read_sheet(REFUSED[cause](), "deck")


@pytest.mark.parametrize("is_foreseen", [True, False])
def test_a_date_that_makes_calamine_panic_is_refused(is_foreseen, monkeypatch, capfd):
    if not is_foreseen:
        monkeypatch.setattr("spacetable.classroom.sheets.xlsx._EARLIEST_DAY", -1e300)
    book = workbook(HEADINGS, [*RAIN, -2e11])
    book.active["C2"].number_format = "yyyy-mm-dd"
    with pytest.raises(DeckError, match="damaged"):
        read_sheet(saved(book), "deck")
    assert not is_foreseen or capfd.readouterr().err == ""
