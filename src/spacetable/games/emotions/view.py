"""What a screen is shown. A card's back is in no child's view until it has been turned over."""

from zlib import crc32

from msgspec import Struct

from spacetable.games.emotions.pack import EmotionCard, Pictured, Route
from spacetable.games.emotions.pictured import child_on
from spacetable.games.emotions.position import EmotionsPosition
from spacetable.games.emotions.stages import Result, Stage


class EmotionFace(Struct, frozen=True):
    name: str
    picture: str


class CardClue(Struct, frozen=True):
    text: str
    face: str
    """The picture of the emotion that the child in the scene now shows."""
    menu: list[str]
    """The two emotions that the screen still offers. Every answer stays legal."""


class CardBack(Struct, frozen=True):
    emotions: list[str]
    clue: str
    why: str


class DrawnCard(Struct, frozen=True):
    id: str
    situation: str
    picture: str
    voice: str
    child: Pictured
    has_own_words: bool
    clue: CardClue | None
    back: CardBack | None


class Finale(Struct, frozen=True):
    emotion: str
    text: str
    picture: str
    has_own_words: bool


class EmotionsView(Struct, frozen=True):
    stage: Stage
    route: Route
    ships: list[int]
    active: int
    die: int
    guide: bool
    emotions: list[EmotionFace]
    card: DrawnCard | None
    finale: Finale | None
    answer: str
    """The latest answer or guess of this turn."""
    result: Result | None
    member: int
    """Whose turn it is in the active ship's team, counted from 0."""
    is_first_round: bool
    is_called_home: bool
    said_why: bool
    """Only for whoever sees the backs."""
    language: str
    """The deck's. Without one, each screen uses its own."""


def view_of(state: EmotionsPosition, *, sees_backs: bool) -> EmotionsView:
    materials = state.materials
    finale = materials.finales[state.card] if state.stage is Stage.ARRIVED else None
    has_card = state.stage in (Stage.ASKING, Stage.ANSWERED)
    return EmotionsView(
        stage=state.stage,
        route=materials.route,
        ships=list(state.ships),
        active=state.active,
        die=state.die,
        guide=materials.options.guide,
        emotions=[EmotionFace(one.name, one.picture) for one in materials.emotions.values()],
        card=_card(state, sees_backs) if has_card else None,
        finale=_finale(finale) if finale else None,
        answer=state.answer,
        result=state.result,
        member=state.member,
        is_first_round=state.turns[state.active] == 0,
        is_called_home=state.is_called_home,
        said_why=state.said_why and sees_backs,
        language=materials.language,
    )


def _finale(card: EmotionCard) -> Finale:
    return Finale(card.emotion, card.text, card.picture, card.has_own_words)


def _card(state: EmotionsPosition, sees_backs: bool) -> DrawnCard:
    card, matches = state.materials.cards[state.card], state.materials.matches(state.card)
    is_turned = state.stage is Stage.ANSWERED
    return DrawnCard(
        card.id,
        card.situation,
        card.picture,
        card.voice,
        child_on(card),
        card.has_own_words,
        clue=_clue(state, matches) if state.has_clue and not is_turned else None,
        back=CardBack(matches, card.clue, card.why) if is_turned or sees_backs else None,
    )


def _clue(state: EmotionsPosition, matches: list[str]) -> CardClue:
    """The menu keeps the guide's order, so that a place on it gives nothing away."""
    emotions = state.materials.emotions
    misses = [name for name in emotions if name not in matches]
    others = [name for name in misses if name != state.answer] or misses or matches[1:]
    pair = matches[0], others[crc32(state.card.encode()) % len(others)]
    menu = [name for name in emotions if name in pair]
    return CardClue(state.materials.cards[state.card].clue, emotions[matches[0]].picture, menu)
