import re
from collections import Counter
from pathlib import Path

import pytest

import spacetable
from spacetable import ContentError
from spacetable.games.emotions.stages import Result
from tests.support.emotions import asked, pack

PACK = spacetable.load("emotions").content
ROOT = Path(__file__).parents[3]
FEELING_WORDS = re.compile(
    r"\b(happ[yi]|sad|ang[er]|cross\b|mad\b|scar[ey]|afraid|fright|surpris|disgust|proud|pride|embarrass)",
    re.IGNORECASE,
)


def test_the_deck_has_80_situations_and_8_emotion_cards_each_with_its_own_picture():
    assert len({card.picture for card in PACK.cards}) == len(PACK.cards) == 80
    assert sorted(card.emotion for card in PACK.finales) == sorted(e.name for e in PACK.emotions)
    assert len(PACK.finales) == 8


def test_each_emotion_has_at_least_8_cards_and_at_least_20_cards_have_several():
    firsts = Counter(card.emotions[0] for card in PACK.cards)
    assert min(firsts[emotion.name] for emotion in PACK.emotions) >= 8
    assert sum(len(card.emotions) > 1 for card in PACK.cards) >= 20


@pytest.mark.parametrize("card", PACK.cards, ids=lambda card: card.id)
def test_a_card_is_short_has_a_clue_and_a_reason_and_never_names_the_feeling(card):
    assert len(re.findall(r"[.!?]+(?:\s|$|\")", card.situation)) <= 2
    assert card.clue
    assert card.why
    assert not FEELING_WORDS.search(f"{card.id} {card.situation} {card.clue}")


@pytest.mark.parametrize(
    ("card", "likeliest"),
    [
        ("big-puzzle", "proud"),
        ("tidy-room", "proud"),
        ("big-fish", "surprised"),
        ("magic-rabbit", "surprised"),
        ("dog-lick", "disgusted"),
    ],
)
def test_a_card_that_a_child_may_enjoy_accepts_happy_and_its_clue_shows_the_likeliest(
    card, likeliest
):
    clue = asked(card, level=3).play("clue").state.view(0).card.clue
    assert clue.face == likeliest
    assert "happy" not in clue.menu
    for level in (1, 2, 3):
        assert asked(card, level=level).play("answer happy").state.result is Result.ALONE


def test_the_word_wrong_is_in_nothing_that_the_game_says():
    folders = ["src/spacetable/games/emotions", "src/spacetable/classroom", "web/src/pages"]
    folders += ["web/src/games/emotions", "web/src/games/shared", "web/src/kit"]
    files = [file for folder in folders for file in (ROOT / folder).rglob("en.json")]
    files += [ROOT / "docs/rules/emotions.md", *(ROOT / folders[0]).rglob("*.toml")]
    assert len(files) >= 8
    assert [file for file in files if "wrong" in file.read_text("utf-8").lower()] == []


def route(**fields):
    return pack(route={**pack()["route"], **fields})


def card(**fields):
    return pack(cards=[{"id": "mine", "situation": "A nap.", "emotions": ["sad"], **fields}])


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (route(green=[5]), "route.green[0]: special square 5 would lead to special square 8"),
        (route(green=[7]), "special square 7 would lead to special square 8"),
        (route(green=[3, 6]), "special square 3 would lead to special square 6"),
        (route(green=[19]), "special square 19 would lead to special square 22"),
        (route(black_holes=[{"square": 22, "back_to": 17}]), "22 would lead to special square 17"),
        (route(black_holes=[{"square": 22, "back_to": 24}]), "must send a ship back"),
        (route(stops=[3]), "route.stops[0]: square 3 is special already"),
        (route(stops=[30]), "square 30 is not before Earth"),
        (card(emotions=["peckish"]), '"mine": cards[0].emotions[0]: there is no emotion'),
        (card(emotions=[]), '"mine": Expected `array` of length >= 1'),
        (card(situation=" "), '"mine": cards[0].situation: this cannot be blank'),
        (card(picture="../secret"), '"mine": cards[0].picture: there is no picture'),
        (card(picture="photo:../../x"), "there is no picture"),
        (pack(finales=pack()["finales"][1:]), '"scared": emotions[3]: this emotion has no card'),
    ],
)
def test_a_faulty_pack_is_refused_with_its_entry_and_field(content, named):
    with pytest.raises(ContentError) as refusal:
        spacetable.load("emotions", content=content)
    assert named in str(refusal.value)
