"""A game's options, and the part of a pack that they put in play."""

from typing import Literal

from spacetable.engine import Options, SetupError
from spacetable.games.emotions.flights import flights
from spacetable.games.emotions.pack import EmotionsPack, Level, say, tidy_emotion

FEWEST_EMOTIONS = 2


class EmotionsOptions(Options, frozen=True):
    ending: Literal["everyone", "first"] = "everyone"
    guide: bool = True
    level: Level = 2
    emotions: tuple[str, ...] = ()
    """Today's emotions, in place of a level's."""
    skips: bool = False
    """Whether the grown-up may put a drawn card aside for another."""


class Materials:
    """Made once for a game, and shared by all its states."""

    def __init__(self, pack: EmotionsPack, options: EmotionsOptions) -> None:
        self.options = options
        self.route = pack.route
        self.flights = flights(pack.route)
        chosen = _chosen(pack, options)
        self.emotions = {one.name: one for one in pack.emotions if one.name in chosen}
        self.cards = {card.id: card for card in pack.cards if chosen & set(card.emotions)}
        if not self.cards:
            raise SetupError(say("no_cards", emotions=list(self.emotions)))
        self.finales = {card.id: card for card in pack.finales if card.emotion in chosen}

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
