"""A grown-up's deck, and the content pack that it becomes."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from spacetable.classroom import limits
from spacetable.classroom.storage import DocumentId
from spacetable.classroom.words import say
from spacetable.engine import SetupError
from spacetable.engine.content import PackText, read_pack
from spacetable.engine.languages import Language
from spacetable.games.emotions.game import EmotionsGame
from spacetable.games.emotions.materials import FEWEST_EMOTIONS
from spacetable.games.emotions.pack import (
    PHOTO,
    Emotion,
    EmotionCard,
    EmotionsPack,
    Pictured,
    Route,
    SituationCard,
)
from spacetable.games.emotions.pictured import PICTURED

BUILT_IN = "built-in"

DeckId: TypeAlias = DocumentId


class DeckCard(SituationCard, frozen=True, kw_only=True, omit_defaults=False):
    # `check_deck` holds these to their limits, in words for people.
    situation: str
    clue: str = ""
    why: str = ""
    hidden: bool = False


class DeckEmotion(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    picture: str


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    """A storage format: a field may be added with a default, and none may change meaning."""

    name: Annotated[str, Meta(min_length=1)]
    cards: tuple[DeckCard, ...]
    emotions: tuple[DeckEmotion, ...] = ()
    """Its own, besides the built-in eight."""
    language: Language = ""
    """Without one, its own words are English, and built-in ones are in each screen's language."""

    def hidden(self) -> list[str]:
        return [card.id for card in self.cards if card.hidden]

    def media(self) -> set[str]:
        """The ids of its photos and recordings."""
        pictures = [card.picture for card in self.cards] + [one.picture for one in self.emotions]
        photos = {picture.removeprefix(PHOTO) for picture in pictures if picture.startswith(PHOTO)}
        return photos | {card.voice for card in self.cards if card.voice}

    def with_media(self, new_ids: Mapping[str, str]) -> "Deck":
        pictures = {PHOTO + old: PHOTO + new for old, new in new_ids.items()}
        cards = (
            replace(
                card,
                picture=pictures.get(card.picture, card.picture),
                voice=new_ids.get(card.voice, card.voice),
            )
            for card in self.cards
        )
        emotions = (
            replace(own, picture=pictures.get(own.picture, own.picture)) for own in self.emotions
        )
        return replace(self, cards=tuple(cards), emotions=tuple(emotions))


class BoxParts(Struct, frozen=True):
    """What is printed besides a deck."""

    route: Route
    finales: tuple[EmotionCard, ...]
    pictured: dict[str, Pictured]
    """The child in each built-in drawing."""


def box_parts() -> BoxParts:
    return BoxParts(built_in_pack().route, built_in_pack().finales, dict(PICTURED))


@cache
def built_in_pack() -> EmotionsPack:
    return EmotionsGame().content


def built_in_deck(hidden: Sequence[str] = ()) -> Deck:
    cards = (
        DeckCard(**msgspec.structs.asdict(card), hidden=card.id in hidden)
        for card in built_in_pack().cards
    )
    return Deck(say("built_in").message, tuple(cards))


def check_deck(deck: Deck) -> None:
    """Raise `OverLimit` or `ContentError` unless every card, hidden or not, could be played."""
    _check_limits(deck)
    pack = _pack(deck, deck.cards or built_in_deck().cards)
    read_pack(EmotionsGame.id, EmotionsPack, as_pack_text(pack, deck.name))


def _check_limits(deck: Deck) -> None:
    def require(key: str, count: int, most: int, **params: str) -> None:
        if count > most:
            raise limits.OverLimit(limits.say(key, count=count, most=most, **params))

    require("deck_name_too_long", len(deck.name), limits.LONGEST_DECK_NAME)
    require("too_many_cards", len(deck.cards), limits.MOST_CARDS)
    require("too_many_emotions", len(deck.emotions), limits.MOST_OWN_EMOTIONS)
    for own in deck.emotions:
        require("emotion_too_long", len(own.name), limits.LONGEST_EMOTION, name=own.name)
    for card in deck.cards:
        longest = max(map(len, (card.situation, card.clue, card.why)))
        require("text_too_long", longest, limits.LONGEST_TEXT, situation=card.situation)


def playable_pack(deck: Deck, *, keeps_levels: bool) -> EmotionsPack:
    """The pack of the cards that are not hidden.

    Unless it `keeps_levels`, what is in play by default is the emotions on its cards.
    """
    showing = [card for card in deck.cards if not card.hidden]
    if not showing:
        raise SetupError(say("no_cards_showing"))
    pack = _pack(deck, showing)
    return pack if keeps_levels else replace(pack, emotions=_levelled_by_use(pack))


def _levelled_by_use(pack: EmotionsPack) -> tuple[Emotion, ...]:
    on_cards = {name for card in pack.cards for name in card.emotions}
    used_first = sorted(pack.emotions, key=lambda emotion: emotion.name not in on_cards)
    usual = used_first[: max(FEWEST_EMOTIONS, len(on_cards))]
    return tuple(replace(one, level=1 if one in usual else 3) for one in pack.emotions)


def _pack(deck: Deck, cards: Sequence[DeckCard]) -> EmotionsPack:
    built_in = built_in_pack()
    own_emotions = (Emotion(name=own.name, picture=own.picture) for own in deck.emotions)
    # An emotion of the deck's own has no scene on Earth, so its card shows its picture.
    own_finales = (
        EmotionCard(id=f"own-{number}", emotion=own.name)
        for number, own in enumerate(deck.emotions)
    )
    fields = SituationCard.__struct_fields__
    return replace(
        built_in,
        emotions=(*built_in.emotions, *own_emotions),
        cards=tuple(SituationCard(**{name: getattr(c, name) for name in fields}) for c in cards),
        finales=(*built_in.finales, *own_finales),
        language=deck.language,
    )


def as_pack_text(pack: EmotionsPack, source: str = "content") -> PackText:
    return PackText(msgspec.json.encode(pack).decode(), source)
