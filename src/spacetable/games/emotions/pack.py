"""The route, emotions and cards as content, and what makes them playable."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from spacetable.engine import Catalogue, Pack, PackFault
from spacetable.engine.content import CARD_ID, built_in_file
from spacetable.engine.languages import SOURCE_LANGUAGE, Language

say = Catalogue("spacetable.games.emotions").say

MOST_CARDS = 1000
MOST_EMOTIONS = 32
LONGEST_TEXT = 500
LONGEST_EMOTION = 30
PHOTO = "photo:"
"""A picture is a built-in one's name, or this and the id of a grown-up's photo."""
PHOTO_ID = "[0-9a-f]{32}"
RECORDING = "v"
"""A recording's id begins with this, as no photo's does."""
RECORDING_ID = f"{RECORDING}[0-9a-f]{{31}}"
MORE_FACES = (
    *("calm", "tired", "excited", "worried", "jealous", "lonely"),
    *("confused", "loved", "bored", "shy", "plain"),
)

Text: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Square: TypeAlias = Annotated[int, Meta(ge=1)]
Level: TypeAlias = Literal[1, 2, 3]
Pictured: TypeAlias = Literal["girl", "boy", "other"]
CardId: TypeAlias = Annotated[
    str,
    Meta(
        description="Small letters, digits and hyphens. No other card of its deck has it.",
        extra_json_schema={"pattern": f"^{CARD_ID.pattern}$"},
    ),
]
Scene: TypeAlias = Annotated[
    str, Meta(description="The picture of a built-in card of this deck, by name, or none.")
]

_PHOTO = re.compile(PHOTO + PHOTO_ID)


class _Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class BlackHole(_Entry, frozen=True):
    square: Annotated[Square, Meta(description="The square that it is on.")]
    back_to: Annotated[int, Meta(ge=0, description="The earlier square to which it sends a ship.")]


class Route(_Entry, frozen=True, omit_defaults=False):
    # Above this length, a phone's squares are too small. With these few holes, a die can pass all.
    earth: Annotated[
        int, Meta(ge=2, le=40, description="The square that Earth is on. Ships start on 0.")
    ]
    green: Annotated[
        tuple[Square, ...],
        Meta(max_length=40, description="The squares from which a ship flies on."),
    ] = ()
    green_flies: Annotated[
        int, Meta(ge=1, le=9, description="How many squares a green one adds.")
    ] = 3
    stops: Annotated[
        tuple[Square, ...],
        Meta(max_length=40, description="The squares at which every ship must stop."),
    ] = ()
    black_holes: Annotated[
        tuple[BlackHole, ...], Meta(max_length=3, description="The squares that send a ship back.")
    ] = ()


SHORT_ROUTE = Route(earth=15, green=(2,), stops=(7,), black_holes=(BlackHole(11, back_to=9),))
"""For a pack that has none of its own."""


class Emotion(_Entry, frozen=True, kw_only=True):
    name: Annotated[
        str,
        Meta(
            min_length=1,
            max_length=LONGEST_EMOTION,
            description="In small letters, with no comma. Cards refer to it by this.",
        ),
    ]
    picture: Annotated[str, Meta(description="The name of a built-in face, such as happy.")] = (
        "plain"
    )
    level: Annotated[Level, Meta(description="The lowest level at which it is in play.")] = 1


class SituationCard(_Entry, frozen=True, kw_only=True):
    id: CardId
    situation: Annotated[Text, Meta(description="What happens to the child on the card.")]
    emotions: Annotated[
        tuple[str, ...],
        Meta(
            min_length=1,
            max_length=MOST_EMOTIONS,
            description="The names of the emotions that are good answers.",
        ),
    ]
    clue: Annotated[Text, Meta(description="What a child who is unsure is told.")] = ""
    why: Annotated[Text, Meta(description="The reason for the feeling, on the back.")] = ""
    picture: Scene = ""
    voice: Annotated[
        str,
        Meta(
            pattern=rf"^({RECORDING_ID})?$(?!\n)",
            description="The id of a grown-up's recording of the situation.",
        ),
    ] = ""
    child: Annotated[
        Literal["", Pictured],
        Meta(
            description="Whom the words for feelings agree with. By default, the drawing's child."
        ),
    ] = ""

    @property
    def has_own_words(self) -> bool:
        """Written or recorded. Otherwise a screen can show the card in any of its languages."""
        return bool(self.voice) or not _built_in_words() >= {self.situation, self.clue, self.why}


class EmotionCard(_Entry, frozen=True, kw_only=True):
    id: CardId
    emotion: Annotated[str, Meta(description="The name of the emotion that the alien feels.")]
    text: Annotated[Text, Meta(description="What happens to the alien on Earth.")] = ""
    picture: Scene = ""

    @property
    def has_own_words(self) -> bool:
        return self.text not in _built_in_words()


class EmotionsPack(Pack, frozen=True):
    route: Annotated[Route, Meta(description="The squares from the start to Earth.")]
    emotions: Annotated[
        tuple[Emotion, ...],
        Meta(
            min_length=2,
            max_length=MOST_EMOTIONS,
            description="The emotions to choose from. Each needs a finale.",
        ),
    ]
    cards: Annotated[
        tuple[SituationCard, ...],
        Meta(
            min_length=1,
            max_length=MOST_CARDS,
            description="The Situation cards. One is drawn after each move.",
        ),
    ]
    finales: Annotated[
        tuple[EmotionCard, ...],
        Meta(max_length=MOST_CARDS, description="The Emotion cards. One is turned over at Earth."),
    ]
    short_route: Annotated[Route, Meta(description="The route of a short game.")] = SHORT_ROUTE
    language: Language = ""

    def spoken_language(self) -> str:
        """None if it has only built-in words and names no language, so that each screen chooses."""
        cards: list[SituationCard | EmotionCard] = [*self.cards, *self.finales]
        return self.language or (SOURCE_LANGUAGE if any(c.has_own_words for c in cards) else "")

    def check(self) -> None:
        _check_route("route", self.route)
        _check_route("short_route", self.short_route)
        self._check_emotions()
        _check_cards("cards", self.cards)
        _check_cards("finales", self.finales)
        for index, card in enumerate(self.cards):
            if not card.situation.strip():
                raise PackFault(f"cards[{index}].situation", say("blank"))
            for place, emotion in enumerate(card.emotions):
                self._require_emotion(f"cards[{index}].emotions[{place}]", emotion)
                if emotion in card.emotions[:place]:
                    raise PackFault(f"cards[{index}].emotions[{place}]", say("twice"))
        for index, finale in enumerate(self.finales):
            self._require_emotion(f"finales[{index}].emotion", finale.emotion)

    def _check_emotions(self) -> None:
        for index, emotion in enumerate(self.emotions):
            field, name = f"emotions[{index}]", emotion.name
            if name != tidy_emotion(name) or not name.isprintable() or "," in name:
                raise PackFault(f"{field}.name", say("bad_emotion"))
            if any(other.name == name for other in self.emotions[:index]):
                raise PackFault(f"{field}.name", say("twice"))
            if all(finale.emotion != name for finale in self.finales):
                raise PackFault(field, say("no_finale"))
            _require_picture(f"{field}.picture", emotion.picture, faces())

    def _require_emotion(self, field: str, name: str) -> None:
        choices = [emotion.name for emotion in self.emotions]
        if name not in choices:
            raise PackFault(field, say("unknown_emotion", emotion=name, choices=choices))


def tidy_emotion(name: str) -> str:
    return " ".join(name.lower().split())


def scenes(deck: str = "cards") -> list[str]:
    """The names of the built-in pictures of `deck`."""
    return [card["picture"] for card in _built_in()[deck]]


def faces() -> list[str]:
    return [*scenes("emotions"), *MORE_FACES]


@cache
def _built_in() -> dict[str, list[dict[str, str]]]:
    return tomllib.loads(built_in_file(__package__).read_text("utf-8"))


@cache
def _built_in_words() -> frozenset[str]:
    cards = (*_built_in()["cards"], *_built_in()["finales"])
    fields = ("situation", "clue", "why", "text")
    return frozenset(card.get(field, "") for card in cards for field in fields)


def _check_cards(deck: str, cards: Sequence[SituationCard | EmotionCard]) -> None:
    seen, pictures = set(), ["", *scenes(deck)]
    for index, card in enumerate(cards):
        if not CARD_ID.fullmatch(card.id):
            raise PackFault(f"{deck}[{index}].id", say("bad_id"))
        if card.id in seen:
            raise PackFault(f"{deck}[{index}].id", say("twice"))
        seen.add(card.id)
        _require_picture(f"{deck}[{index}].picture", card.picture, pictures)


def _require_picture(field: str, picture: str, built_in: Sequence[str]) -> None:
    if picture not in built_in and not _PHOTO.fullmatch(picture):
        raise PackFault(field, say("unknown_picture", picture=picture))


def _check_route(name: str, route: Route) -> None:
    special = set()
    for field, square in _special_squares(name, route):
        if square >= route.earth:
            raise PackFault(field, say("beyond_earth", square=square))
        if square in special:
            raise PackFault(field, say("square_twice", square=square))
        special.add(square)
    for index, green in enumerate(route.green):
        end = green + route.green_flies
        met = special & {end} or set(route.stops) & set(range(green, end))
        if met:
            raise PackFault(f"{name}.green[{index}]", say("leads_on", square=green, to=min(met)))
    for index, hole in enumerate(route.black_holes):
        field = f"{name}.black_holes[{index}].back_to"
        if hole.back_to >= hole.square:
            raise PackFault(field, say("hole_goes_on"))
        if hole.back_to in special:
            raise PackFault(field, say("leads_on", square=hole.square, to=hole.back_to))


def _special_squares(name: str, route: Route) -> Iterator[tuple[str, int]]:
    holes = [hole.square for hole in route.black_holes]
    for field, squares in (("green", route.green), ("stops", route.stops), ("black_holes", holes)):
        for index, square in enumerate(squares):
            yield f"{name}.{field}[{index}]", square
