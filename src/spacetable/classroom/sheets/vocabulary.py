"""The words in a cell of emotions, and what each of them means."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

import msgspec

from spacetable.classroom.limits import LONGEST_EMOTION
from spacetable.classroom.sheets.cells import read_cell
from spacetable.classroom.sheets.lexicon import (
    ATTACHED_CONJUNCTIONS,
    BUILT_IN,
    CONJUNCTIONS,
    ENDINGS,
    NEGATIONS,
    PADDING,
    PLACEHOLDERS,
    key_of,
    keys_in,
    senses,
)
from spacetable.classroom.sheets.wordlists import folded, words_of
from spacetable.engine.languages import SOURCE_LANGUAGE

_SEPARATOR = (
    rf"(?<=\w)[(/·.](?:{'|'.join(sorted(ENDINGS))})(?![\w'])"  # As in "fâché(e)".
    r"|[\u060c\u061b,;/\\|&+\n\t.:()\[\]•·●▪◦、。\uff0c\uff1b\u2013\u2014]"
    r"|(?<!\w)-"  # A dash or a bullet, but not the hyphen in "self-conscious".
    r"|(?<![\w-])(?:and|or)(?![\w-])"
)
_MOST_WORDS_IN_A_NAME = 3
_LONGEST_LIST = 120
_LIKENESS_TO_BUILT_IN = 0.8
_LIKENESS_TO_OTHERS = 0.88


class Meaning(msgspec.Struct, frozen=True):
    """What a word is read as. If `emotion` is empty, `doubt` is the key of the reason."""

    word: str
    emotion: str = ""
    doubt: str = ""
    candidates: list[str] = []


class Vocabulary:
    """The listed words, and a deck's `own` emotions, which are never split or mapped."""

    def __init__(self, own: Iterable[str] = (), language: str = SOURCE_LANGUAGE) -> None:
        """`language` settles a word that several have, as French and English have "content"."""
        self._own = frozenset(own)
        self._senses = senses(language)
        self._likely = {*keys_in(SOURCE_LANGUAGE), *keys_in(language), *self._own}
        whole = "|".join(map(re.escape, sorted({*self._own, "n/a"}, key=len, reverse=True)))
        self._part = re.compile(
            rf" *(?:({whole})\s*?(?={_SEPARATOR}|$)|{_SEPARATOR}|((?:(?!{_SEPARATOR}).)+))"
        )

    def read(self, text: str) -> list[Meaning]:
        return [self._meaning(term) for term in self._terms(text)]

    def knows(self, cell: str) -> bool:
        """Whether a cell holds a few feelings and nothing else."""
        terms = list(self._terms(read_cell(cell))) if len(cell) <= _LONGEST_LIST else []
        return bool(terms) and all(map(self._is_known, terms))

    def knows_some(self, cell: str) -> bool:
        """As `knows`, but single unknown words may be listed too, as in "wobbly;sad"."""
        if cell.startswith(" ") or len(cell) > _LONGEST_LIST:
            return self.knows(cell)  # After a comma, it may be the end of a sentence.
        terms = set(self._terms(read_cell(cell)))
        unknown = {term for term in terms if not self._is_known(term)}
        return unknown != terms and all(" " not in term for term in unknown)

    def _is_known(self, term: str) -> bool:
        return term in self._own or key_of(term) in self._senses

    def _terms(self, text: str) -> Iterator[str]:
        for whole, part in self._part.findall(text.lower()):
            if whole:
                yield whole
            elif words := words_of(part):
                yield from self._joined_terms(words)
            else:
                yield from (face for face in part if face in self._senses)

    def _joined_terms(self, words: list[str]) -> list[str]:
        """An "and" parts words only beside a known one, for "e" or "u" may be another word too."""
        parts: list[list[str]] = [[]]
        for phrase in self._phrases(words):
            joined = self._after_conjunction(phrase)
            if joined is None:
                parts[-1] += phrase.split()
            else:
                parts.append(joined.split())
        terms = [term for part in parts for term in self._terms_among(part)]
        is_list = len(parts) == 1 or any(map(self._is_known, terms))
        return terms if is_list else self._terms_among(words)

    def _after_conjunction(self, phrase: str) -> str | None:
        """What follows the conjunction that `phrase` is, or begins with."""
        if self._is_known(phrase):
            return None
        if folded(phrase) in CONJUNCTIONS:
            return ""
        for conjunction in ATTACHED_CONJUNCTIONS:
            rest = folded(phrase).removeprefix(conjunction)
            if rest != folded(phrase) and (self._is_known(rest) or rest in PADDING):
                return rest
        return None

    def _terms_among(self, words: list[str]) -> list[str]:
        """Several feelings if all the words are known ones, and otherwise one name."""
        phrases = list(self._phrases(words))
        while phrases and self._is_padding(phrases[0]):
            del phrases[0]
        name = " ".join(phrases)
        spaced = name.replace("-", " ")
        # "Self-conscious" is the name of an emotion, and keeps its hyphen.
        if name in self._own or self._senses.get(spaced) == [spaced]:
            return [name]
        unhyphenated = self._phrases(name.replace("-", " ").split())
        terms = [phrase for phrase in unhyphenated if not self._is_padding(phrase)]
        return terms if all(map(self._is_known, terms)) else [name]

    def _phrases(self, words: list[str]) -> Iterator[str]:
        """The words, with those that belong together, such as "left out", joined."""
        while words:
            starts = (" ".join(words[:count]) for count in range(_MOST_WORDS_IN_A_NAME, 1, -1))
            listed = (
                start for start in starts if self._is_known(start) or folded(start) in PADDING
            )
            phrase = next(listed, words[0])
            yield phrase
            words = words[len(phrase.split()) :]

    def _is_padding(self, phrase: str) -> bool:
        return folded(phrase) in PADDING and phrase not in self._own

    def _meaning(self, term: str) -> Meaning:
        if term in self._own:
            return Meaning(term, term)
        emotions = self._senses.get(key_of(term), [])
        if len(emotions) > 1:
            return Meaning(term, doubt="ambiguous_word", candidates=emotions)
        if emotions:
            return Meaning(term, term if emotions == [term.replace("-", " ")] else emotions[0])
        return self._unlisted_meaning(term)

    def _unlisted_meaning(self, term: str) -> Meaning:
        words = term.replace("-", " ").split()
        if any(folded(word) in NEGATIONS or word.endswith("n't") for word in words):
            return Meaning(term, doubt="negated_word")
        is_too_long = len(words) > _MOST_WORDS_IN_A_NAME or len(term) > LONGEST_EMOTION
        if is_too_long or folded(term) in PLACEHOLDERS or re.fullmatch("[a-z]", term):
            return Meaning(term, doubt="not_an_emotion")
        near = [match for word in words for match in self._near(word)]
        meant = (emotion for match in near for emotion in self._senses.get(match, [match]))
        if candidates := list(dict.fromkeys(meant)):
            return Meaning(term, doubt="near_miss", candidates=candidates)
        if len(term.split()) == _MOST_WORDS_IN_A_NAME:  # Such as "boos en bang".
            return Meaning(term, doubt="several_words")
        return Meaning(term, term)

    def _near(self, word: str) -> list[str]:
        """The known word that this may be a slip for, if there is one."""
        return (
            get_close_matches(word, BUILT_IN, 1, _LIKENESS_TO_BUILT_IN)
            or [emotion for emotion in BUILT_IN if sorted(emotion) == sorted(word)]
            or get_close_matches(key_of(word), self._likely, 1, _LIKENESS_TO_OTHERS)
        )
