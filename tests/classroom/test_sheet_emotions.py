import pytest

from spacetable.classroom.sheets.model import SheetOptions, SheetWord
from spacetable.classroom.sheets.reading import read_sheet
from spacetable.classroom.sheets.writing import write_rows


def read(*cells, **answers):
    rows = [("situation", "emotions"), *((f"Card {n}", cell) for n, cell in enumerate(cells))]
    return read_sheet(write_rows(rows, "csv"), "deck.csv", SheetOptions(**answers))


def emotions(reading):
    assert reading.problems == []
    return [card.emotions for card in reading.cards]


@pytest.mark.parametrize(
    "cell",
    [
        *(f"sad{between}angry" for between in [*",;/|&+\n -", " and ", " OR ", " and/or ", " - "]),
        "Sad, and angry.",
        "• Sad\n• Angry",
        "- sad\n- angry",
        "1. sad 2. angry",
        "['sad', 'angry']",
        "sad 😢 angry!",
        "😢😡",
        "very sad, a bit cross",
        "sad (maybe a little angry)",
        "sadness, anger",
        "unhappy mad SAD",
    ],
)
def test_several_emotions_are_read_however_they_are_written(cell):
    assert emotions(read(cell)) == [["sad", "angry"]]


def test_each_synonym_is_listed_with_its_rows():
    reading = read("mad", "Grossed-out, suprised", "very mad, happy")
    assert emotions(reading) == [["angry"], ["disgusted", "surprised"], ["angry", "happy"]]
    assert reading.synonyms == [
        SheetWord("mad", "angry", [2, 4]),
        SheetWord("grossed out", "disgusted", [3]),
        SheetWord("suprised", "surprised", [3]),
    ]
    assert reading.new_emotions == []


@pytest.mark.parametrize(
    "word", ["jealous", "worried", "hungry", "left out", "self-conscious", "wobbly inside", "खुशी"]
)
def test_another_feeling_is_a_new_emotion(word):
    reading = read(f"sad, very {word}")
    assert emotions(reading) == [["sad", word]]
    assert (reading.synonyms, reading.new_emotions) == ([], [SheetWord(word, word, [2])])


@pytest.mark.parametrize(
    ("word", "key", "hint"),
    [
        ("upset", "ambiguous_word", "sad, angry"),
        ("not happy", "negated_word", "not felt"),
        ("isn't sad", "negated_word", "not felt"),
        ("scarred", "near_miss", "scared"),
        ("sda", "near_miss", "sad"),
        ("jelous", "near_miss", "jealous"),
        ("scared of dogs", "near_miss", "scared"),
        ("boos en bang", "several_words", "one emotion or several"),
        ("n/a", "not_an_emotion", "happy or sad"),
        ("wants to go home now", "not_an_emotion", "happy or sad"),
    ],
)
def test_a_doubtful_word_is_asked_about_until_the_teacher_chooses(word, key, hint):
    asked = read("happy", word)
    assert [(problem.row, problem.key) for problem in asked.problems] == [(3, key)]
    assert hint in asked.problems[0].message
    assert asked.synonyms == [SheetWord(word, "", [3])]
    answered = read("happy", word, choices={word: "Sad"})
    assert emotions(answered) == [["happy"], ["sad"]]
    assert answered.synonyms == [SheetWord(word, "sad", [3])]


@pytest.mark.parametrize("cell", ["?", "3", "very"])
def test_a_cell_with_no_feeling_in_it_is_a_problem(cell):
    assert [problem.key for problem in read(cell).problems] == ["not_an_emotion"]


def test_a_choice_keeps_a_synonym_or_maps_a_new_word():
    reading = read("mad", "worried", "worry", choices={"mad": "mad", "worried": "scared"})
    assert emotions(reading) == [["mad"], ["scared"], ["scared"]]
    assert reading.new_emotions == [SheetWord("mad", "mad", [2])]


def test_the_decks_own_emotions_are_never_mapped_or_split():
    own = ["mad", "hot and bothered", "not sure", "very big"]
    reading = read("Mad / hot and bothered", "not sure, very big, sad", own_emotions=own)
    assert emotions(reading) == [own[:2], [*own[2:], "sad"]]
    assert reading.synonyms + reading.new_emotions == []


def test_the_limits_on_own_emotions_name_the_row():
    reading = read("calm", "shy", own_emotions=[f"mood {n}" for n in range(23)])
    assert [(each.row, each.key) for each in reading.problems] == [(3, "too_many_emotions")]
    assert read("calm", choices={"calm": "x" * 31}).problems[0].key == "bad_name"
    assert read("calm", choices={"calm": "calm, cool"}).problems[0].key == "bad_name"
