"""Which cards children have had, for dealing their next lesson and for practice at home."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, zip_longest

from spacetable.classroom.decks import DeckCard
from spacetable.classroom.notes import GameNotes, card_key
from spacetable.classroom.progress import Progress, notes_of
from spacetable.games.emotions.stages import Result

CARDS_FOR_HOME = 3


def seen_cards(
    children: Collection[str], games: Iterable[GameNotes], cards: Iterable[DeckCard]
) -> list[DeckCard]:
    """Those of `cards` that came up while any of `children` was there, the latest last."""
    attended = (game for game in games if any(one.id in children for one in game.children))
    keys = (answer.card for game in attended for one in game.children for answer in one.answers)
    return _in_order(keys, cards)


def missed_cards(
    child: str, games: Iterable[GameNotes], cards: Iterable[DeckCard]
) -> list[DeckCard]:
    """Those for which she needed help the last time that she had them, the latest last."""
    answers = [answer for _, notes in notes_of(child, games) for answer in notes.counted]
    latest = {answer.card: answer.result for answer in answers}
    helped = (Result.WITH_CLUE, Result.SHOWN)
    return _in_order((one.card for one in answers if latest[one.card] in helped), cards)


def cards_for_home(
    missed: Sequence[DeckCard],
    targets: Sequence[str],
    progress: Progress,
    cards: Sequence[DeckCard],
) -> list[DeckCard]:
    """Cards that she missed, and then one for each target, and for what she finds hardest."""
    tallies = [one.tally for one in progress.emotions]
    hardest = sorted(tallies, key=lambda tally: tally.alone / max(1, tally.cards))
    wanted = [*targets, *(tally.emotion for tally in hardest)]
    on_target_last = sorted(missed, key=lambda card: bool(set(card.emotions) & set(targets)))
    piles = [[card for card in cards if card.emotions[0] == emotion] for emotion in wanted]
    others = filter(None, chain.from_iterable(zip_longest(*piles)))
    chosen = {card_key(card): card for card in (*reversed(on_target_last), *others, *cards)}
    return list(chosen.values())[:CARDS_FOR_HOME]


def _in_order(keys: Iterable[str], cards: Iterable[DeckCard]) -> list[DeckCard]:
    places = {key: place for place, key in enumerate(keys)}
    found = [(places[key], card) for card in cards if (key := card_key(card)) in places]
    return [card for _, card in sorted(found, key=lambda pair: pair[0])]
