"""The words in a cell of emotions, and what each of them means."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

import msgspec

from spacetable.classroom.limits import LONGEST_EMOTION
from spacetable.classroom.sheets.cells import read_cell
from spacetable.classroom.sheets.wordlists import load_words, words_of


class _Words(msgspec.Struct, frozen=True):
    built_in: list[str]
    distinct: list[str]
    padding: frozenset[str]
    negations: frozenset[str]
    placeholders: frozenset[str]
    synonyms: dict[str, list[str]]
    ambiguous: dict[str, list[str]]


_WORDS = load_words("emotions", _Words)
BUILT_IN = _WORDS.built_in
_SYNONYMS = {word: emotion for emotion, words in _WORDS.synonyms.items() for word in words}
_LISTED = frozenset([*BUILT_IN, *_WORDS.distinct, *_SYNONYMS, *_WORDS.ambiguous])

_SEPARATOR = (
    r"[,;/\\|&+\n\t.:()\[\]•·●▪◦、。\uff0c\uff1b\u2013\u2014]"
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

    def __init__(self, own: Iterable[str] = ()) -> None:
        self._own = frozenset(own)
        self._known = _LISTED | self._own
        whole = "|".join(map(re.escape, sorted({*self._own, "n/a"}, key=len, reverse=True)))
        self._part = re.compile(
            rf" *(?:({whole})\s*?(?={_SEPARATOR}|$)|{_SEPARATOR}|((?:(?!{_SEPARATOR}).)+))"
        )

    def read(self, text: str) -> list[Meaning]:
        return [self._meaning(term) for term in self._terms(text)]

    def knows(self, cell: str) -> bool:
        """Whether a cell holds a few feelings and nothing else."""
        terms = list(self._terms(read_cell(cell))) if len(cell) <= _LONGEST_LIST else []
        return bool(terms) and self._known.issuperset(terms)

    def knows_some(self, cell: str) -> bool:
        """As `knows`, but single unknown words may be listed too, as in "wobbly;sad"."""
        if cell.startswith(" ") or len(cell) > _LONGEST_LIST:
            return self.knows(cell)  # After a comma, it may be the end of a sentence.
        terms = set(self._terms(read_cell(cell)))
        return bool(terms & self._known) and all(" " not in term for term in terms - self._known)

    def _terms(self, text: str) -> Iterator[str]:
        for whole, part in self._part.findall(text.lower()):
            if whole:
                yield whole
            elif words := words_of(part):
                yield from self._terms_among(words)
            else:
                yield from (face for face in part if face in _SYNONYMS)

    def _terms_among(self, words: list[str]) -> list[str]:
        """Several feelings if all the words are known ones, and otherwise one name."""
        phrases = list(self._phrases(words))
        while phrases and self._is_padding(phrases[0]):
            del phrases[0]
        name = " ".join(phrases)
        if name in self._known or name.replace("-", " ") in _WORDS.distinct:
            return [name]
        unhyphenated = self._phrases(name.replace("-", " ").split())
        terms = [phrase for phrase in unhyphenated if not self._is_padding(phrase)]
        return terms if self._known.issuperset(terms) else [name]

    def _phrases(self, words: list[str]) -> Iterator[str]:
        """The words, with those that belong together, such as "left out", joined."""
        while words:
            starts = (" ".join(words[:count]) for count in range(_MOST_WORDS_IN_A_NAME, 1, -1))
            listed = (start for start in starts if start in self._known or start in _WORDS.padding)
            phrase = next(listed, words[0])
            yield phrase
            words = words[len(phrase.split()) :]

    def _is_padding(self, phrase: str) -> bool:
        return phrase in _WORDS.padding and phrase not in self._own

    def _meaning(self, term: str) -> Meaning:
        if term in self._own:
            return Meaning(term, term)
        if term in _WORDS.ambiguous:
            return Meaning(term, doubt="ambiguous_word", candidates=_WORDS.ambiguous[term])
        if term.replace("-", " ") in _LISTED:
            return Meaning(term, _SYNONYMS.get(term, term))
        return self._unlisted_meaning(term)

    def _unlisted_meaning(self, term: str) -> Meaning:
        words = term.replace("-", " ").split()
        if any(word in _WORDS.negations or word.endswith("n't") for word in words):
            return Meaning(term, doubt="negated_word")
        is_too_long = len(words) > _MOST_WORDS_IN_A_NAME or len(term) > LONGEST_EMOTION
        if is_too_long or term in _WORDS.placeholders or re.fullmatch("[a-z]", term):
            return Meaning(term, doubt="not_an_emotion")
        near = [match for word in words for match in self._near(word)]
        if candidates := list(dict.fromkeys(_SYNONYMS.get(match, match) for match in near)):
            return Meaning(term, doubt="near_miss", candidates=candidates)
        if len(term.split()) == _MOST_WORDS_IN_A_NAME:  # Such as "triste y enfadado".
            return Meaning(term, doubt="several_words")
        return Meaning(term, term)

    def _near(self, word: str) -> list[str]:
        """The known word that this may be a slip for, if there is one."""
        return (
            get_close_matches(word, BUILT_IN, 1, _LIKENESS_TO_BUILT_IN)
            or [emotion for emotion in BUILT_IN if sorted(emotion) == sorted(word)]
            or get_close_matches(word, self._known, 1, _LIKENESS_TO_OTHERS)
        )
