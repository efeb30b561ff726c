"""Which language a sheet is in, by its headings and its words for feelings."""

from collections import Counter

from spacetable.classroom.sheets.cells import read_cell
from spacetable.classroom.sheets.columns import SAMPLE_ROWS, Layout
from spacetable.classroom.sheets.grid import Sheet
from spacetable.classroom.sheets.headings import languages_of_heading
from spacetable.classroom.sheets.lexicon import languages_of_word
from spacetable.classroom.sheets.vocabulary import Vocabulary
from spacetable.engine.languages import SOURCE_LANGUAGE


def likeliest_languages(sheet: Sheet, layout: Layout, vocabulary: Vocabulary) -> list[str]:
    """Those that have the most of its words, with English first if it is among them."""
    headings = (layout.heading(at) for columns in layout.columns.values() for at in columns)
    rows = [row for row in sheet.rows[:SAMPLE_ROWS] if row.number >= layout.first_row]
    cells = {row.cell(at) for at in layout.columns.get("emotions", []) for row in rows}
    feelings = (read_cell(cell) for cell in cells if vocabulary.knows_some(cell))
    words = {meaning.word for text in feelings for meaning in vocabulary.read(text)}
    votes: Counter[str] = Counter()
    for languages in (*map(languages_of_heading, headings), *map(languages_of_word, words)):
        votes.update(languages)
    likeliest = (language for language, count in votes.items() if count == max(votes.values()))
    return sorted(likeliest, key=lambda language: (language != SOURCE_LANGUAGE, language))
