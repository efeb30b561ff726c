"""Every language's words for feelings, and what each stands for."""

from collections.abc import Iterator
from functools import cache

import msgspec

from spacetable.classroom.sheets.wordlists import folded, load_words, without_prefixes
from spacetable.engine.languages import SOURCE_LANGUAGE


class _Words(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    synonyms: dict[str, list[str]]
    built_in: list[str] = []
    distinct: list[str] = []
    ambiguous: dict[str, list[str]] = {}
    padding: list[str] = []
    negations: list[str] = []
    placeholders: list[str] = []
    conjunctions: list[str] = []
    attached_conjunctions: list[str] = []
    articles: list[str] = []
    endings: list[str] = []


_LANGUAGES = load_words("emotions", _Words)


def _of_all(field: str) -> frozenset[str]:
    return frozenset(folded(word) for one in _LANGUAGES.values() for word in getattr(one, field))


BUILT_IN = _LANGUAGES[SOURCE_LANGUAGE].built_in
PADDING = _of_all("padding")
NEGATIONS = _of_all("negations")
PLACEHOLDERS = _of_all("placeholders")
CONJUNCTIONS = _of_all("conjunctions")
ATTACHED_CONJUNCTIONS = _of_all("attached_conjunctions")
ENDINGS = _of_all("endings")
_ARTICLES = _of_all("articles")


def key_of(term: str) -> str:
    """The form in which a term is looked up."""
    words = folded(term).replace("-", " ").split()
    return " ".join(without_prefixes(word, _ARTICLES) for word in words)


def _entries(words: _Words) -> Iterator[tuple[str, list[str]]]:
    yield from ((word, [word]) for word in (*words.built_in, *words.distinct))
    for emotion, synonyms in words.synonyms.items():
        yield from ((word, [emotion]) for word in synonyms)
    yield from words.ambiguous.items()


_SENSES = {
    language: {key_of(word): emotions for word, emotions in _entries(words)}
    for language, words in _LANGUAGES.items()
}


@cache
def senses(language: str) -> dict[str, list[str]]:
    """By key, the emotions that a word may mean. `language` has the first say, and then English."""
    tables = [_SENSES.get(language, {}), *_SENSES.values()]
    return {key: emotions for table in reversed(tables) for key, emotions in table.items()}


def keys_in(language: str) -> list[str]:
    return list(_SENSES.get(language, ()))


def languages_of_word(term: str) -> set[str]:
    key = key_of(term)
    return {language for language, table in _SENSES.items() if key in table}


def written_emotion(emotion: str, language: str) -> str:
    """A built-in emotion's usual word. Any other is a deck's own, and stays as it is."""
    if emotion not in BUILT_IN or language == SOURCE_LANGUAGE or language not in _LANGUAGES:
        return emotion
    return _LANGUAGES[language].synonyms.get(emotion, [emotion])[0]
