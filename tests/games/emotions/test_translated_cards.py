"""The built-in cards in every language, and the language that a pack is spoken in."""

import pytest

import spacetable
from spacetable.classroom.sheets.lexicon import key_of, keys_in, senses
from spacetable.classroom.sheets.wordlists import words_of
from spacetable.games.emotions.pack import scenes
from spacetable.games.emotions.pictured import PICTURED
from tests.support import emotions
from tests.support.feelings import LANGUAGES, entries, forms

PACK = spacetable.load("emotions").content
SHORTEST_STEM = 4
ENDING_LETTERS = 3


def names_of(emotion, language):
    """The screen's words, and in a translation all the synonyms that an import knows."""
    shown = {key_of(word) for word in forms(language, emotion).values()}
    listed = {key for key in keys_in(language) if senses(language)[key] == [emotion]}
    return {max(name.split(), key=len) for name in (shown if language == "en" else shown | listed)}


def giveaways(text, emotion, language):
    names = names_of(emotion, language)
    long = (name for name in names if len(name) >= SHORTEST_STEM)
    stems = tuple(name[: max(SHORTEST_STEM + 1, len(name) - ENDING_LETTERS)] for name in long)
    words = {key_of(word.split("'")[-1]) for word in words_of(text)}
    # Arabic joins "and", "so", "with" and "for" to the next word.
    words |= {key_of(word[1:]) for word in words if word[0] in "وفبل"}
    return sorted(word for word in words if word in names or word.startswith(stems))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_card_names_its_feeling(language):
    texts = entries(language, "cards")
    found = {
        (card.id, field): words
        for card in PACK.cards
        for field in ("situation", "clue")
        for emotion in card.emotions
        if (words := giveaways(texts[f"cards.{card.id}.{field}"], emotion, language))
    }
    assert found == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_emotion_cards_story_names_the_aliens_feeling(language):
    texts = entries(language, "cards")
    for card in PACK.finales:
        assert giveaways(texts[f"finales.{card.id}.text"], card.emotion, language) == []


@pytest.mark.parametrize(
    ("language", "text", "emotion"),
    [
        ("en", "What a surprise!", "surprised"),
        ("es", "El perro la asusta.", "scared"),
        ("es", "Las niñas están ENOJADAS.", "angry"),
        ("fr", "C'est dégoûtant.", "disgusted"),
        ("de", "Sie hat Angst.", "scared"),
        ("ar", "هي وحيدة وحَزينة.", "sad"),
    ],
)
def test_a_feeling_is_found_in_any_form(language, text, emotion):
    assert giveaways(text, emotion, language)


def test_each_drawing_has_its_child():
    assert sorted(PICTURED) == sorted(scenes())


@pytest.mark.parametrize(
    ("edits", "named", "spoken"),
    [
        ({}, "", ""),
        ({}, "es", "es"),
        ({"clue": "Look again."}, "", "en"),
        ({"voice": "v" + "0" * 31}, "", "en"),
        ({"situation": "La torre se cae."}, "es", "es"),
    ],
)
def test_own_words_are_english_unless_the_pack_says_otherwise(edits, named, spoken):
    cards = [card | edits for card in emotions.pack()["cards"]]
    game = spacetable.load("emotions", content=emotions.pack(cards=cards, language=named))
    assert game.new_state().view(None).language == spoken
