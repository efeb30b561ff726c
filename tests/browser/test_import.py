"""Importing a spreadsheet in real Chromium, and playing with what it adds."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.classroom import Teacher, card
from tests.support.device import TABLET

pytestmark = pytest.mark.browser

COLOURS = {"home": (255, 0, 0), "school": (0, 0, 255)}


@pytest.fixture
def teacher(server):
    return Teacher(server)


def start_import(screen, teacher, data, query="?page=decks"):
    screen.open(f"/classroom{query}#key={teacher.key}")
    screen.tap("Import a spreadsheet")
    file = {"name": "Room 4.csv", "mimeType": "text/csv", "buffer": data}
    screen.page.get_by_label("Choose a spreadsheet").set_input_files(file)
    expect(screen.page.get_by_role("dialog").get_by_text("Room 4.csv", exact=True)).to_be_visible()
    return screen.page


def finish_import(screen):
    screen.tap("Import")
    expect(screen.page.get_by_role("dialog")).to_have_count(0)


def imported(teacher):
    (deck,) = (deck for deck in teacher.decks.values() if deck["name"] == "Room 4")
    return deck


def test_columns_are_changed_and_rows_left_out_in_the_preview(
    server, device, teacher, inspect, size
):
    screen = device(server, size)
    sheet = (
        "Front;Back;Notiz;Bild\nDie Eistüte fällt.;sad, mad;Look at her mouth.;dropped-cone\n"
        "Ein großer Fisch beißt an.;proud;He smiles.;big-fish\nTo do;;;\nEs regnet.;sad;;\n"
    )
    page = start_import(screen, teacher, sheet.encode("cp1252"))
    expect(page.get_by_label("Column B: Back")).to_have_value("emotions")
    expect(page.get_by_label("choose the file's alphabet")).to_have_value("cp1252")
    expect(screen.button("Import")).to_be_disabled()
    inspect(screen, "import-columns")
    screen.tap("Leave row 4 out")
    page.get_by_label("Column C: Notiz").select_option("clue")
    page.get_by_role("checkbox", name="Row 5").uncheck()
    expect(page.get_by_text("Cards: 2", exact=True)).to_be_visible()
    expect(page.locator(".import-cards .picture svg")).to_have_count(2)
    page.get_by_role("checkbox", name="Row 5").scroll_into_view_if_needed()
    inspect(screen, "import-cards", is_familiar=True)
    finish_import(screen)
    assert [
        (one["situation"], one["clue"], one["picture"]) for one in imported(teacher)["cards"]
    ] == [
        ("Die Eistüte fällt.", "Look at her mouth.", "dropped-cone"),
        ("Ein großer Fisch beißt an.", "He smiles.", "big-fish"),
    ]


@pytest.fixture
def photos(tmp_path):
    for place, colour in COLOURS.items():
        (tmp_path / place).mkdir()
        Image.new("RGB", (40, 30), colour).save(tmp_path / place / "1.jpg")
    return tmp_path


TWO_PLACES = b"situation,emotions,picture\nAt home.,sad,home/1.jpg\nAt school.,sad,school\\1.JPG"


def colours(teacher):
    def colour(picture):
        jpeg = teacher.ask("GET", f"photos/{picture.removeprefix('photo:')}").content
        return pytest.approx(Image.open(io.BytesIO(jpeg)).getpixel((9, 9)), abs=5)

    return [one["picture"] and colour(one["picture"]) for one in imported(teacher)["cards"]]


def test_photos_of_one_name_are_never_guessed_at(server, device, teacher, photos):
    screen = device(server, TABLET)
    page = start_import(screen, teacher, TWO_PLACES)
    page.get_by_label("Choose its photos").set_input_files(sorted(photos.glob("*/1.jpg")))
    preview = page.get_by_role("dialog").inner_text()
    finish_import(screen)
    assert colours(teacher) == ["", ""]
    assert preview.count("more than one photo may be") == 2


def test_a_photo_can_be_chosen_for_one_row(server, device, teacher, photos):
    screen = device(server, TABLET)
    page = start_import(screen, teacher, TWO_PLACES)
    page.get_by_label("Choose a photo for row 3").set_input_files(photos / "school/1.jpg")
    finish_import(screen)
    assert colours(teacher) == ["", COLOURS["school"]]


def test_photos_of_one_name_are_told_apart_by_their_folders(server, device, teacher, photos):
    screen = device(server, TABLET)
    page = start_import(screen, teacher, TWO_PLACES)
    page.get_by_label("Choose their folder").set_input_files(photos)
    expect(page.locator(".import-cards img")).to_have_count(2)
    finish_import(screen)
    assert colours(teacher) == list(COLOURS.values())


@pytest.fixture
def exported(teacher):
    photo = f"photo:{teacher.add_photo()}"
    own = {"upset": "worried", "annoyed": photo, "spare": "calm"}
    teacher.save(
        "mine",
        card("a", "upset", hidden=True, clue="Look."),
        card("b", "annoyed", "sad", situation="How does he feel?", picture=photo),
        card("c", "proud", situation="How does he feel?", picture="big-fish"),
        emotions=[{"name": name, "picture": picture} for name, picture in own.items()],
    )
    return teacher.ask("GET", "decks/mine/csv").content


def test_an_export_imported_into_its_deck_changes_only_what_was_edited(
    server, device, teacher, exported
):
    screen, expected = device(server, TABLET), teacher.decks["mine"]
    start_import(screen, teacher, exported.replace(b"Look.", b"See."), "?deck=mine")
    finish_import(screen)
    expected["cards"][0]["clue"] = "See."
    assert teacher.decks["mine"] == expected


def test_an_export_imported_as_a_new_deck_is_the_same_deck(server, device, teacher, exported):
    screen = device(server, TABLET)
    start_import(screen, teacher, exported)
    expect(screen.button("Import")).to_be_enabled()
    finish_import(screen)
    first, second = (
        ([one | {"id": ""} for one in deck["cards"]], deck["emotions"])
        for deck in (teacher.decks["mine"], imported(teacher))
    )
    assert first == second


def test_a_double_tap_and_a_retry_after_a_lost_answer_make_one_deck(server, device, teacher):
    screen = device(server, TABLET)
    page = start_import(screen, teacher, b"situation,emotions\nIt rains.,sad\nIt rains.,happy")

    def lose_the_answer(route):
        path = route.request.url.partition("/api/classroom/")[2]
        teacher.do("PUT", path, content=route.request.post_data_buffer)
        route.abort()

    page.route("**/api/classroom/decks/*", lose_the_answer, times=1)
    screen.tap("Import")
    expect(page.locator(".failure")).to_be_visible()
    screen.button("Import").evaluate("(button) => { button.click(); button.click(); }")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert len(teacher.decks) == 2
    assert [one["emotions"] for one in imported(teacher)["cards"]] == [["sad"], ["happy"]]


def test_an_emotion_that_comes_after_todays_were_chosen_joins_them(server, device, teacher):
    cards = [card(name, name) for name in ("happy", "sad", "angry")]
    teacher.save("mine", *cards)
    screen = device(server, TABLET).open(f"/classroom?page=decks#key={teacher.key}")
    page = screen.page
    screen.button("mine").wait_for()
    screen.tap("All games", "Mission: Emotions!")
    page.get_by_text("Today: 6 emotions").tap()
    page.get_by_role("combobox", name="Cards").select_option("mine")
    page.get_by_role("checkbox", name="angry").uncheck()

    teacher.save("mine", *cards, card("proud", "proud"), revision=1)
    screen.open().tap("Mission: Emotions!")
    page.get_by_text("from mine").tap()
    expect(page.get_by_role("checkbox", name="proud")).to_be_checked()
    expect(page.get_by_role("checkbox", name="angry")).not_to_be_checked()
    page.get_by_role("checkbox", name="proud").uncheck()
    expect(page.get_by_text("from mine. Cards that stay out: 2")).to_be_visible()
