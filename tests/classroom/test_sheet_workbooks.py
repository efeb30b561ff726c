import datetime
import io

import pytest
import xlsxwriter

from spacetable.classroom.sheets.model import DeckError
from spacetable.classroom.sheets.reading import read_sheet
from tests.support.classroom import sideways_photo
from tests.support.workbooks import HEADINGS, RAIN, cell, line, ods, saved, table, workbook, zipped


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


@pytest.mark.parametrize(
    ("row", "keys"),
    [
        (["#REF!", "sad"], {"error_cell"}),
        (["#N/A", "#N/A"], {"error_cell"}),
        ([*RAIN, "#NAME?"], {"error_cell"}),
        (["=A1", "sad"], {"no_situation"}),
    ],
)
def test_an_error_or_an_unworked_formula_is_a_problem(row, keys):
    problems = read_sheet(saved(workbook(HEADINGS, row)), "deck").problems
    assert {(problem.row, problem.key) for problem in problems} == {(2, key) for key in keys}


def test_a_merged_cell_counts_for_each_of_its_rows():
    book = workbook(HEADINGS, RAIN, ["It snows."])
    book.active.merge_cells("B2:B4")
    assert cards(saved(book)) == [(2, "It rains.", "sad", ""), (3, "It snows.", "sad", "")]


def test_so_does_one_in_an_ods_file():
    lines = [
        line(cell(repeats=3), repeats=2),
        line(cell("It rains."), cell("sad", rows=2)),
        line(cell("It snows.")),
        line(cell("It clears."), cell("happy")),
    ]
    found = [(situation, emotion) for _, situation, emotion, _ in cards(ods(table(*lines)))]
    assert found == [("It rains.", "sad"), ("It snows.", "sad"), ("It clears.", "happy")]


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


def test_a_picture_in_a_cell_leaves_its_card_whole_and_is_told_of():
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["situation", "emotions", "picture"])
        sheet.write_row("A2", RAIN)
        sheet.embed_image("C2", "rain.png", {"image_data": io.BytesIO(sideways_photo("PNG"))})
    assert cards(file.getvalue()) == [(2, "It rains.", "sad", "")]
    warnings = read_sheet(file.getvalue(), "deck").warnings
    assert [(one.row, one.key) for one in warnings] == [
        (None, "pictures_inside"),
        (2, "picture_in_cell"),
    ]


def with_far_cell():
    book = workbook(HEADINGS, RAIN)
    book.active["C400000"] = "x"
    return saved(book)


REFUSED = {
    "cell C400000": ("deck.xlsx", with_far_cell),
    "more rows than": ("deck.ods", lambda: ods(table(line(cell("x"), repeats=30_000)))),
    "cut short": ("deck.xlsx", lambda: saved(workbook(HEADINGS, RAIN))[:-100]),
    "password": ("deck.ods", lambda: ods(manifest=ENCRYPTED)),
    "no cards": ("deck.xlsx", lambda: saved(workbook())),
    "Export To": ("deck.numbers", lambda: zipped({"Index/Document.iwa": ""})),
    "is a document": ("deck.docx", lambda: zipped({"word/document.xml": ""})),
    "compressed folder": ("deck.zip", lambda: zipped({"deck.csv": ""})),
}
ENCRYPTED = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>"


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_refused_with_the_cause(cause):
    name, make = REFUSED[cause]
    with pytest.raises(DeckError, match=cause):
        read_sheet(make(), name)
