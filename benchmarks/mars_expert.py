"""The Mars expert against `steady` on the same seeds, its speed, and the coach's calibration.

python -m benchmarks.mars_expert [games] [difficulty] [pack.toml]
"""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from time import perf_counter

import spacetable
from benchmarks.calibration import calibration
from benchmarks.intervals import paired_gain, rate, thinking_time
from benchmarks.mars_games import is_won, play
from spacetable.engine import Match
from spacetable.engine.game import AnyGame
from spacetable.games.mars.coach import MarsCoach
from spacetable.games.mars.rules import MarsState

ASKED = 0.2
"""The share of choices at which the coach is asked, since it thinks as long as the expert."""


@dataclass
class Measures:
    thinking_seconds: list[float] = field(default_factory=list)
    coaching_seconds: list[float] = field(default_factory=list)
    predictions: list[float] = field(default_factory=list)
    results: list[bool] = field(default_factory=list)


def expert_wins(game: AnyGame, seed: int, measures: Measures) -> bool:
    match, expert = Match(game, seed), spacetable.bot("expert", game, seed)
    coach, sampler = MarsCoach(game), Random(seed)
    state = match.state
    assert isinstance(state, MarsState)
    while state.outcome is None:
        is_a_choice = len(state.legal(0)) > 1
        start = perf_counter()
        action = expert.choose(state, 0)
        chosen = perf_counter()
        if is_a_choice:
            measures.thinking_seconds.append(chosen - start)
            if sampler.random() < ASKED:
                measures.predictions += coach.win_chances(state)
                measures.coaching_seconds.append(perf_counter() - chosen)
        match.play(action)
    measures.results += [is_won(match)] * (len(measures.predictions) - len(measures.results))
    return is_won(match)


def main(games: str = "1000", difficulty: str = "standard", pack: str | None = None) -> None:
    game = spacetable.load("mars", difficulty=difficulty, content=Path(pack) if pack else None)
    seeds, measures = range(int(games)), Measures()
    expert = [expert_wins(game, seed, measures) for seed in seeds]
    steady = [is_won(play(game, "steady", seed)) for seed in seeds]
    gains = [ours - theirs for ours, theirs in zip(expert, steady, strict=True)]
    base_rate = sum(measures.results) / len(measures.results)
    print(f"expert: {rate(sum(expert), len(seeds))}")
    print(f"steady: {rate(sum(steady), len(seeds))}")
    print(f"gain: {paired_gain(gains)}")
    print(f"thinking: {thinking_time(measures.thinking_seconds)}")
    print(f"win chances: {thinking_time(measures.coaching_seconds)}")
    print(f"calibration: {calibration(measures.predictions, measures.results)}")
    print(f"Brier score of the base rate, {base_rate:.1%}: {base_rate * (1 - base_rate):.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
