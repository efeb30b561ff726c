"""Bots for the dice games. They differ in what they keep, and far more in how quick they are."""

from typing import ClassVar, NamedTuple

from spacetable.engine.race import RaceBot
from spacetable.games.dice.odds import best_keep
from spacetable.games.dice.rules import POSITIONS, THROW_OF, THROWS, DiceState

QUICKEST_MS = 160


class Reflexes(NamedTuple):
    """Median times in milliseconds, for each kind of thing that a game may ask of a bot."""

    sort: int
    """Look at the dice, keep some and throw the rest."""
    claim: int
    """See four of a kind, and say so."""
    snatch: int
    """Hear a call, and grab."""
    notice: int
    """See that a token has gone, in the silent game."""
    stride: int
    run: int
    """Get to another room."""
    breathe: int = 2500
    """Let people see how a round ended, before opening the next."""


class DiceBot(RaceBot[DiceState]):
    reflexes: ClassVar[Reflexes]
    slips: ClassVar[float]
    """How often it throws dice picked at random, and not the best ones."""
    spread: ClassVar[float] = 0.25
    """Reaction times are log-normal, as people's are: mostly near the median, and at times slow."""

    def choose(self, state: DiceState, seat: int) -> str:
        legal = state.legal(seat)
        # Whatever is not a throw comes last, and is always worth doing.
        if legal[-1] not in THROWS or len(legal) == 1:
            return legal[-1]
        if self.random.random() < self.slips:
            return self.random.choice(legal)
        kept = best_keep(state.dice[seat], state.wanted(seat))
        return THROW_OF[tuple(position for position in POSITIONS if position not in kept)]

    def reaction_ms(self, state: DiceState, seat: int, action: str) -> int:
        median_ms = getattr(self.reflexes, state.demand(seat, action))
        return max(QUICKEST_MS, round(median_ms * self.random.lognormvariate(0, self.spread)))


class RandomDiceBot(DiceBot):
    """Throws at random. It does claim what it can, or its games would all but never end."""

    reflexes = Reflexes(sort=1300, claim=1600, snatch=1500, notice=3000, stride=380, run=9000)
    slips = 1.0


class GentleDiceBot(DiceBot):
    reflexes = Reflexes(sort=1700, claim=1400, snatch=1200, notice=2400, stride=330, run=7500)
    slips = 0.15


class SteadyDiceBot(DiceBot):
    reflexes = Reflexes(sort=1100, claim=800, snatch=700, notice=1400, stride=240, run=5500)
    slips = 0.05


class ExpertDiceBot(DiceBot):
    reflexes = Reflexes(sort=650, claim=500, snatch=450, notice=800, stride=180, run=4000)
    slips = 0.0
