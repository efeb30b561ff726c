"""Monte Carlo tree search, for any game. It knows nothing but the `State` interface."""

from math import log, sqrt
from typing import ClassVar, TypeAlias

from spacetable.engine import Bot, Outcome, State
from spacetable.engine.randomness import draw

EXPLORATION = 1.0
UNDECIDED = 0.5
"""What a game is worth that nobody wins, or that is cut off."""
DISCOUNT = 0.999
"""For each step. It makes a near win better than a far one, so that the bot gets on with it."""
CHOICES_PER_STEP = 16
"""Listing this many actions counts as one more step, so a wide game takes no longer."""

Step: TypeAlias = tuple[int | None, str]


class Node:
    """A position, with its worth to the seat whose action led there."""

    __slots__ = ("children", "total", "visits")

    def __init__(self) -> None:
        self.children: dict[Step, Node] = {}
        self.total = 0.0
        self.visits = 0


class SearchBot(Bot[State]):
    """Plays random games from the position, more of them after the actions that do well.

    Each seat plays for its own win, and chance is drawn by its weights. It reads the whole state,
    so it suits only a game without secrets.
    """

    thinks_hard = True
    effort: ClassVar[int] = 30_000
    """The steps that it tries for one choice. There is no clock, so a seed repeats anywhere."""
    longest_playout: ClassVar[int] = 1000

    def choose(self, state: State, seat: int) -> str:
        legal = state.legal(seat)
        if len(legal) == 1:
            return legal[0]
        for action in legal:
            outcome = state.after(action, seat).outcome
            if outcome and outcome.winners == (seat,):
                return action
        root, spent = Node(), 0
        while spent < self.effort:
            spent += self._play_out(root, state.copy(), seat)
        tried = root.children
        return max(tried, key=lambda step: (tried[step].visits, tried[step].total))[1]

    def _play_out(self, root: Node, state: State, first: int) -> int:
        """Go down the tree, add a node, and play on at random. Returns the effort."""
        random, path = self.random, list[tuple[int | None, Node]]()
        node: Node | None = root
        steps = listed = 0
        while state.outcome is None and steps < self.longest_playout:
            if actors := state.actors:
                seat = random.choice(actors) if steps else first
                legal = state.legal(seat)
                listed += len(legal)
                action = self._select(node, seat, legal) if node else random.choice(legal)
                step: Step = (seat, action)
            else:
                chances = state.chances()
                listed += len(chances)
                step = (None, draw(chances, random))
            state.apply(step[1], step[0])
            steps += 1
            if node:
                child = node.children.setdefault(step, Node())
                path.append((step[0], child))
                node = child if child.visits else None
        weight = DISCOUNT**steps
        for mover, reached in path:
            reached.visits += 1
            reached.total += UNDECIDED + weight * (_worth(state.outcome, mover) - UNDECIDED)
        return steps + listed // CHOICES_PER_STEP

    def _select(self, node: Node, seat: int, legal: list[str]) -> str:
        """An action that is untried, or else the one with the highest upper confidence bound."""
        if untried := [action for action in legal if (seat, action) not in node.children]:
            return self.random.choice(untried)
        children = {action: node.children[seat, action] for action in legal}
        spread = EXPLORATION * sqrt(log(sum(child.visits for child in children.values())))

        def bound(action: str) -> float:
            child = children[action]
            return child.total / child.visits + spread / sqrt(child.visits)

        return max(legal, key=bound)


def _worth(outcome: Outcome | None, seat: int | None) -> float:
    if outcome is None or not outcome.winners:
        return UNDECIDED
    return UNDECIDED + (1 - UNDECIDED) / len(outcome.winners) if seat in outcome.winners else 0
