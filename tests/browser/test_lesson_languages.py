"""Mission: Emotions! and the classroom in other languages than English."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.classroom import Teacher, card, child
from tests.support.device import TABLET
from tests.support.emotions_player import control, do, play_to_the_end
from tests.support.feelings import LANGUAGES, entries, forms
from tests.support.voices import voice, wait_until_said, with_voices

pytestmark = pytest.mark.browser

CONE = "cards.dropped-cone.situation"
VOICES = with_voices(*(voice(code, code) for code in LANGUAGES))
BIDI_ISOLATES = re.compile("[\u2066-\u2069]")


@pytest.fixture
def teacher(server):
    return Teacher(server)


def built_in_card(teacher, name="dropped-cone"):
    return next(one for one in teacher.decks["built-in"]["cards"] if one["id"] == name)


def visit(screen, teacher, query):
    return screen.open(f"/classroom?{query}#key={teacher.key}")


def slow(*languages):
    return [pytest.param(language, marks=pytest.mark.thorough) for language in languages]


@pytest.mark.parametrize("language", ["es", *slow("en", "fr", "de", "ar")])
def test_a_lesson_is_played_to_its_end(server, device, teacher, language):
    teacher.enrol(child("mia"))
    lesson = teacher.open_lesson("mia", options={"route": "short", "level": 3})
    screen = device(server, locale=language, script=VOICES).sit_at(lesson)
    play_to_the_end(screen)
    expect(screen.page.get_by_role("dialog")).to_contain_text(entries(language)["end.everyone"])

    uttered = screen.page.evaluate("uttered")
    assert {one["voice"] for one in uttered} == {language}
    said = " ".join(one["text"] for one in uttered)
    assert not BIDI_ISOLATES.search(said)
    assert any(text in said for text in entries(language, "cards").values())
    assert language == "en" or not any(text in said for text in entries("en", "cards").values())
    tallies = teacher.notes[0]["Mia"]
    assert tallies
    assert set(tallies) <= set(entries("en", "feelings"))


def test_each_child_has_her_language_and_the_words_agree_with_the_picture(server, device, teacher):
    teacher.enrol(child("nur", language="ar"), child("leo"), child("jan", language="de"))
    teacher.save("cone", built_in_card(teacher))
    lesson = teacher.open_lesson("nur", "leo", "jan", deck="cone")
    voices = with_voices(voice("en"), voice("ar", "ar_EG"), voice("Cloud", "de-DE", local=False))
    screen = device(server, script=voices).sit_at(lesson)
    page = screen.page
    words = page.locator(".emotions-card p")

    do(screen, "roll")
    expect(words).to_have_text(entries("ar", "cards")[CONE])
    expect(words).to_have_attribute("lang", "ar")
    expect(page.locator(".prompt [lang=ar]")).to_have_attribute("dir", "rtl")
    expect(page.locator('[data-action="answer sad"]')).to_have_text(forms("ar", "sad")["girl"])
    expect(screen.button("Makes sense")).to_be_visible()
    wait_until_said(screen.page, entries("ar", "cards")[CONE], by="ar")
    for action in ("answer sad", "next", "roll"):
        do(screen, action)
    wait_until_said(screen.page, entries("en", "cards")[CONE], by="en")

    control(screen, "reveal")
    for action in ("next", "roll"):
        do(screen, action)
    expect(screen.notice).to_contain_text("no voice of its own for")
    expect(words).to_have_text(entries("de", "cards")[CONE])
    uttered = page.evaluate("uttered")
    assert {one["voice"] for one in uttered} == {"en", "ar"}
    assert not any(entries("de", "cards")[CONE] in one["text"] for one in uttered)


def test_an_imported_deck_is_spoken_in_its_language_with_its_prompts(server, device, teacher):
    screen = visit(device(server, script=VOICES), teacher, "page=decks")
    screen.tap("Import a spreadsheet")
    sheet = "Situación;Emociones\nSe moja el libro.;triste y enfadada".encode()
    file = {"name": "mazo.csv", "mimeType": "text/csv", "buffer": sheet}
    screen.page.get_by_label("Choose a spreadsheet").set_input_files(file)
    expect(screen.page.get_by_label("Language of the cards")).to_have_value("es")
    screen.button("Import", exact=True).tap()
    expect(screen.page.get_by_label("Deck's name")).to_have_value("mazo")

    teacher.enrol(child("nur", language="ar"))
    screen.sit_at(teacher.open_lesson("nur", deck=[*teacher.decks][-1]))
    do(screen, "roll")
    wait_until_said(screen.page, "Se moja el libro. Nur, ¿", by="es")
    expect(screen.page.locator(".emotions-face")).to_have_text(["triste", "enojado"])


def test_a_built_in_card_is_edited_from_its_translation_and_only_an_edit_is_stored(
    server, device, teacher
):
    cone, spanish = built_in_card(teacher), entries("es", "cards")[CONE]
    teacher.save("copy", cone)
    screen = visit(device(server, locale="es"), teacher, "deck=copy")
    situation = screen.page.locator("textarea").first
    for typed, stored, language in ((spanish, cone["situation"], ""), ("¡Ay!", "¡Ay!", "es")):
        screen.page.locator(".deck-card button").last.click()
        expect(situation).to_have_value(spanish)
        situation.fill("x")
        situation.fill(typed)
        screen.button("Guardar", exact=True).click()
        expect(screen.page.get_by_role("dialog")).to_have_count(0)
        deck = teacher.decks["copy"]
        assert (deck["cards"], deck["language"]) == ([cone | {"situation": stored}], language)


def test_a_report_is_in_the_childs_language_and_fits_one_page(server, device, teacher, printed):
    teacher.enrol(child("nur", language="ar"))
    lesson = teacher.open_lesson("nur", options={"route": "short"})
    update = lesson.look()
    while update["status"] == "playing":
        update = lesson.play(update=update)
    screen = visit(device(server, TABLET), teacher, "child=nur")
    report = screen.page.locator(".parent-report[lang=ar][dir=rtl]")
    expect(report).to_be_visible()
    assert set(re.findall("[A-Za-z]+", report.inner_text())) == {"Nur"}
    expect(screen.button("Print the report")).to_be_visible()
    assert len(printed(screen, "report-ar")) == 1


def test_each_back_is_behind_its_front_on_a_page_that_runs_from_the_right(
    server, device, teacher, printed
):
    teacher.save("two", card("one", "sad"), card("two", "happy"), language="ar")
    screen = visit(device(server, TABLET, locale="ar"), teacher, "page=print&deck=two")
    expect(screen.page.locator(".printed-cards")).to_have_count(2)
    is_first_on_the_left = """(sides) => sides.map(({ children: [first, second] }) =>
      first.getBoundingClientRect().x < second.getBoundingClientRect().x)"""
    assert screen.page.locator(".printed-cards").evaluate_all(is_first_on_the_left) == [True, False]
    assert len(printed(screen, "cards-ar")) == 2


@pytest.mark.parametrize("language", slow(*LANGUAGES))
def test_every_built_in_card_fits_its_printed_place(server, device, teacher, language):
    screen = visit(device(server, TABLET, locale=language), teacher, "page=print")
    sides = screen.page.locator(".printed-cards > div")
    expect(sides).to_have_count(2 * 88)
    screen.page.emulate_media(media="print")
    screen.page.evaluate("document.fonts.ready")
    overfull = """(sides) => sides
      .filter((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth)
      .map((one) => one.textContent)"""
    assert sides.evaluate_all(overfull) == []
