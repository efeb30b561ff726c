"""Finding the situations and the feelings by what the columns hold."""

import pytest

from spacetable.classroom.sheets.model import SheetOptions
from spacetable.classroom.sheets.reading import read_sheet
from tests.support.sheets import CARDS, SAVED_BY


def read(text, **options):
    return read_sheet(text.encode(), "deck.txt", SheetOptions(**options))


def cards(reading):
    assert reading.problems == []
    return [(card.situation, card.emotions, card.clue + card.why) for card in reading.cards]


@pytest.mark.parametrize("program", SAVED_BY)
def test_the_same_cards_are_found_whatever_saved_them(program):
    assert cards(read(SAVED_BY[program])) == [(*card, "") for card in CARDS]


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("The floor moves.,wobbly;sad", ("The floor moves.", ["wobbly", "sad"], "")),
        ("It rains, hard;sad", ("It rains, hard", ["sad"], "")),
    ],
)
def test_the_separator_is_found_where_a_row_has_two_kinds(text, card):
    assert cards(read(text)) == [card]


def test_a_flashcards_picture_is_named_and_its_sound_and_markup_are_dropped():
    reading = read(
        '#separator:semicolon\n#html:true\n#guid column:1\n"a;1";'
        '"<img src=""my%20kite.jpg"">It <i>flies</i>.<br>1 &lt; 2[sound:a.mp3]";sad'
    )
    (card,) = reading.cards
    assert (card.row, card.situation, card.picture) == (4, "It flies.\n1 < 2", "my kite.jpg")


@pytest.mark.parametrize("top", ["#html:false", "situation\temotions"])
def test_markup_stays_text_where_the_file_shows_that_it_has_none(top):
    assert cards(read(f"{top}\nType <br> here.\tsad"))[0][0] == "Type <br> here."


def test_pictures_are_found_by_their_names_under_any_heading():
    reading = read("Файл;Чувство;Текст\nkite.JPG;sad;The kite is stuck.")
    assert (reading.cards[0].situation, reading.cards[0].picture) == (
        "The kite is stuck.",
        "kite.JPG",
    )


@pytest.mark.parametrize(
    "first", ["The floor moves.,wobbly", "Lost toy,jealous", "Lost toy,scarred"]
)
def test_a_first_card_with_an_unusual_emotion_is_not_taken_for_headings(first):
    reading = read(f"{first}\nA dog barks.,scared\nA gift comes.,happy")
    assert [one.row for one in (*reading.other_rows, *reading.cards)] == [1, 2, 3]


@pytest.mark.parametrize(
    "text",
    [
        "The kite is stuck, and Mia tugs.,sad\nA dog barks.,scared\nA gift comes.,happy",
        "The kite is stuck, and Mia tugs.,sad\nA dog barks, very loudly.,scared",
        "The kite is stuck.\nA dog barks.,scared\nA gift comes.,happy",
    ],
    ids=["a comma", "a comma in every row", "no emotion"],
)
def test_a_doubtful_row_is_a_problem_without_headings_too(text):
    assert read(text).problems[0].row == 1


@pytest.mark.parametrize(
    "text",
    [
        "situation,colour\nIt rains.,grey",
        "situation,It rains.,A dog barks.\nemotions,sad,scared",
        "situation,sad,happy\nIt rains.,x,\nA gift comes.,,x",
        "\nsituation : It rains.\nemotions  : sad\n\nsituation : A gift.\nemotions  : happy",
        "It rains.\nsad\nA gift comes.\nhappy",
    ],
    ids=["no feelings", "sideways", "ticks", "a list of properties", "one column"],
)
def test_a_table_of_another_shape_gives_no_cards_and_asks_for_its_columns(text):
    reading = read(text)
    assert (reading.cards, [problem.key for problem in reading.problems]) == ([], ["no_columns"])


def test_the_teacher_can_say_which_column_is_which_and_leave_rows_out():
    text = "Kato;Sento;Noto\nPluvas;trista;Rigardu\nNeĝas;;\nSunas;gaja;"
    asked = read(text)
    assert [(one.letter, one.heading, one.sample, one.field) for one in asked.columns] == [
        ("A", "Kato", "Pluvas", None),
        ("B", "Sento", "trista", None),
        ("C", "Noto", "Rigardu", None),
    ]
    told = read(text, columns=["situation", "emotions", "clue"], left_out={3})
    assert cards(told) == [("Pluvas", ["trista"], "Rigardu"), ("Sunas", ["gaja"], "")]
    assert [(one.row, one.text) for one in told.other_rows] == [(3, "Neĝas")]


def test_the_teacher_can_say_whether_there_are_headings():
    assert len(read("Lost toy,wobbly\nA dog barks.,scared", has_headings=False).cards) == 2
    assert len(read("My cards,happy\nA dog barks.,scared", has_headings=True).cards) == 1
