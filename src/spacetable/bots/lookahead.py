"""A short search for games of one player against chance, whose values are chances of winning.

It tries every line of choices until chance is due, averages over what chance may do, and asks an
`Evaluator` about the first position after that which it can estimate. So the horizon moves only
when chance acts, and a position is worth just what its best choice leads to.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic

from spacetable.engine import Chance
from spacetable.engine.bot import StateT
from spacetable.engine.randomness import action_at

SEAT = 0
# Of two sure wins, the one with fewer choices is worth more.
_PATIENCE = 1 - 1e-7
# Multiples of this spread evenly between 0 and 1, so a few samples are already a fair mixture.
_GOLDEN_RATIO = 0.6180339887498949


class Evaluator(ABC, Generic[StateT]):
    """What the search must be told about a game."""

    @abstractmethod
    def estimate(self, state: StateT) -> float:
        """The chance of winning. It may be rough where `is_quiet` is false."""

    @abstractmethod
    def is_quiet(self, state: StateT) -> bool:
        """Whether nothing is half done, so that `estimate` can be trusted."""

    @abstractmethod
    def budget(self, state: StateT) -> int:
        """How many positions a search from `state` may make."""

    def candidates(self, state: StateT) -> list[str]:
        """The legal actions that are worth trying, of which there is at least one."""
        return state.legal(SEAT)

    def likeness(self, state: StateT, action: str, *, roughly: bool) -> Hashable:
        """Chance's actions that get the same answer are searched as one, by a sample of them.

        It is asked `roughly` once chance has already acted in a line.
        """
        return action


class Lookahead(Generic[StateT]):
    """It draws on no random numbers, so a position always has the same value."""

    def __init__(self, evaluator: Evaluator[StateT]) -> None:
        self.evaluator = evaluator
        self.nodes = 0
        """How many positions it has made, in all its searches."""
        self._samples = 0

    def value(self, state: StateT) -> float:
        return self._value(state, self.nodes + self.evaluator.budget(state), after_chance=False)

    def choices(self, state: StateT) -> dict[str, float]:
        """The value of each of the player's candidates."""
        actions = self.evaluator.candidates(state)
        limit = self.nodes + self.evaluator.budget(state)
        values = self._values(state, actions, limit, after_chance=False)
        return dict(zip(actions, values, strict=True))

    def best(self, state: StateT) -> str:
        actions = self.evaluator.candidates(state)
        if len(actions) == 1:
            return actions[0]
        values = self.choices(state)
        # Rounded, so that no tie depends on how a machine adds.
        return max(values, key=lambda action: round(values[action], 10))

    def draws(self, state: StateT, *, roughly: bool) -> list[Chance]:
        """One of each group of chance's actions that are alike, with the weight of them all."""
        groups: dict[Hashable, list[Chance]] = {}
        for chance in state.chances():
            likeness = self.evaluator.likeness(state, chance[0], roughly=roughly)
            groups.setdefault(likeness, []).append(chance)
        return [self._sample(group) for group in groups.values()]

    def _value(self, state: StateT, limit: int, *, after_chance: bool) -> float:
        """`limit` is what `nodes` may rise to."""
        if (outcome := state.outcome) is not None:
            return float(SEAT in outcome.winners)
        evaluator = self.evaluator
        if evaluator.is_quiet(state) and (after_chance or not state.actors):
            return evaluator.estimate(state)
        if not state.actors:
            return self._average(state, limit, after_chance=after_chance)
        actions = evaluator.candidates(state)
        if self.nodes + len(actions) > limit:
            return evaluator.estimate(state)
        return _PATIENCE * max(self._values(state, actions, limit, after_chance=after_chance))

    def _average(self, state: StateT, limit: int, *, after_chance: bool) -> float:
        if not after_chance:
            # A line's samples must not depend on which lines were searched before it.
            self._samples = 0
        actions, weights = zip(*self.draws(state, roughly=after_chance), strict=True)
        if self.nodes + len(actions) > limit:
            return self.evaluator.estimate(state)
        values = self._values(state, actions, limit, after_chance=True)
        total: float = sum(value * weight for value, weight in zip(values, weights, strict=True))
        return total / int(sum(weights))

    def _sample(self, group: list[Chance]) -> Chance:
        self._samples += 1
        total = sum(weight for _, weight in group)
        return action_at(group, int(self._samples * _GOLDEN_RATIO % 1 * total)), total

    def _values(
        self, state: StateT, actions: Sequence[str], limit: int, *, after_chance: bool
    ) -> list[float]:
        """Each action gets an equal share of the budget that those before it left."""
        seat = SEAT if state.actors else None
        self.nodes += len(actions)
        values = []
        for done, action in enumerate(actions):
            after = state.after(action, seat)
            share = (limit - self.nodes) // (len(actions) - done)
            values.append(self._value(after, self.nodes + share, after_chance=after_chance))
        return values
