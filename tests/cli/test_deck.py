import json
import subprocess

import pytest

from tests.support.server import SPACETABLE
from tests.support.sheets import CARDS, SAVED_BY

DECK = "situation,emotions\nIt rains.,upset\nZoë wins.,glad and calm\n"


@pytest.fixture
def check(tmp_path):
    (tmp_path / "deck.csv").write_text(DECK, encoding="utf-8")

    def check(*arguments):
        command = [*SPACETABLE, "deck", "check", *arguments]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=120)

    return check


def test_json_has_the_cards_and_the_words_to_confirm(check):
    result = check("deck.csv", "--json", "--emotion", "upset=sad")
    assert json.loads(result.stdout) == {
        "cards": [
            {"situation": "It rains.", "emotions": ["sad"], "clue": "", "why": ""},
            {"situation": "Zoë wins.", "emotions": ["happy", "calm"], "clue": "", "why": ""},
        ],
        "synonyms": [
            {"word": "upset", "emotion": "sad", "rows": [2]},
            {"word": "glad", "emotion": "happy", "rows": [3]},
        ],
        "new_emotions": [{"word": "calm", "emotion": "calm", "rows": [3]}],
        "warnings": [],
    }


def test_the_preview_is_put_into_words(check):
    assert check("deck.csv", "--emotion", "upset=upset").stdout.splitlines() == [
        "Cards in deck.csv: 2.",
        '"glad" is read as happy (rows: 3).',
        '"upset" is a new emotion (rows: 2).',
        '"calm" is a new emotion (rows: 3).',
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["deck.csv", "--json"], 'Row 2: "upset" could be any of: sad, angry.'),
        (["deck.csv", "--emotion", "upset"], "spacetable: A choice is written WORD=EMOTION"),
        (["deck.csv", "--encoding", "rot13"], "spacetable: The encoding must be one of"),
        (["missing.csv"], "spacetable: missing.csv cannot be read"),
    ],
)
def test_bad_input_gives_a_message_and_no_cards(check, arguments, message):
    result = check(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(message)


def test_a_flashcard_export_is_read_with_no_markup(check, tmp_path):
    (tmp_path / "notes.txt").write_text(SAVED_BY["Anki"], encoding="utf-8", newline="")
    cards = json.loads(check("notes.txt", "--json").stdout or "{}").get("cards", [])
    assert [(card["situation"], card["emotions"]) for card in cards] == CARDS


def test_an_encoding_can_be_named(check, tmp_path):
    (tmp_path / "dos.csv").write_text("Jürgen hört die Tür.;scared", encoding="cp850")
    (card,) = json.loads(check("dos.csv", "--json", "--encoding", "cp850").stdout)["cards"]
    assert card["situation"] == "Jürgen hört die Tür."
