"""The curve that turns the search's value into a chance of winning, for any level and pack.

A search picks whatever the network overrates, so it can be too hopeful, above all in a long game.
"""

from collections.abc import Iterator
from functools import lru_cache

from spacetable.bots.calibration import Curve
from spacetable.engine.randomness import stream
from spacetable.engine.referee import settle_chance
from spacetable.games.mars.bots import SteadyBot
from spacetable.games.mars.decks import Decks
from spacetable.games.mars.rules import MarsState
from spacetable.games.mars.search_evaluator import NODES, MarsEvaluator

BUILT_IN_CURVES = {
    "easy": Curve(1.01, -0.1),
    "standard": Curve(0.97, -0.34),
    "hard": Curve(1.17, -2.25),
}
"""Fitted to the expert's games with the built-in pack, as `benchmarks.mars_chances` does.

Easy and hard had 250 games. Standard's is the weighted mean of a fit to 250 and one to 500.
"""

FITTING_GAMES = 200
FITTING_EFFORT = 40_000
"""In actions tried on a small map, so that no pack makes a review slow."""
SAMPLED = 0.3
"""The share of positions that are estimated. Neighbours say much the same."""


@lru_cache(maxsize=16)
def fit_curve_by_play(decks: Decks, air_minutes: int, artifacts_needed: int) -> Curve:
    """For a pack of somebody's own, from games of `steady`, since the expert's take too long."""
    return Curve.fit(_estimates_and_results(MarsState(decks, air_minutes, artifacts_needed)))


def _estimates_and_results(start: MarsState) -> Iterator[tuple[float, bool]]:
    evaluator, random, effort = MarsEvaluator(), stream("practice", 0), 0.0
    bot = SteadyBot(random)
    for _ in range(FITTING_GAMES):
        state, estimates = start.copy(), []
        settle_chance(state, random)
        while state.outcome is None:
            effort += len(state.legal(0)) * NODES / evaluator.budget(state)
            if effort > FITTING_EFFORT:
                return
            if evaluator.is_quiet(state) and random.random() < SAMPLED:
                estimates.append(evaluator.estimate(state))
            state.apply(bot.choose(state, 0), 0)
            settle_chance(state, random)
        yield from ((estimate, bool(state.outcome.winners)) for estimate in estimates)
