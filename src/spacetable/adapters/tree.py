"""A game as a finite tree of numbered actions, in which chance is a player. OpenSpiel walks it."""

from collections.abc import Iterable
from typing import Any, Self, TypeAlias

from spacetable.adapters.choosing import read_action
from spacetable.adapters.rewards import rewards
from spacetable.adapters.words import say
from spacetable.engine import IllegalAction, State
from spacetable.engine.encoding import AnyEncoding
from spacetable.engine.race import RaceGame
from spacetable.engine.referee import require_legal
from spacetable.games import WITH_SCREENS

# The players that are no seat, as OpenSpiel numbers them.
CHANCE, NOBODY = -1, -4

# Ties can call for dice without end, so chance has a limit too. It is far beyond real play.
CHANCES_PER_STEP = 10
CHANCES_TO_SPARE = 2000

Trail: TypeAlias = "tuple[Trail, int] | None"
"""The actions so far, last outermost, so that copies share them."""


class Tree:
    def __init__(self, encoding: AnyEncoding, max_steps: int) -> None:
        self.encoding = encoding
        self.game = game = encoding.game
        self.max_steps = max_steps
        self.max_chances = CHANCES_PER_STEP * max_steps + CHANCES_TO_SPARE
        # Any installed game may have several actors at once.
        has_turns = game.id in WITH_SCREENS and not isinstance(game, RaceGame)
        racers = range(0 if has_turns else game.players)
        # The picks come first, so that a pick's number is its seat.
        self.chance_actions = (*(f"seat {seat}" for seat in racers), *encoding.chance_actions)
        self.chance_numbers = {action: number for number, action in enumerate(self.chance_actions)}
        self.root = Node(self)

    def actions_of(self, player: int) -> tuple[str, ...]:
        return self.chance_actions if player == CHANCE else self.encoding.actions


class Node:
    __slots__ = ("_chances", "_legal", "_trail", "player", "state", "steps", "tree")

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.state: State = tree.game.new_state()
        self.steps = self._chances = 0
        self._trail: Trail = None
        self._legal: list[int] | None = None
        self.player = self._next_player()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.tree = self.tree
        twin.state = self.state.copy()
        twin.steps = self.steps
        twin.player = self.player
        twin._chances = self._chances
        twin._trail = self._trail
        twin._legal = self._legal
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        """This is how OpenSpiel clones."""
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """Stored as its actions, which outlast changes to how a state is laid out."""
        actions, trail = [], self._trail
        while trail:
            trail, action = trail
            actions.append(action)
        return _reached_by, (self.tree, actions[::-1])

    def legal(self) -> list[int]:
        """What `player` may do, in rising order. The list is shared, and must not be changed."""
        if self._legal is None:
            if self.player >= 0:
                self._legal = sorted(self.tree.encoding.legal(self.state, self.player))
            else:
                self._legal = [number for number, _ in self.odds()]
        return self._legal

    def odds(self) -> list[tuple[int, float]]:
        if self.player != CHANCE:
            return []
        if actors := self.state.actors:
            return [(seat, 1 / len(actors)) for seat in sorted(actors)]
        chances, numbers = self.state.chances(), self.tree.chance_numbers
        total = sum(weight for _, weight in chances)
        return sorted((numbers[action], weight / total) for action, weight in chances)

    def returns(self) -> list[float]:
        return rewards(self.state.outcome, self.tree.game.players)

    def apply(self, number: int) -> None:
        """Raises `IllegalAction`, which says why, and then nothing has changed."""
        if number not in self.legal():
            self._refuse(number)
        self._trail, self._legal = (self._trail, number), None
        if self.player != CHANCE:
            self.steps += 1
            self.state.apply(self.tree.encoding.actions[number], self.player)
            self.player = self._next_player()
            return
        self._chances += 1
        if self.state.actors:
            self.player = number
        else:
            self.state.apply(self.tree.chance_actions[number])
            self.player = self._next_player()

    def _next_player(self) -> int:
        """The dice of the last step still fall, since they may end the game."""
        actors = self.state.actors
        if self.state.outcome is not None or (actors and self.steps == self.tree.max_steps):
            return NOBODY
        if len(actors) == 1:
            return actors[0]
        return CHANCE if self._chances < self.tree.max_chances else NOBODY

    def _refuse(self, number: int) -> None:
        if self.player == NOBODY and self.state.outcome is None:
            raise IllegalAction(say("cut_off", steps=self.steps))
        action = read_action(number, self.tree.actions_of(self.player))
        if self.player == CHANCE and self.state.actors:
            raise IllegalAction(say("not_an_actor", action=action))
        require_legal(self.tree.game, self.state, action, self.player if self.player >= 0 else None)


def _reached_by(tree: Tree, actions: Iterable[int]) -> Node:
    node = tree.root.copy()
    for action in actions:
        node.apply(action)
    return node
