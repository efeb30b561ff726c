"""How many of a child's cards list one of her targets in Mission: Emotions!

python -m benchmarks.emotions_dealing [games]

Each seed is played twice: with answers at random, and with every back shown unanswered. The ships
must fly alike in both. It fails if they do not, or if a share in `MIXES` is not 60% to 75%.
"""

import random
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import spacetable
from spacetable.engine.randomness import draw, stream
from spacetable.games.emotions.game import EmotionsGame
from spacetable.games.emotions.rules import REVEAL, EmotionsState
from spacetable.games.emotions.stages import Stage

LOWEST_SHARE, HIGHEST_SHARE = 0.60, 0.75
ROUTES = ("short", "full")


class Mix(NamedTuple):
    ships: int
    targets: Sequence[str]
    """For each child, with commas between her emotions."""
    has_played_before: bool = False


MIXES = {
    "one child, one target": Mix(1, ["angry"]),
    "one of four has a target": Mix(4, ["", "scared", "", ""]),
    "four with one each": Mix(4, ["angry", "scared", "sad", "surprised"]),
    "four with two each": Mix(4, ["sad,angry", "angry,scared", "happy,proud", "sad,disgusted"]),
    "four who have played before": Mix(4, ["angry", "scared", "sad", "happy"], True),
    "eight in teams": Mix(4, ["angry", "scared", "sad", "happy"] * 2),
    "four with the same two": Mix(4, ["angry,scared"] * 4),
}
TOO_FEW_CARDS = {
    "four with the same one": Mix(4, ["angry"] * 4),
    "four with the same rare one": Mix(4, ["embarrassed"] * 4),
}
"""No card comes twice while another is left, so these may run out. Their shares are only shown."""


class Flown(NamedTuple):
    positions: list[tuple[int, ...]]
    cards: list[tuple[int, str]]
    """Each with the child whom it was dealt to."""


class Figures(NamedTuple):
    cards_a_game: float
    shares: list[float]
    """For each child who has targets."""
    games_changed_by_answers: int

    @property
    def are_in_range(self) -> bool:
        return all(LOWEST_SHARE <= share <= HIGHEST_SHARE for share in self.shares)


def game_for(mix: Mix, route: str) -> EmotionsGame:
    options: dict[str, object] = {"level": 3, "route": route, "children": len(mix.targets)}
    options["targets"] = ";".join(mix.targets)
    if mix.has_played_before:
        seen = random.Random(0).sample([card.id for card in EmotionsGame().content.cards], 40)
        options |= {"seen": seen, "missed": [seen[child::10] for child in range(len(mix.targets))]}
    return EmotionsGame(mix.ships, options)


def fly(game: EmotionsGame, seed: int, choose: Callable[[EmotionsState, int], str]) -> Flown:
    state, chance, flown = game.new_state(), stream("chance", seed), Flown([], [])
    while state.outcome is None:
        if state.actors:
            state.apply(choose(state, state.active), state.active)
            continue
        state.apply(draw(state.chances(), chance))
        flown.positions.append(state.ships)
        if state.stage is Stage.ASKING:
            flown.cards.append((state.child, state.card))
    return flown


def never_answer(state: EmotionsState, seat: int) -> str:
    return REVEAL if state.stage is Stage.ASKING else state.legal(seat)[0]


def measure(mix: Mix, route: str, games: int) -> Figures:
    game = game_for(mix, route)
    emotions = {card.id: set(card.emotions) for card in game.content.cards}
    targets = game.options.targets
    dealt, on_target, changed = Counter[int](), Counter[int](), 0
    for seed in range(games):
        flown = fly(game, seed, spacetable.bot("random", game, seed).choose)
        changed += flown != fly(game, seed, never_answer)
        dealt.update(child for child, _ in flown.cards)
        on_target.update(child for child, card in flown.cards if emotions[card] & {*targets[child]})
    shares = [on_target[child] / dealt[child] for child, own in enumerate(targets) if own]
    return Figures(dealt.total() / games, shares, changed)


def main(games: int) -> int:
    are_good = True
    for route in ROUTES:
        for name, mix in (MIXES | TOO_FEW_CARDS).items():
            figures = measure(mix, route, games)
            are_good &= figures.are_in_range or name in TOO_FEW_CARDS
            are_good &= not figures.games_changed_by_answers
            print(
                f"{route} route, {name}: {figures.cards_a_game:.1f} cards a game, "
                f"{min(figures.shares):.1%} to {max(figures.shares):.1%} on target, "
                f"{figures.games_changed_by_answers} games changed by answers",
                flush=True,
            )
    return 0 if are_good else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
