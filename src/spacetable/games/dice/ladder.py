"""The ten levels of the dice games. benchmarks/levels.py measures each against the one below."""

from typing import ClassVar

from spacetable.bots.ladder import LEVELS, ladder, variant
from spacetable.games.dice.bots import DiceBot, Reflexes
from spacetable.games.dice.rules import POSITIONS, THROW_OF, THROWS, DiceState

SLOWEST = Reflexes(sort=5600, claim=4400, snatch=2900, notice=6000, stride=700, run=12000)
QUICKEST = Reflexes(sort=950, claim=650, snatch=520, notice=900, stride=190, run=4200)
MOST_OVERLOOKED = 0.4


class OverlookingBot(DiceBot):
    """It knows which dice to keep, but at times overlooks one, and throws that too."""

    slips = 0.0
    spread = 0.55
    """With steadier hands, the quicker of two neighbours would win nearly every grab."""
    overlooks: ClassVar[float]

    def choose(self, state: DiceState, seat: int) -> str:
        best = super().choose(state, seat)
        kept = [position for position in POSITIONS if position not in THROWS.get(best, POSITIONS)]
        if not kept or self.random.random() >= self.overlooks:
            return best
        return THROW_OF[tuple(sorted((*THROWS[best], self.random.choice(kept))))]


def _level(height: float) -> type[DiceBot]:
    """From 0 at the foot to 1 at the top. Each step is quicker by the same factor."""
    pairs = zip(SLOWEST, QUICKEST, strict=True)
    reflexes = Reflexes(*(round(slow * (quick / slow) ** height) for slow, quick in pairs))
    return variant(OverlookingBot, reflexes=reflexes, overlooks=MOST_OVERLOOKED * (1 - height))


LADDER = ladder([_level(step / (len(LEVELS) - 1)) for step in range(len(LEVELS))])
