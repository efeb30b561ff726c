"""A game's options, and the part of a pack that they put in play."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal

from msgspec import Meta

from spacetable.engine import Options, SetupError
from spacetable.games.emotions.dealing import Dealer
from spacetable.games.emotions.flights import flights
from spacetable.games.emotions.pack import EmotionsPack, Level, say, tidy_emotion

FEWEST_EMOTIONS = 2
MOST_CHILDREN = 16


class EmotionsOptions(Options, frozen=True):
    ending: Literal["everyone", "first"] = "everyone"
    guide: bool = True
    level: Level = 2
    emotions: tuple[str, ...] = ()
    """Today's emotions, in place of a level's."""
    skips: bool = False
    """Whether the grown-up may put a drawn card aside for another."""
    route: Literal["full", "short"] = "full"
    calls_home: bool = False
    """Whether the grown-up may call every ship home."""
    whys: bool = False
    """Whether the grown-up may note that a child said why."""
    children: Annotated[int, Meta(ge=0, le=MOST_CHILDREN)] = 0
    """More than there are ships fly in teams. They are dealt round the ships, and take turns."""
    targets: Annotated[tuple[tuple[str, ...], ...], Meta(max_length=MOST_CHILDREN)] = ()
    """For each child, the emotions that about two in three of her cards list."""
    missed: Annotated[tuple[tuple[str, ...], ...], Meta(max_length=MOST_CHILDREN)] = ()
    """For each child, the cards to bring back."""
    seen: tuple[str, ...] = ()
    """The cards of earlier games, the latest last."""


class Materials:
    """Made once for a game, and shared by all its states."""

    def __init__(self, pack: EmotionsPack, options: EmotionsOptions, ships: int) -> None:
        self.options = options
        self.language = pack.spoken_language()
        self.route = pack.short_route if options.route == "short" else pack.route
        self.flights = flights(self.route)
        self.children = _children(options, ships)
        chosen = _chosen(pack, options)
        self.emotions = {one.name: one for one in pack.emotions if one.name in chosen}
        self.cards = {card.id: card for card in pack.cards if chosen & set(card.emotions)}
        if not self.cards:
            raise SetupError(say("no_cards", emotions=list(self.emotions)))
        self.finales = {card.id: card for card in pack.finales if card.emotion in chosen}
        targets = [_in_play(names, self.emotions) for names in options.targets]
        is_dealt = any((*targets, *options.missed, options.seen))
        self.dealer = (
            Dealer(self.cards, targets, options.missed, options.seen) if is_dealt else None
        )

        self.draw_card = {card: (f"card {card}", 1) for card in self.cards}
        self.draw_finale = {card: (f"finale {card}", 1) for card in self.finales}
        self.answers = [f"answer {emotion}" for emotion in self.emotions]
        self.guesses = [f"guess {emotion}" for emotion in self.emotions]

    def matches(self, card: str) -> list[str]:
        """The emotions in play that `card` lists, its likeliest first."""
        return [emotion for emotion in self.cards[card].emotions if emotion in self.emotions]


def _chosen(pack: EmotionsPack, options: EmotionsOptions) -> set[str]:
    known = [emotion.name for emotion in pack.emotions]
    chosen = {tidy_emotion(name) for name in options.emotions} or {
        emotion.name for emotion in pack.emotions if emotion.level <= options.level
    }
    for name in sorted(chosen - set(known)):
        raise SetupError(say("unknown_choice", emotion=name, choices=known))
    if len(chosen) < FEWEST_EMOTIONS:
        raise SetupError(say("too_few_emotions", choices=known))
    return chosen


def _children(options: EmotionsOptions, ships: int) -> int:
    children = options.children or ships
    if children < ships:
        raise SetupError(say("too_few_children", ships=ships))
    if max(len(options.targets), len(options.missed)) > children:
        raise SetupError(say("too_many_lists", children=children))
    return children


def _in_play(names: Iterable[str], emotions: Collection[str]) -> set[str]:
    tidy = {tidy_emotion(name) for name in names}
    for name in sorted(tidy.difference(emotions)):
        raise SetupError(say("not_in_play", emotion=name, choices=list(emotions)))
    return tidy
