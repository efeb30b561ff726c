"""Fit the network by which the Mars expert and coach judge a position, and write its weights.

python -m benchmarks.mars_fit

A position should be worth what its best choice leads to, or the average of what its next event
does. Each position of some practice games is kept with the tree of what could follow it, and the
network is fitted to those trees over and over. So it learns from the odds, and not from how the
games happened to end. Its seeds are its own: every seed of `mars_expert` is new to it.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import msgspec
import numpy as np

import spacetable
from benchmarks.mars_games import built_in_pack
from benchmarks.mars_learner import Array, Learner
from spacetable.bots.lookahead import Lookahead
from spacetable.bots.network import Network
from spacetable.engine.game import AnyGame
from spacetable.engine.randomness import draw, stream
from spacetable.games.mars import search_evaluator
from spacetable.games.mars.bots import SteadyBot
from spacetable.games.mars.features import NAMES, features
from spacetable.games.mars.rules import MarsState
from spacetable.games.mars.search_evaluator import MarsEvaluator

HIDDEN_UNITS = (32, 16)
ROUNDS = (1000, 1000)
"""The games of each round. `steady` plays the first, and the network so far plays the next."""
SWEEPS = 30
STEPS_A_SWEEP = 1500
DIFFICULTIES = ("standard", "standard", "standard", "easy", "hard")
STARTS = ("camp", "camp", "camp", "camp", "ruins")
ODD_PACKS = 0.15
EXPLORING = 0.12
MOST_ITEMS, MOST_TURNS = 5, 30
"""A game is left unfinished beyond these, since its trees would take most of the time."""

EVALUATOR = MarsEvaluator()
SEARCH = Lookahead(EVALUATOR)
NODE = np.dtype([("parent", "i4"), ("depth", "i2"), ("odds", "f4"), ("won", "f4"), ("leaf", "?")])
"""`odds` is 0 under a choice. A leaf is estimated, and any other end of a line is `won` or not."""


class Tree:
    """What could follow a position, as far as the next quiet ones."""

    def __init__(self, state: MarsState) -> None:
        nodes: list[tuple[int, int, float, bool, bool]] = [(0, 0, 0, False, False)]
        leaves: list[tuple[float, ...]] = []

        def unfold(state: MarsState, parent: int, depth: int, *, roughly: bool) -> None:
            if state.actors:
                branches = [(action, 0) for action in EVALUATOR.candidates(state)]
            else:
                branches, roughly = SEARCH.draws(state, roughly=roughly), True
            total = sum(weight for _, weight in branches) or 1
            for action, weight in branches:
                after = state.copy()
                after.apply(action)
                is_leaf = EVALUATOR.is_quiet(after)
                is_won = bool(after.outcome and after.outcome.winners)
                nodes.append((parent, depth, weight / total, is_won, is_leaf))
                if is_leaf:
                    leaves.append(features(after))
                elif not after.outcome:
                    unfold(after, len(nodes) - 1, depth + 1, roughly=roughly)

        unfold(state, 0, 1, roughly=False)
        self.root = np.array(features(state), np.float32)
        self.nodes = np.array(nodes, NODE)
        self.leaves = np.array(leaves, np.float32).reshape(-1, len(NAMES))


class Forest:
    """Trees in shared arrays, so that all can be valued at once."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        sizes = [len(tree.nodes) for tree in trees]
        nodes = np.concatenate([tree.nodes for tree in trees])
        self.starts = np.cumsum([0, *sizes[:-1]])
        self.roots = np.array([tree.root for tree in trees])
        self.leaves = np.concatenate([tree.leaves for tree in trees])
        self.is_leaf, self.won = nodes["leaf"].copy(), nodes["won"].copy()
        parents = nodes["parent"] + np.repeat(self.starts, sizes)
        deepest_first = range(nodes["depth"].max(), 0, -1)
        levels = (np.flatnonzero(nodes["depth"] == depth) for depth in deepest_first)
        self.levels = [(level, parents[level], nodes["odds"][level]) for level in levels]

    def values(self, learner: Learner) -> Array:
        """Of every node."""
        values: Array = self.won.copy()
        values[self.is_leaf] = learner.chances(self.leaves)
        for level, parents, odds in self.levels:
            np.add.at(values, parents, odds * values[level])
            np.maximum.at(values, parents, (odds == 0) * values[level])
        return values


