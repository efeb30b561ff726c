"""The grown-ups' pages in real Chromium."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

import spacetable
from spacetable.games.emotions.pack import faces
from tests.support.classroom import Teacher, card, sideways_photo
from tests.support.client import exported
from tests.support.device import TABLET
from tests.support.emotions_player import do
from tests.support.presses import hold

pytestmark = pytest.mark.browser

SHEET = (
    "Room 4;;\r\n\r\nFeelings;Situation;Picture\r\n"
    'Mad / upset;"Zoë\'s <b>tower</b>; it falls";IMG_1.HEIC\r\n'
    "jealous;Sam has a new bike;img_1.heic\r\n"
).encode("cp1252")


def upload(screen, label, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    screen.page.get_by_label(label).set_input_files(file)


def visit(screen, teacher, query=""):
    return screen.open(f"/classroom{query}#key={teacher.key}")


def test_a_spreadsheet_and_a_photo_become_a_deck_that_is_played(server, device, inspect):
    screen = device(server, TABLET).with_key().open()
    page = screen.page
    hold(screen, screen.button("For grown-ups"))
    screen.tap("Decks", "Import a spreadsheet")
    upload(screen, "Choose a spreadsheet", "Room 4.csv", SHEET)
    expect(page.get_by_role("dialog").get_by_role("alert").first).to_contain_text("Row 4")
    expect(screen.button("Import")).to_be_disabled()
    expect(page.get_by_label('"mad" (row 4)')).to_have_value("angry")
    expect(page.get_by_label('"jealous" (row 5)')).to_have_value("jealous")
    expect(page.get_by_label("Column A: Feelings")).to_be_hidden()
    inspect(screen, "classroom-import")
    page.get_by_label('"upset" (row 4)').select_option("sad")
    expect(page.locator(".import-faces").first.locator("bdi")).to_have_text(["angry", "sad"])
    upload(screen, "Choose its photos", "IMG_1.HEIC", sideways_photo("HEIF"))
    screen.tap("Import")
    expect(page.locator(".deck-card").first).to_contain_text("Zoë's <b>tower</b>; it falls")
    expect(page.locator(".deck-card img")).to_have_count(2)
    inspect(screen, "classroom-own-deck")

    screen.tap("All games", "Mission: Emotions!")
    page.get_by_text("Today: 6 emotions").tap()
    page.get_by_role("combobox", name="Cards").select_option(label="Room 4")
    expect(page.get_by_text("Today: 3 emotions, from Room 4")).to_be_visible()
    inspect(screen, "emotions-set-up")
    screen.button("Play", exact=True).tap()
    screen.table.wait_for()
    do(screen, "roll")
    photo = page.locator(".emotions-card img")
    expect(photo).to_have_js_property("naturalHeight", 300)
    expect(page.locator(".emotions-face")).to_have_text(["sad", "angry", "jealous"])
    do(screen, "clue")
    inspect(screen, "emotions-own-card")


def test_a_card_is_written_changed_hidden_and_exported_on_a_phone(server, device, inspect):
    teacher = Teacher(server)
    screen = visit(device(server), teacher, "?page=decks")
    page = screen.page
    expect(screen.button("The built-in cards")).to_be_visible()
    assert "key" not in page.url
    inspect(screen, "classroom-decks")
    screen.tap("New deck", "Add an emotion")
    page.get_by_label("Its name").fill("Left  Out")
    page.get_by_role("radio", name="lonely").check()
    inspect(screen, "classroom-emotion")
    screen.tap("Save")
    page.get_by_role("button", name="left out").wait_for()
    screen.tap("Add a card", "Save")
    expect(page.get_by_text("A card needs words")).to_be_visible()
    page.get_by_label("What happens?").fill("=Nobody comes")
    page.get_by_role("checkbox", name="left out").check()
    upload(screen, "Choose a photo", "notes.pdf", b"%PDF-1.7")
    expect(page.locator(".failure")).to_contain_text("notes.pdf")
    upload(screen, "Choose a photo", "mine.jpg", sideways_photo())
    expect(page.locator(".card-form img")).to_be_visible()
    inspect(screen, "classroom-card")
    screen.tap("Save")
    expect(page.locator(".deck-card")).to_have_count(1)

    # Another device hides the card and adds one meanwhile, and neither change is lost.
    saved = teacher.do("GET")["decks"][1]
    saved["deck"]["cards"][0]["hidden"] = True
    saved["deck"]["cards"].append(card("theirs", "sad"))
    teacher.do("PUT", f"decks/{saved.pop('id')}", json=saved)
    screen.tap("Change")
    page.get_by_label("A clue").fill("All alone.")
    page.keyboard.press("Escape")
    screen.tap("Cancel", "Save")
    expect(page.get_by_text("Cards: 2, hidden: 1")).to_be_visible()
    assert teacher.do("GET")["decks"][1]["deck"]["cards"][0]["clue"] == "All alone."
    page.get_by_text("More for this deck").tap()
    with page.expect_download() as download:
        screen.tap("Export for Excel")
    cell = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes())).active["A2"]
    assert (cell.value, cell.data_type) == ("=Nobody comes", "s")

    screen.tap("Import a spreadsheet")
    upload(screen, "Choose a spreadsheet", "new.csv", b"situation,emotions\n'=Nobody comes,sad")
    page.get_by_label("Remove this deck's other cards (1)").check()
    screen.tap("Import")
    expect(page.get_by_text("Cards: 1, hidden: 1")).to_be_visible()
    expect(page.locator(".deck-card img")).to_have_count(1)


def test_a_key_from_a_recovery_card_opens_the_same_decks_in_a_new_browser(server, device, inspect):
    first = device(server, TABLET).open("/classroom")
    first.tap("Start afresh", "Decks", "New deck")
    first.page.get_by_label("Deck's name").wait_for()
    first.tap("Your key", "Show my key")
    expect(first.page.locator(".qr path")).not_to_have_attribute("d", "")
    inspect(first, "classroom-key")
    second = device(server).open("/classroom")
    second.tap("I have a key")
    for typed in ("nonsense", first.page.locator(".recovery-key").inner_text().lower()):
        second.page.get_by_label("The key from a recovery card").fill(typed)
        second.tap("Use this key")
        if typed == "nonsense":
            expect(second.page.locator(".failure")).to_contain_text("no locker for that key")
    second.tap("Decks")
    expect(second.button("My deck")).to_be_visible()


@pytest.mark.parametrize(("paper", "points"), [("A4", (595, 842)), ("US Letter", (612, 792))])
def test_the_board_the_guide_and_two_sided_cards_print_on_each_paper(
    server, device, inspect, printed, paper, points
):
    teacher = Teacher(server)
    cards = teacher.decks["built-in"]["cards"][:5]
    teacher.save(
        "few", *cards, card("long", "sad", situation="Long words. " * 41, why="Why. " * 99)
    )
    screen = visit(device(server, TABLET), teacher, "?page=print&deck=few")
    screen.page.get_by_role("radio", name=paper).check()
    for thing, count in (("Board", 1), ("Players Guide", 1), ("Rules", 1), ("Cards", 4)):
        screen.page.get_by_role("radio", name=thing).check()
        pages = printed(screen, f"{thing}-{paper}")
        assert thing != "Board" or "Fly 3 squares" in pages[0].extract_text()
        sizes = [(page.mediabox.width, page.mediabox.height) for page in pages]
        assert sizes == [pytest.approx(points, abs=1)] * count
    inspect(screen, "classroom-print")
    frame, drawing = (screen.page.locator(f".paper .picture{part}").first for part in ("", " svg"))
    assert drawing.bounding_box() == frame.bounding_box()

    def places(page):
        sheet = screen.page.locator(".paper").nth(page)
        paper = sheet.bounding_box()
        boxes = [side.bounding_box() for side in sheet.locator(".printed-cards > div").all()]
        middle = paper["x"] + paper["width"] / 2
        return [round(box["x"] + box["width"] / 2 - middle) for box in boxes]

    assert places(1) == [-across for across in places(0)]
    assert screen.page.locator(".printed-cards > div").evaluate_all(
        "(sides) => sides.every((side) => side.scrollHeight <= side.clientHeight + 1)"
    )
    assert cards[0]["why"].split()[-1] in pages[1].extract_text()


def test_every_built_in_card_and_face_has_a_picture():
    art, pack = "games/emotions/art", spacetable.load("emotions").content
    assert set(exported(f"{art}/scenes", "SCENES")) == {one.picture for one in pack.cards}
    assert set(exported(f"{art}/finales", "FINALES")) == {one.picture for one in pack.finales}
    drawn = [exported(f"{art}/people", name) for name in ("FEELINGS", "MORE_FACES")]
    assert [face for group in drawn for face in group] == faces()
