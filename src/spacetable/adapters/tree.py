"""A game as a finite tree of numbered actions, in which chance is a player. OpenSpiel walks it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import repeat
from typing import Any, Self, TypeAlias

from spacetable.adapters.choosing import read_action
from spacetable.adapters.rewards import rewards
from spacetable.adapters.words import say
from spacetable.engine import Chance, IllegalAction, State
from spacetable.engine.encoding import AnyEncoding
from spacetable.engine.race import RaceGame
from spacetable.engine.referee import require_legal

# The players that are no seat, as OpenSpiel numbers them.
CHANCE, NOBODY = -1, -4

# Ties can call for dice without end, so chance has a limit too. It is far beyond real play.
CHANCES_PER_STEP = 10
CHANCES_TO_SPARE = 2000

Trail: TypeAlias = "tuple[Trail, int] | None"
"""The actions so far, last outermost, so that copies share them."""


Odds: TypeAlias = tuple[list[tuple[int, float]], list[int]]
"""A chance node's outcomes with their chances, and then without. Many nodes share the lists."""


class Tree:
    def __init__(self, encoding: AnyEncoding, max_steps: int) -> None:
        self.encoding = encoding
        self.game = game = encoding.game
        self.max_steps = max_steps
        self.max_chances = CHANCES_PER_STEP * max_steps + CHANCES_TO_SPARE
        # Any installed game may have several actors at once.
        has_turns = game.has_screen and not isinstance(game, RaceGame)
        racers = range(0 if has_turns else game.players)
        # The picks come first, so that a pick's number is its seat.
        self.chance_actions = (*(f"seat {seat}" for seat in racers), *encoding.chance_actions)
        self.chance_numbers = {action: number for number, action in enumerate(self.chance_actions)}
        # Most nodes have the same choices as a recent one, or the same die as the last.
        self.numbered = lru_cache(maxsize=64)(self._numbered)
        self.last_draw: tuple[list[Chance], Odds] = [], ([], [])
        self.picks: dict[tuple[int, ...], Odds] = {}
        self.root = Node(self)

    def actions_of(self, player: int) -> tuple[str, ...]:
        return self.chance_actions if player == CHANCE else self.encoding.actions

    def _numbered(self, *actions: str) -> list[int]:
        return sorted(map(self.encoding.numbers.__getitem__, actions))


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
                self._legal = self.tree.numbered(*self.state.legal(self.player))
            else:
                self._legal = [number for number, _ in self.odds()]
        return self._legal

    def odds(self) -> list[tuple[int, float]]:
        if self.player != CHANCE:
            return []
        tree, state = self.tree, self.state
        if actors := state.actors:
            odds = tree.picks.get(actors) or tree.picks.setdefault(actors, _even(sorted(actors)))
        else:
            chances, (known, odds) = state.chances(), tree.last_draw
            if chances != known:
                odds = _weighted(chances, tree.chance_numbers)
                tree.last_draw = chances.copy(), odds
        # The check of the draw that follows need not work the numbers out again.
        outcomes, self._legal = odds
        return outcomes.copy()

    def returns(self) -> list[float]:
        return rewards(self.state.outcome, self.tree.game.players)

    def apply(self, number: int) -> None:
        """Raises `IllegalAction`, which says why, and then nothing has changed."""
        if number not in (self._legal or self.legal()):
            self._refuse(number)
        self._trail, self._legal = (self._trail, number), None
        state, tree = self.state, self.tree
        if self.player != CHANCE:
            self.steps += 1
            state.apply(tree.encoding.actions[number], self.player)
        else:
            self._chances += 1
            if state.actors:
                self.player = number
                return
            state.apply(tree.chance_actions[number])
        if state.actors or state.outcome is not None or self._chances >= tree.max_chances:
            self.player = self._next_player()
        else:
            self.player = CHANCE  # The usual case, which is spared the call.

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


def _even(numbers: list[int]) -> Odds:
    return list(zip(numbers, repeat(1 / len(numbers)))), numbers


def _weighted(chances: list[Chance], numbers: dict[str, int]) -> Odds:
    actions, weights = zip(*chances, strict=True)
    if weights.count(weights[0]) == len(weights):
        return _even(sorted(map(numbers.__getitem__, actions)))
    total = sum(weights)
    outcomes = sorted([(numbers[action], weight / total) for action, weight in chances])
    return outcomes, [number for number, _ in outcomes]


def _reached_by(tree: Tree, actions: Iterable[int]) -> Node:
    node = tree.root.copy()
    for action in actions:
        node.apply(action)
    return node
