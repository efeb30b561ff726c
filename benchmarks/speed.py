"""Random play and copying, against two of OpenSpiel's games in the same run.

python -m benchmarks.speed [rounds] [game ...]

Every game gets a short slice of each round, so a busy machine slows them all alike. A step is one
action of a seat or of chance, together with asking what is due and picking among the choices.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import Any, NamedTuple

import open_spiel.python.games  # noqa: F401 - it registers python_tic_tac_toe
import pyspiel

import spacetable
from spacetable.engine.game import AnyGame

BASELINE, MARK = "python_tic_tac_toe", "pig"
SLICE_SECONDS = 0.2
COPIES = 2000


class Runner(NamedTuple):
    play: Callable[[Random], int]
    """Plays one whole game, and returns its steps."""
    copy: Callable[[], object]
    """Copies a position from the middle of a game."""


def pick(chances: Sequence[tuple[Any, float]], random: Random) -> Any:
    """The same for their odds and for ours."""
    actions, weights = zip(*chances)  # noqa: B905 - a keyword would slow what is measured
    return random.choices(actions, weights)[0]


def play_ours(game: AnyGame, random: Random) -> int:
    state, steps = game.new_state(), 0
    while state.outcome is None:
        if actors := state.actors:
            seat = random.choice(actors) if len(actors) > 1 else actors[0]
            state.apply(random.choice(state.legal(seat)), seat)
        else:
            state.apply(pick(state.chances(), random))
        steps += 1
    return steps


def play_theirs(game: Any, random: Random) -> int:
    state, steps = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(pick(state.chance_outcomes(), random))
        else:
            state.apply_action(random.choice(state.legal_actions()))
        steps += 1
    return steps


def ours(name: str) -> Runner:
    game = spacetable.load(name)
    match, random = spacetable.Match(game, 1), Random(1)
    for _ in range(12):
        middle, seat = match.state.copy(), match.state.actors[0]
        match.play(random.choice(match.state.legal(seat)), seat)
        if match.state.outcome:
            break
    return Runner(partial(play_ours, game), middle.copy)


def theirs(name: str) -> Runner:
    game = pyspiel.load_game(name)
    middle = game.new_initial_state()
    for _ in range(4):
        middle.apply_action(middle.legal_actions()[0])
    return Runner(partial(play_theirs, game), middle.clone)


def measure(runner: Runner, random: Random) -> tuple[float, float]:
    """Steps a second, and copies a second."""
    start, steps = process_time(), 0
    while (played := process_time()) - start < SLICE_SECONDS:
        steps += runner.play(random)
    for _ in range(COPIES):
        runner.copy()
    return steps / (played - start), COPIES / (process_time() - played)


def main(rounds: int, names: Sequence[str]) -> None:
    runners = {BASELINE: theirs(BASELINE), MARK: theirs(MARK), **{n: ours(n) for n in names}}
    random = Random(0)
    slices = [{name: measure(one, random) for name, one in runners.items()} for _ in range(rounds)]
    print(f"{'':20}{'steps/s':>10}{'times':>8}{'us/copy':>10}{'times':>8}")
    for name in runners:
        steps, copies = (median(one[name][part] for one in slices) for part in (0, 1))
        more_steps, more_copies = (
            median(one[name][part] / one[BASELINE][part] for one in slices) for part in (0, 1)
        )
        print(f"{name:20}{steps:10,.0f}{more_steps:8.1f}{1e6 / copies:10.2f}{more_copies:8.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 25, sys.argv[2:] or spacetable.game_ids())
