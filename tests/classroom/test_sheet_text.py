"""Delimited text, as people and programs really save it."""

import pytest

from spacetable.classroom.sheets.model import DeckError, SheetCard, SheetOptions
from spacetable.classroom.sheets.reading import read_sheet

CLEAN = (
    "situation,emotions,clue,why\nZoë falls.,sad,Look at her.,It hurts.\nA dog barks.,scared,,\n"
)
CARDS = [
    ("Zoë falls.", ["sad"], "Look at her.", "It hurts."),
    ("A dog barks.", ["scared"], "", ""),
]


def read(text, saved_as="utf-8", **options):
    return read_sheet(text.encode(saved_as), "deck.csv", SheetOptions(**options))


def cards(reading):
    assert reading.problems == []
    return [(card.situation, card.emotions, card.clue, card.why) for card in reading.cards]


def remarks(found):
    return [(remark.row, remark.key) for remark in found]


def test_a_clean_file_has_nothing_to_remark_on():
    reading = read("situation,emotions,picture\nA dog barks.,scared,dog.jpg")
    assert reading.cards == [SheetCard(2, "A dog barks.", ["scared"], "", "", "dog.jpg")]
    assert reading.problems + reading.warnings + reading.synonyms + reading.new_emotions == []


SAME_AS_CLEAN = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "pipes": CLEAN.replace(",", "|"),
    "declared separator": "sep=~\r\n" + CLEAN.replace(",", "~"),
    "misdeclared separator": "sep=;\n" + CLEAN,
    "carriage returns": CLEAN.replace("\n", "\r"),
    "mixed line ends": CLEAN.replace("\n", "\r\r\n", 1),
    "spaces": CLEAN.replace(",", " , "),
    "spaces round quotes": CLEAN.replace("sad", ' "sad" '),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "short rows": CLEAN.replace(",,", ""),
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "many formatted rows": CLEAN + ",,,\n" * 100_000,
    "empty columns": ",," + CLEAN.replace("\n", "\n,,"),
    "invisible characters": CLEAN.replace(" ", "\xa0").replace(",", "\u200b,"),
    "decomposed accents": CLEAN.replace("ë", "e\u0308"),
    "titles": 'Class 2; spring; "draft\nSituations for us, by Ms Ray\n' + CLEAN,
    "comments and footers": CLEAN + "# by Ann, for us\nTotal,2\nExported on 1 May\n\x1a",
    "repeated headings": CLEAN.replace("A dog", "SITUATION,emotions,clue,why\nA dog"),
    "another table": CLEAN.replace(
        "A dog barks.,scared,,", "emotions,situation\nscared,A dog barks."
    ),
    "no headings": CLEAN.partition("\n")[2],
    "lines in one column": "".join(f'"{line}"\n' for line in CLEAN.splitlines()),
    "markdown": "```\n|"
    + CLEAN.replace("why\n", "why\n-,-,-,-\n").replace(",", "|").replace("\n", "|\n|")
    + "```",
}


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_a_file_reads_the_same_as_a_clean_one(form):
    assert cards(read(SAME_AS_CLEAN[form])) == CARDS


@pytest.mark.parametrize(
    "headings",
    [
        "SITUATION:,Emotion(s),Hint,Reason",
        "Scenario *,Feelings,Clue (optional),Why?",
        "Situaton,Émotions,Clue / hint,Explanation",
    ],
)
def test_headings_are_spelled_in_many_ways(headings):
    assert cards(read(CLEAN.replace("situation,emotions,clue,why", headings))) == CARDS


def test_columns_come_in_any_order_and_others_are_ignored_with_a_warning():
    reading = read("Situation #,Emotion 1,Description,Situation,Emotion 2\n1,sad,x,It rains.,angry")
    assert cards(reading) == [("It rains.", ["sad", "angry"], "", "")]
    assert [warning.message for warning in reading.warnings] == [
        'Column A was ignored: "Situation #".',
        'Column C was ignored: "Description".',
    ]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_is_read_with_or_without_its_mark(encoding, mark):
    reading = read(mark + CLEAN, encoding)
    assert (cards(reading), reading.warnings) == (CARDS, [])


WESTERN = [
    "Zoë falls.",
    "José is at the café.",
    "Tom\u2019s toy breaks.",
    "He says “no” \u2013 twice…",
    "It costs £5.",
    "Jürgen hört die Tür.",
    "¿Dónde está el niño?",
]


@pytest.mark.parametrize(
    ("encoding", "situation"),
    [
        *[(encoding, text) for encoding in ("cp1252", "mac_roman") for text in WESTERN],
        ("cp1252", "Tom loses £1."),
        ("cp1252", "La Terre est-elle loin\xa0?"),
        ("cp1252", "Lego® falls."),
        ("cp1252", "Søren, Siân and João—all three—go."),
        ("cp1250", "Małgosia zgubiła książkę."),
        ("cp1250", "Jiří ztratil svůj míč a pláče, že je pryč."),
        ("cp1254", "Ayşe oyuncağını kırdı."),  # noqa: RUF001
        ("cp1251", "Маша потеряла любимую игрушку."),
        ("cp1253", "Η Μαρία έχασε το αγαπημένο της παιχνίδι."),  # noqa: RUF001
        ("cp932", "太郎はおもちゃをなくしました。"),
    ],
)
def test_a_code_page_is_guessed_from_one_sentence_and_the_guess_is_told(encoding, situation):
    reading = read(f"situation;emotions\r\n{situation};sad\r\n", encoding)
    assert reading.cards[0].situation == situation.replace("\xa0", " ")
    assert remarks(reading.warnings) == [(None, "guessed_encoding")]


