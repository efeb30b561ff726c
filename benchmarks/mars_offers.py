"""What it costs in Mars to take every offer, or none, against deciding each as the expert does.

python -m benchmarks.mars_offers [games]

Every other choice is the expert's, so the difference comes from the offers alone. `steady` with
the same two habits is given too.
"""

import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import spacetable
from benchmarks.intervals import paired_gain, rate
from benchmarks.mars_games import is_won
from spacetable.bots.lookahead import Lookahead
from spacetable.engine import Match
from spacetable.games.mars.expedition import READING
from spacetable.games.mars.heuristic import merit
from spacetable.games.mars.rules import MarsState
from spacetable.games.mars.search_evaluator import MarsEvaluator

HABITS = {"decides": None, "always takes": True, "never takes": False}


def allowed(state: MarsState, takes_offers: bool) -> list[str]:
    """The outcomes of the event that the habit leaves open. A card with no offer leaves all."""
    event = state.decks.events[state.event or ""]
    offers = {branch.ability for branch in event.outcomes if branch.offer}
    outcomes = state.open_outcomes()
    kept = [one for one in outcomes if (one in offers) == takes_offers] or outcomes
    return [state.decks.resolve[one] for one in kept]


def judge(level: str, state: MarsState) -> Callable[[str], float]:
    if level == "expert":
        return Lookahead(MarsEvaluator()).choices(state).__getitem__
    return partial(merit, state)


def wins(level: str, takes_offers: bool | None, seed: int) -> bool:
    game = spacetable.load("mars")
    match, bot = Match(game, seed), spacetable.bot(level, game, seed)
    state = match.state
    assert isinstance(state, MarsState)
    while state.outcome is None:
        if takes_offers is None or state.phase is not READING:
            match.play(bot.choose(state, 0))
        else:
            actions = allowed(state, takes_offers)
            match.play(max(actions, key=judge(level, state)) if actions[1:] else actions[0])
    return is_won(match)


def main(games: int) -> None:
    expert: list[bool] = []
    with ProcessPoolExecutor() as pool:
        for level in ("expert", "steady"):
            for habit, takes_offers in HABITS.items():
                won = list(pool.map(partial(wins, level, takes_offers), range(games), chunksize=20))
                expert = expert or won
                gap = paired_gain([ours - best for ours, best in zip(won, expert, strict=True)])
                print(f"{level} {habit}: {rate(sum(won), games)}, {gap}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
