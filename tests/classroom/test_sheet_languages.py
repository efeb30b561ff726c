"""Spreadsheets in other languages than English."""

import pytest

from spacetable.classroom.sheets.lexicon import BUILT_IN
from spacetable.classroom.sheets.model import SheetCard, SheetOptions
from spacetable.classroom.sheets.reading import read_sheet
from spacetable.classroom.sheets.vocabulary import Vocabulary
from spacetable.classroom.sheets.wordlists import folded
from spacetable.classroom.sheets.writing import write_sheet
from tests.support.feelings import LANGUAGES, entries, forms

SHEETS = {
    "es": "Imagen;Qué pasa;Sentimientos\nrío.jpg;Se moja el libro.;Triste y ENOJADA\n"
    ";Suena un trueno.;asustado/a o muy sorprendida",
    "fr": "L'image;Histoire;Émotions\nrío.jpg;Le livre est mouillé.;triste et fâché(e)\n"
    ";Il tonne fort.;a peur, ou un peu etonnee",
    "de": "Bild;Was passiert?;Gefühle\nrío.jpg;Das Buch wird nass.;traurig und wuetend\n"
    ";Es donnert laut.;hat Angst oder sehr überrascht",
    "ar": "صورة;الموقف;المَشاعر\nrío.jpg;ابتلّ الكتاب.;حَزينة وغاضبه\n"
    ";يدوّي الرعد.;الخوف، او مندهش جداً",
}


def read(text, **options):
    return read_sheet(text.encode(), "cards.csv", SheetOptions(**options))


def meant(cell, language="en"):
    return [one.emotion or one.doubt for one in Vocabulary((), language).read(cell)]


@pytest.mark.parametrize("language", SHEETS)
def test_headings_feelings_and_conjunctions_are_known(language):
    reading = read(SHEETS[language])
    assert (reading.problems, reading.warnings, reading.new_emotions) == ([], [], [])
    assert [(card.emotions, card.picture) for card in reading.cards] == [
        (["sad", "angry"], "río.jpg"),
        (["scared", "surprised"], ""),
    ]
    assert reading.languages == [language]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_that_a_screen_shows_is_read_with_or_without_its_marks(language):
    for emotion in entries(language, "feelings"):
        for word in forms(language, emotion).values():
            assert meant(word, language) == meant(folded(word), language) == [emotion], word


@pytest.mark.parametrize(
    ("cell", "emotions"),
    [
        ("وحيد", ["lonely"]),
        ("حزين ووحيد", ["sad", "lonely"]),
        ("سعيد والفخر", ["happy", "proud"]),
        ("واثق", ["واثق"]),
        ("e thẹn", ["e thẹn"]),
        ("nervioso y triste", ["nervioso", "sad"]),
        ("pas content", ["negated_word"]),
        ("nicht traurig", ["negated_word"]),
        ("غير سعيد", ["negated_word"]),
        ("apenada", ["ambiguous_word"]),
    ],
)
def test_a_word_is_not_taken_for_another_that_it_looks_like(cell, emotions):
    assert meant(cell) == emotions


@pytest.mark.parametrize(
    ("other", "emotion"), [("sad", "content"), ("triste", "happy"), ("content", "content")]
)
def test_the_rest_of_the_sheet_settles_a_word_that_two_languages_have(other, emotion):
    reading = read(f"situation;emotions\nOne.;content\nTwo.;{other}")
    assert reading.cards[0].emotions == [emotion]


def test_an_emotion_that_a_deck_has_already_is_kept():
    reading = read("Situación;Emociones\nUno.;triste, enfadado", own_emotions=["triste"])
    assert reading.cards[0].emotions == ["triste", "angry"]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("language", [*LANGUAGES, "it", "pl"])
def test_an_export_in_any_language_imports_again(language, kind):
    faces = {"triste": "plain", "content": "calm", "jealous": "jealous"}
    cards = [
        SheetCard(2, "One.", [*BUILT_IN], "A clue.", "A reason.", "a.jpg", hidden=True),
        SheetCard(3, "Two.", ["sad", *faces], "", "", ""),
    ]
    reading = read_sheet(write_sheet(cards, kind, faces, language), f"deck.{kind}")
    assert (reading.cards, reading.faces, reading.problems) == (cards, faces, [])
    assert language not in LANGUAGES or reading.languages == [language]
