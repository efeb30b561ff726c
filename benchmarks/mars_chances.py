"""Whether Mars's chances of winning come true, at each level and with other packs.

python -m benchmarks.mars_chances [games] [first seed] [set-up ...]

The expert plays, and each of its choices is a prediction. The curve that these games would fit is
printed too. Take one into `games/mars/calibration.py` only from seeds of 1,000,000 and up, so that
the usual ones stay a fair test.
"""

import sys
from collections.abc import Iterator
from random import Random
from statistics import fmean, stdev

import spacetable
from benchmarks.calibration import brier, mean_gap
from benchmarks.mars_fit import odd_pack
from benchmarks.mars_games import built_in_pack
from spacetable.bots.calibration import Curve
from spacetable.bots.lookahead import Lookahead
from spacetable.engine.game import AnyGame
from spacetable.engine.intervals import Z_95
from spacetable.games.mars.coach import MarsCoach
from spacetable.games.mars.rules import MarsState
from spacetable.games.mars.search_evaluator import MarsEvaluator

LEVELS = ("hard", "easy", "standard")


def set_ups() -> Iterator[tuple[str, AnyGame]]:
    for level in LEVELS:
        yield level, spacetable.load("mars", difficulty=level)
    heavy = built_in_pack()
    for item in heavy["items"]:
        item["weight"] += 4 * item.get("artifact", False)
    yield "heavy-artifacts", spacetable.load("mars", content=heavy)
    random = Random(2)
    for level in LEVELS:
        yield f"mixed-{level}", spacetable.load("mars", content=odd_pack(random), difficulty=level)


def play(game: AnyGame, seed: int) -> tuple[list[float], bool]:
    """The search's value at each choice, and whether the game was won."""
    match, evaluator, values = spacetable.Match(game, seed), MarsEvaluator(), []
    state = match.state
    assert isinstance(state, MarsState)
    while state.outcome is None:
        action, *others = evaluator.candidates(state)
        if others:
            choices = Lookahead(evaluator).choices(state)
            action = max(choices, key=lambda one: round(choices[one], 10))
            values.append(choices[action])
        match.play(action)
    return values, bool(state.outcome.winners)


def measure(game: AnyGame, seeds: range) -> str:
    games, curve = [play(game, seed) for seed in seeds], MarsCoach(game).curve
    pairs = [(value, is_won) for values, is_won in games for value in values]
    chances, results = [curve(value) for value, _ in pairs], [is_won for _, is_won in pairs]
    base = fmean(results)
    # A game's positions share its result, so the interval goes by games.
    gains = [
        sum((base - won) ** 2 - (curve(v) - won) ** 2 for v in values) for values, won in games
    ]
    gain = sum(gains) / len(pairs)
    residuals = [one - gain * len(values) for one, (values, _) in zip(gains, games, strict=True)]
    margin = Z_95 * stdev(residuals) * len(games) ** 0.5 / len(pairs)
    return (
        f"{len(games)} games, {fmean(won for _, won in games):.1%} won; "
        f"Brier score {brier(chances, results):.3f}, base rate's {base * (1 - base):.3f}, "
        f"better by {gain:.3f} ({gain - margin:.3f} to {gain + margin:.3f}); "
        f"mean gap {100 * mean_gap(chances, results):.1f} points; "
        f"in use {curve}, these games fit {Curve.fit(pairs)}"
    )


def main(games: str = "300", first_seed: str = "0", *names: str) -> None:
    seeds = range(int(first_seed), int(first_seed) + int(games))
    for name, game in set_ups():
        if name in names or not names:
            print(f"{name}: {measure(game, seeds)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