def odd_pack(random: Random) -> dict[str, Any]:
    """The built-in cards in other numbers and proportions, as in a pack of somebody's own."""
    pack = built_in_pack()

    def mixture(cards: list[dict[str, Any]], count: int) -> list[dict[str, Any]]:
        picked = random.choices(cards, k=count)
        return [{**card, "id": f"{card['id']}-{number}"} for number, card in enumerate(picked)]

    (ship, *tiles), items = pack["tiles"], pack["items"]
    pack["tiles"] = [ship, *mixture(tiles, random.choice((5, 10, 16, 24, 36, 60)))]
    unique = [item for item in items if item.get("artifact")][:3]
    others = [item for item in items if not item.get("buggy")]
    scale, items = random.choice((0.5, 1)), [*unique, *mixture(others, random.randint(3, 20))]
    pack["items"] = [{**item, "weight": round(scale * item["weight"])} for item in items]
    finds = [event for event in pack["events"] if "draw an item" in event["plain"]["effects"]]
    events = [random.choice(finds), *mixture(pack["events"], random.choice((6, 12, 24, 40)))]
    calm = {"name": "Calm", "text": "", "plain": {"text": ""}}
    pack["events"] = events + [
        {**calm, "id": f"calm-{n}"} for n in range(random.choice((0, 0, 12)))
    ]
    return pack


def set_ups(count: int, random: Random) -> Iterator[AnyGame]:
    packs = [odd_pack(random) for _ in range(count // 40)]
    for _ in range(count):
        content = random.choice(packs) if random.random() < ODD_PACKS else None
        difficulty, start = random.choice(DIFFICULTIES), random.choice(STARTS)
        yield spacetable.load("mars", difficulty=difficulty, start=start, content=content)


def practise(game: AnyGame, learner: Learner | None, random: Random) -> Iterator[Tree]:
    state, steady = game.new_state(), SteadyBot(random)
    while state.outcome is None and len(state.gear.items) <= MOST_ITEMS and state.turn < MOST_TURNS:
        tree = Tree(state) if EVALUATOR.is_quiet(state) else None
        if tree:
            yield tree
        if not state.actors:
            state.apply(draw(state.chances(), random))
            continue
        actions = EVALUATOR.candidates(state)
        if len(actions) == 1 or random.random() < EXPLORING:
            state.apply(random.choice(actions))
        elif learner is None:
            state.apply(steady.choose(state, 0))
        else:
            state.apply(actions[choice_values(tree or Tree(state), learner).argmax()])


def choice_values(tree: Tree, learner: Learner) -> Array:
    values: Array = Forest([tree]).values(learner)[tree.nodes["depth"] == 1]
    return values


def play_round(games: int, learner: Learner | None, random: Random) -> Forest:
    set_up = set_ups(games, random)
    return Forest([tree for game in set_up for tree in practise(game, learner, random)])


def fit(learner: Learner, forests: Sequence[Forest]) -> None:
    roots = np.concatenate([forest.roots for forest in forests])
    for sweep in range(SWEEPS):
        targets = np.concatenate([forest.values(learner)[forest.starts] for forest in forests])
        learner.learn(roots, targets, STEPS_A_SWEEP, top_rate=0.003 * (1.02 - sweep / SWEEPS))


def write(network: Network) -> None:
    """A unit to a line."""
    text = msgspec.json.encode(network).replace(b"]],", b"]],\n").replace(b'],"h', b'],\n"h')
    Path(search_evaluator.__file__).with_name(search_evaluator.WEIGHTS).write_bytes(text + b"\n")


def main() -> None:
    random, learner = stream("mars_fit", 0), Learner(NAMES, HIDDEN_UNITS)
    forests: list[Forest] = []
    for games in ROUNDS:
        forests.append(play_round(games, learner if forests else None, random))
        fit(learner, forests)
        write(learner.network())
        print(f"Round {len(forests)}: {len(forests[-1].roots):,} positions", flush=True)
    print("Now fit the coach's curves anew, with benchmarks.mars_chances.")


if __name__ == "__main__":
    main()
