"""Search over a whole turn and the next player's reply, for any game with turns.

A turn is a run of one seat's actions. It is searched with a beam, and its most promising ends are
then compared by the mean of the best reply to each roll, at the engine's own odds.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple, TypeAlias

from spacetable.engine.bot import StateT

Chances: TypeAlias = Sequence[float]
"""Each seat's chance to win."""

MOST_OUTCOMES = 12
"""A die is searched side by side. A draw from a thick deck is left to `evaluate`."""


class Plan(NamedTuple, Generic[StateT]):
    actions: tuple[str, ...]
    end: StateT
    chances: Chances


class Expectimax(ABC, Generic[StateT]):
    """One decision's search. It counts positions and not seconds, so that it always repeats."""

    def __init__(self, nodes: int) -> None:
        self.nodes_left = nodes

    @abstractmethod
    def evaluate(self, state: StateT) -> Chances:
        """A quick guess at any position, a finished one included."""

    @abstractmethod
    def fingerprint(self, state: StateT) -> Hashable:
        """Equal for two orders of a turn's actions that come to the same thing."""

    def candidates(self, state: StateT, seat: int) -> list[str]:
        """The legal actions that are worth trying."""
        return state.legal(seat)

    def best(self, state: StateT, seat: int, width: int) -> Plan[StateT]:
        """The turn that does best after the reply, of as many as the nodes allow."""
        plans = self.plans(state, seat, width)
        answered: list[Plan[StateT]] = []
        for plan in plans if len(plans) > 1 else ():
            chances = self._after_reply(plan.end)
            if self.nodes_left <= 0:
                break
            answered.append(plan._replace(chances=chances))
        return max(answered, key=lambda plan: plan.chances[seat], default=plans[0])

    def plans(self, state: StateT, seat: int, width: int) -> list[Plan[StateT]]:
        """Up to `width` ways to play out the turn, best first, and with no thought of a reply."""
        finished: list[Plan[StateT]] = []
        beam = [Plan((), state, ())]
        seen: set[Hashable] = set()
        while beam:
            going_on: list[Plan[StateT]] = []
            for actions, before, _ in beam:
                for action in self.candidates(before, seat):
                    after = self._after(before, action, seat)
                    if (fingerprint := self.fingerprint(after)) not in seen:
                        seen.add(fingerprint)
                        plan = Plan((*actions, action), after, self.evaluate(after))
                        (going_on if seat in after.actors else finished).append(plan)
                if self.nodes_left <= 0:
                    break
            beam = _best_of(going_on, seat, width)
        return _best_of(finished, seat, width)

    def _after_reply(self, state: StateT) -> Chances:
        outcomes = state.chances()
        if state.outcome is not None or len(outcomes) > MOST_OUTCOMES or self.nodes_left <= 0:
            return self.evaluate(state)
        if outcomes:
            total = sum(weight for _, weight in outcomes)
            parts = (
                [weight * each for each in self._after_reply(self._after(state, action, None))]
                for action, weight in outcomes
            )
            return [sum(column) / total for column in zip(*parts, strict=True)]
        seat = state.actors[0]
        first, *others = state.legal(seat)
        if not others:
            return self._after_reply(self._after(state, first, seat))
        return self.plans(state, seat, width=1)[0].chances

    def _after(self, state: StateT, action: str, seat: int | None) -> StateT:
        self.nodes_left -= 1
        return state.after(action, seat)


def _best_of(plans: list[Plan[StateT]], seat: int, width: int) -> list[Plan[StateT]]:
    """Of equally good plans, the one found first comes first: it is never the longer."""
    return sorted(plans, key=lambda plan: -plan.chances[seat])[:width]
