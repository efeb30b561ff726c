"""The general search bot at Lift-Off: `python -m benchmarks.search_bot [GAMES]`."""

import sys
from time import process_time

from spacetable import lab
from spacetable.games import GAMES


def main(games: int) -> None:
    GAMES["lift-off"] = "examples.lift_off.game:LiftOffGame"
    for rival in ("random", "steady"):
        start = process_time()
        study = lab.simulate(lab.Plan.of("lift-off", ["search", rival], seed=1), games=games)
        print(f"Against {rival}: {study.bots[0]}, {(process_time() - start) / games:.1f} s a game")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
