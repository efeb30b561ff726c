"""Our addition: cards that suit each child. They are still drawn by chance, only with weights."""

from collections.abc import Collection, Mapping, Sequence
from math import lcm
from typing import TypeAlias

from spacetable.games.emotions.pack import SituationCard

Weights: TypeAlias = dict[str, int]

TARGETS_TO_OTHERS = 2, 1
MISSED_TO_NEW = 1, 2


class Dealer:
    """`targets` and `missed` are by child, and may stop short. `seen` has the latest last."""

    def __init__(
        self,
        cards: Mapping[str, SituationCard],
        targets: Sequence[Collection[str]],
        missed: Sequence[Collection[str]],
        seen: Sequence[str],
    ) -> None:
        self._on_target = {
            child: {name for name, card in cards.items() if set(card.emotions) & set(emotions)}
            for child, emotions in enumerate(targets)
        }
        self._missed = dict(enumerate(map(set, missed)))
        self._last_seen = {card: place for place, card in enumerate(seen)}

    def weights(self, child: int, left: Sequence[str]) -> Weights:
        """For the next card of `child`, among those that this game has not had."""
        wanted = self._on_target.get(child, set())
        on_target = self._preferred(child, [card for card in left if card in wanted])
        others = self._preferred(child, [card for card in left if card not in wanted])
        return _mixed((on_target, others), TARGETS_TO_OTHERS)

    def _preferred(self, child: int, cards: Sequence[str]) -> Weights:
        missed = self._missed.get(child, set())
        again = [card for card in cards if card in missed]
        rest = [card for card in cards if card not in missed]
        new = [card for card in rest if card not in self._last_seen] or self._older_half(rest)
        return _mixed((dict.fromkeys(again, 1), dict.fromkeys(new, 1)), MISSED_TO_NEW)

    def _older_half(self, cards: Sequence[str]) -> list[str]:
        return sorted(cards, key=self._last_seen.__getitem__)[: (len(cards) + 1) // 2]


def _mixed(piles: Sequence[Weights], shares: Sequence[int]) -> Weights:
    """Each pile that has any cards gets its share of the chance, however many it has."""
    totals = [sum(pile.values()) for pile in piles]
    common = lcm(*filter(None, totals))
    return {
        card: weight * share * common // total
        for pile, share, total in zip(piles, shares, totals, strict=True)
        for card, weight in pile.items()
    }