def test_one_sentence_in_another_script_is_not_outvoted_by_the_english_ones():
    english = "".join(f"The dog barks {n} times.,scared\n" for n in range(40))
    reading = read(f"situation,emotions\n{english}Маша плачет.,sad", "cp1251")
    assert reading.cards[-1].situation == "Маша плачет."


@pytest.mark.parametrize(
    ("encoding", "situation"),
    [("cp850", "Zoë falls."), ("cp932", "たろうくんは おもちゃを なくしました。")],
)
def test_the_teacher_can_name_an_encoding_that_was_not_guessed(encoding, situation):
    reading = read(f"situation;emotions\r\n{situation};sad", encoding, encoding=encoding)
    assert (reading.cards[0].situation, reading.warnings) == (situation, [])


def test_a_row_in_another_encoding_is_named_and_garbles_nothing():
    with pytest.raises(DeckError, match="UTF-8, but line 4 is not"):
        read_sheet(CLEAN.encode() + "José wins.,proud".encode("cp1252"), "deck.csv")


def test_letters_that_were_spoiled_earlier_are_pointed_out():
    assert remarks(read(CLEAN.replace("ë", "Ã«")).warnings) == [(2, "garbled")]


def test_quoted_cells_are_read_whole():
    reading = read('situation,emotions,clue\n"It rains, hard.","sad, angry","""Oh"", she says."')
    assert cards(reading) == [("It rains, hard.", ["sad", "angry"], '"Oh", she says.', "")]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    reading = read('sep=,\nTitle\n\nsituation,emotions\n"One\r\n""two""",sad\n\nThree,sad')
    assert [(card.row, card.situation) for card in reading.cards] == [
        (4, 'One\n"two"'),
        (6, "Three"),
    ]


@pytest.mark.parametrize("text", ['"Go away!" says Tom.', "'Mine!' says Tom.", "#1 is Tom."])
def test_a_situation_keeps_the_marks_that_it_begins_with(text):
    assert read(f"situation\temotions\n{text} \tsad").cards[0].situation == text


@pytest.mark.parametrize(
    "text",
    [
        "situation,emotions\nIt rains.,sad, mad,scared",
        "situation,emotions,,\nIt rains.,sad,mad,scared",
        "emotions;situation\nsad;mad;scared;It rains.",
        "situation,emotions,clue\nIt rains.,sad,mad,scared,",
    ],
)
def test_emotions_that_spill_out_of_their_cell_are_gathered(text):
    assert cards(read(text)) == [("It rains.", ["sad", "angry", "scared"], "", "")]


@pytest.mark.parametrize(
    ("row", "key"),
    [
        (",sad,,", "no_situation"),
        ("It rains.", "no_emotions"),
        ('"It rains,sad,,', "open_quote"),
        ("It rains,sad,Look,It is wet, and cold", "extra_cells"),
        ("It rains,sad,angry", "stray_emotion"),
        ("It rains, hard,sad,Look", "stray_emotion"),
        ("#NAME?,sad,,", "error_cell"),
        ("x" * 501 + ",sad,,", "too_long"),
    ],
)
def test_a_doubtful_row_is_a_problem_and_the_next_is_still_read(row, key):
    reading = read(f'{CLEAN}{row}\n"Ana wins, at last.",proud,,')
    assert remarks(reading.problems) == [(4, key)]
    assert reading.problems[0].message.startswith("Row 4")
    assert [card.row for card in reading.cards] == [2, 3, 5]


def test_rows_caught_between_stray_quotation_marks_are_pointed_out():
    reading = read('situation,emotions\n"It rains,sad\nAna says hi",happy')
    assert remarks(reading.warnings) == [(2, "swallowed_row")]


def test_a_repeated_column_is_a_problem_only_where_it_differs():
    reading = read("situation,emotions,situation\nOne,sad,One\nTwo,sad,\nThree,sad,Four")
    assert remarks(reading.problems) == [(4, "two_columns")]


def test_a_repeated_situation_is_kept_with_a_warning():
    reading = read(CLEAN + "a dog barks.,happy")
    assert (len(reading.cards), remarks(reading.warnings)) == (3, [(4, "duplicate")])


def test_the_list_of_problems_has_an_end():
    problems = read("situation,emotions\n" + "It rains.,\n" * 500).problems
    assert remarks(problems)[99:] == [(101, "no_emotions"), (102, "more_problems")]


def test_a_deck_may_reach_the_limit_on_cards_but_not_pass_it():
    full = "situation,emotions\n" + "".join(f"Situation {n},sad\n" for n in range(1000))
    assert len(cards(read(full))) == 1000
    with pytest.raises(DeckError, match="limit of 1000"):
        read(full + "One more,sad")


REFUSED = {
    "no cards": ("deck.csv", b""),
    "a row for each card": ("deck.csv", b"situation,emotions\n"),
    "limit of 10 MB": ("deck.csv", b"x" * (10 * 2**20 + 1)),
    "more rows than": ("deck.csv", b"x\n" * 20_001),
    "not a spreadsheet": ("deck.csv", bytes(range(256))),
    "cut short": ("deck.csv", CLEAN.encode("utf-16")[:-1]),
    "damaged": ("deck.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)),
    "is a PDF": ("deck.PDF", b"%PDF-1.7"),
    "is a picture": ("deck.jpg", b"\xff\xd8\xff\xe0"),
    "is a web page": ("deck.html", b"\n<!DOCTYPE html><table>"),
    "is a document": ("deck.rtf", b"{\\rtf1\n\\f0 It rains.\tsad\\\n}"),
    "only a link": ("deck.gsheet", b'{"doc_id": "1"}'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_holds_no_deck_is_refused_with_the_cause(cause):
    name, data = REFUSED[cause]
    with pytest.raises(DeckError, match=f"^{name} .*{cause}"):
        read_sheet(data, name)
