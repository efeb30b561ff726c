import codecs
import csv
import io

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from spacetable.classroom.sheets.model import SheetCard, SheetOptions
from spacetable.classroom.sheets.reading import read_sheet
from spacetable.classroom.sheets.writing import write_rows, write_sheet

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "\uff1d1", "\u200b=1", "{=1}"]
AWKWARD = [
    *"'\",;|\n\0\xa0\u2060\ufeff#",
    *["👩‍🚀", "e\u0301", "#N/A", "// ", "_x000D_", "_x0041", "<r>", "</r>", "sad", "situation"],
]
texts = st.lists(st.sampled_from(FORMULAS + AWKWARD) | st.text(max_size=5), max_size=4).map("".join)
emotions = st.lists(
    st.sampled_from(["happy", "sad", "left out", "mad"]), min_size=1, max_size=3, unique=True
)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@settings(max_examples=100)
@given(
    st.lists(
        st.tuples(texts.filter(str.strip), emotions, texts, texts, texts), min_size=1, max_size=3
    )
)
@example([("'=1", ["sad"], "'Hello'", "<r>a</r>", "_x0041_x0042_")])
@example([("situation", ["sad"], "emotions", " \r\n", "_x0041\r")])
def test_an_export_reads_back_exactly(kind, contents):
    cards = [SheetCard(row, *content) for row, content in enumerate(contents, start=2)]
    reading = read_sheet(
        write_sheet(cards, kind), "deck", SheetOptions(own_emotions=["left out", "mad"])
    )
    assert (reading.problems, reading.cards) == ([], cards)


names = st.sampled_from(["upset", "annoyed", "=", "a = b", "a/b", "3", "sad and blue", "'=x", "😢"])


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@settings(max_examples=25)
@given(st.lists(names, min_size=1, max_size=4, unique=True), st.booleans())
def test_an_export_brings_its_own_emotions_even_without_its_first_row(kind, own, is_hidden):
    faces = dict.fromkeys([*own, "unused"], "worried")
    cards = [
        SheetCard(2, "One", own[:1], "", "", "", is_hidden),
        SheetCard(3, "Two", [*own, "sad"], "", "", ""),
    ]
    reading = read_sheet(write_sheet(cards, kind, faces), "deck")
    assert (reading.problems, reading.cards) == ([], cards)
    assert list(reading.faces.items()) == list(faces.items())
    heading, _, second = write_sheet(cards, "csv", faces).splitlines()
    assert list(read_sheet(heading + b"\n" + second, "deck").faces) == own


def test_a_csv_file_opens_as_utf8_and_has_no_formulas():
    data = write_rows([["Zoë", 3, "'Hi'"], FORMULAS[:-1]], "csv")
    assert data.startswith(codecs.BOM_UTF8)
    plain, guarded = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    assert plain == ["Zoë", "3", "'Hi'"]
    assert [cell[0] for cell in guarded] == ["'"] * len(FORMULAS[:-1])


def test_a_workbook_holds_formulas_as_text_and_numbers_as_numbers():
    data = write_rows([["https://example.com", 3], FORMULAS], "xlsx")
    sheet = openpyxl.load_workbook(io.BytesIO(data)).active
    assert (sheet["A1"].hyperlink, sheet["B1"].value, sheet["A2"].value) == (None, 3, "=1+1")
    assert {(cell.data_type, bool(cell.quotePrefix)) for cell in sheet[2]} == {("s", True)}
