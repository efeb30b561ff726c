"""Random games of Mars Exploration, with its invariants checked after every step.

python -m benchmarks.mars_soak [games]
"""

import sys
from collections import Counter
from importlib import import_module


def main(games: int) -> None:
    # The tests' own walk, which has no types and so is not imported by name.
    random_game = import_module("tests.games.mars.test_random_play").random_game
    endings: Counter[str] = Counter()
    steps = longest = 0
    for seed in range(games):
        reason, actions = random_game(seed)
        endings[reason] += 1
        steps, longest = steps + len(actions), max(longest, len(actions))
    print(f"{games} games, {steps} steps, the longest of {longest}, and no fault: {dict(endings)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20_000)
