"""A grown-up's damaged decks, spreadsheets and photos."""

import io
from base64 import b64encode
from datetime import datetime, timedelta
from functools import cache

import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P, S
from PIL import Image
from xlsxwriter import Workbook

from tests.support.classroom import Teacher, sideways_photo
from tests.support.damage import damaged_bytes, damaged_json, damaged_text, damaged_workbook
from tests.support.fuzzing import AT_ONCE, people, trials

CLASS = "/api/classroom"
ROWS = [
    ["Situation", "Emotions", "Clue", "Why", "Picture"],
    ["It rains, Zoë.", "sad, glum", "A frown", "No picnic", "puppy"],
    ["A gift", "happy", "A smile", "It is new", ""],
]
CARD = {"id": "a", "situation": "Rain.", "emotions": ["sad", "calm"], "clue": "A frown"}
DECK = {
    "name": "Mine",
    "cards": [CARD, CARD | {"id": "b", "why": "Wet", "picture": "", "hidden": False}],
    "emotions": [{"name": "calm", "picture": "calm"}],
}


@pytest.fixture(scope="module")
def key(target):
    return {"Authorization": f"Bearer {Teacher(target).key}"}


@cache
def xlsx():
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2020, 1, 1)})
        sheet = book.add_worksheet()
        for number, row in enumerate(ROWS):
            sheet.write_row(number, 0, row)
        sheet.write_row(3, 0, [1.5, True, "=1/0"])
        sheet.write(4, 0, datetime(2020, 1, 1), book.add_format({"num_format": "yyyy-mm-dd"}))
        sheet.write(4, 2, timedelta(hours=30), book.add_format({"num_format": "[h]:mm"}))
        sheet.merge_range("B5:B6", "angry")
    return file.getvalue()


@cache
def ods():
    book, table = OpenDocumentSpreadsheet(), Table(name="Cards")
    for texts in ROWS:
        table.addElement(row := TableRow(numberrowsrepeated=1))
        for text in texts:
            row.addElement(cell := TableCell(valuetype="string", numbercolumnsrepeated=1))
            cell.addElement(paragraph := P(text=text))
            paragraph.addElement(S(c=1))
    book.spreadsheet.addElement(table)
    book.write(file := io.BytesIO())
    return file.getvalue()


def damaged_sheet(kind, random):
    if kind == "csv":
        rows = [[damaged_text(c, random) if random.random() < 0.1 else c for c in r] for r in ROWS]
        text = "\n".join(random.choice(",;\t").join(f'"{cell}"' for cell in row) for row in rows)
        data = text.encode(random.choice(["utf-8", "utf-16", "utf-32", "cp1252"]), "replace")
        return damaged_bytes(data, random) if random.random() < 0.6 else data
    good = xlsx() if kind == "xlsx" else ods()
    return (damaged_bytes if random.random() < 0.2 else damaged_workbook)(good, random)


def send_sheet(target, key, data):
    return target.send(
        "POST", f"{CLASS}/sheets", {"name": "cards", "data": b64encode(data).decode()}, key
    )


@trials(12)
def test_a_damaged_deck_is_not_stored_or_can_be_exported_and_played(target, key, random):
    path = f"{CLASS}/decks/mine"
    body = damaged_json({"revision": 0, "deck": DECK}, random)
    target.send("DELETE", path, None, key)
    is_saved = target.send("PUT", path, body, key).is_success
    for kind in ("csv", "xlsx"):
        assert target.send("GET", f"{path}/{kind}", None, key).is_success == is_saved
    lesson = {"deck": "mine", "seats": people(2), "settings": AT_ONCE}
    created = target.send("POST", f"{CLASS}/tables", lesson, key)
    if created.is_success:
        target.play_a_little(created, random)
        target.do("POST", f"{CLASS}/notes/export", {"kind": "xlsx"}, key)


@pytest.mark.parametrize("kind", ["csv", "xlsx", "ods"])
@trials(20)
def test_a_damaged_sheet_is_read_or_refused(target, key, kind, random):
    send_sheet(target, key, damaged_sheet(kind, random))


@cache
def photo(kind):
    file = io.BytesIO()
    with Image.open(io.BytesIO(sideways_photo())) as image:
        image.resize((30, 20)).save(file, kind, exif=image.info["exif"])
    return file.getvalue()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF", "HEIF"])
@trials(6)
def test_a_damaged_photo_is_refused_or_comes_back_as_a_jpeg(target, key, kind, random):
    added = target.send("POST", f"{CLASS}/photos", damaged_bytes(photo(kind), random), key)
    if added.is_success:
        jpeg = target.do("GET", f"{CLASS}/photos/{added.json()['id']}", None, key).content
        Image.open(io.BytesIO(jpeg), formats=["JPEG"]).load()
