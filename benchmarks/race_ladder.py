"""How the dice bots compare, and what a handicap does, at the real table on a virtual clock.

python -m benchmarks.race_ladder [games]
"""

import sys
from itertools import pairwise

from benchmarks.fair_lines import GAMES, Side, win_rate
from spacetable.table.log import Handicap, Settings

# The two ends of the client's choice of speeds.
ROCKET, SNAIL = Handicap(tumble_ms=350), Handicap(tumble_ms=2400, reach_ms=800)


def main(games: int) -> None:
    for game in GAMES:
        for worse, better in pairwise(("random", "gentle", "steady", "expert")):
            wins = win_rate(game, (Side(worse, 0), Side(better, 0)), Settings(), games)
            print(f"{game}: {worse} beats {better} in {wins}", flush=True)
        sides = Side("gentle", 0, ROCKET), Side("expert", 0, SNAIL)
        wins = win_rate(game, sides, Settings(), games)
        print(f"{game}: gentle on Rocket beats expert on Snail in {wins}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
