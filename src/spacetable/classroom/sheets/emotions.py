"""A sheet's emotions, with the teacher's choices applied and a tally for the preview."""

from collections.abc import Iterable, Mapping

from spacetable.classroom.limits import LONGEST_EMOTION, MOST_OWN_EMOTIONS
from spacetable.classroom.sheets.cells import read_cell, tidy
from spacetable.classroom.sheets.columns import Layout
from spacetable.classroom.sheets.grid import Sheet
from spacetable.classroom.sheets.lexicon import BUILT_IN
from spacetable.classroom.sheets.model import SheetWord
from spacetable.classroom.sheets.remarks import Report
from spacetable.classroom.sheets.vocabulary import Meaning, Vocabulary
from spacetable.games.emotions.pack import tidy_emotion


class EmotionReader:
    """Reads cells of emotions, and remembers each word that the teacher should confirm."""

    def __init__(
        self,
        own: Iterable[str],
        declared: Iterable[str],
        choices: Mapping[str, str],
        language: str,
        report: Report,
    ) -> None:
        """The deck has its `own` emotions already. Those that the file has `declared` are new."""
        self._report = report
        self._own = {tidy_emotion(emotion) for emotion in own} - {"", *BUILT_IN}
        self._settled = {*BUILT_IN, *self._own}
        self._choices = {_plain(word): _plain(emotion) for word, emotion in choices.items()}
        self._synonyms: dict[str, SheetWord] = {}
        self._new: dict[str, SheetWord] = {}
        self.vocabulary = Vocabulary([*self._own, *declared], language)

    @property
    def synonyms(self) -> list[SheetWord]:
        return list(self._synonyms.values())

    @property
    def new_emotions(self) -> list[SheetWord]:
        return list(self._new.values())

    def read(self, text: str, row: int) -> list[str]:
        """The emotions in `text`. Whatever is in doubt is reported as a problem."""
        meanings = {meaning.word: meaning for meaning in self.vocabulary.read(text)}
        if text and not meanings:
            self._report.problem("not_an_emotion", row, word=text)
        emotions = [self._settle(meaning, row) for meaning in meanings.values()]
        return list(dict.fromkeys(filter(None, emotions)))

    def _settle(self, meaning: Meaning, row: int) -> str:
        word = meaning.word
        if word in self._settled:
            return word
        # A choice about "jealous" covers "jealousy" too.
        emotion = self._choices.get(word) or self._choice_for(meaning.emotion)
        if emotion != word:
            _tally(self._synonyms, word, emotion, row)
        if not emotion:
            self._report.problem(meaning.doubt, row, word=word, candidates=meaning.candidates)
        elif emotion not in self._settled:
            self._admit(emotion, row)
        return emotion

    def _choice_for(self, emotion: str) -> str:
        if not emotion or emotion in self._settled:
            return emotion
        return self._choices.get(emotion) or emotion

    def _admit(self, emotion: str, row: int) -> None:
        if not _is_a_name(emotion):
            self._report.problem("bad_name", row, word=emotion, longest=LONGEST_EMOTION)
        elif emotion not in self._new and len(self._own) + len(self._new) >= MOST_OWN_EMOTIONS:
            self._report.problem("too_many_emotions", row, word=emotion, most=MOST_OWN_EMOTIONS)
        _tally(self._new, emotion, emotion, row)


def declared_faces(sheet: Sheet, layout: Layout) -> dict[str, str]:
    """A deck's own emotions as an export lists them: "upset = worried, left out = lonely"."""
    rows = [row for row in sheet.rows if row.number >= layout.first_row]
    cells = [row.cell(at) for at in layout.columns.get("own_emotions", []) for row in rows]
    entries = (entry.rpartition("=") for cell in cells for entry in read_cell(cell).split(","))
    faces = {tidy_emotion(name): picture.strip() for name, _, picture in entries}
    own = [name for name in faces if _is_a_name(name) and name not in BUILT_IN]
    return {name: faces[name] for name in own[:MOST_OWN_EMOTIONS]}


def _is_a_name(emotion: str) -> bool:
    return 0 < len(emotion) <= LONGEST_EMOTION and emotion.isprintable() and "," not in emotion


def _plain(name: str) -> str:
    return tidy_emotion(tidy(name))


def _tally(words: dict[str, SheetWord], word: str, emotion: str, row: int) -> None:
    rows = words.setdefault(word, SheetWord(word, emotion, [])).rows
    if row not in rows[-1:]:
        rows.append(row)
