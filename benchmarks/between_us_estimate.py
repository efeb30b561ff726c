"""How near the estimated hints of Space Between Us come to the solution, on seeded tracks.

python -m benchmarks.between_us_estimate [tracks]
"""

import sys
import time
from random import Random
from statistics import mean

import spacetable
from spacetable.engine.estimating import with_estimates
from spacetable.games.between_us.bots import chance_by_duels
from spacetable.games.between_us.estimate import estimated_chances
from spacetable.games.between_us.rules import BetweenUsState

CHOICES_PER_TRACK = 150


def measure(seed: int) -> tuple[float, float, float, float]:
    """The mean error of a chance, the mean cost of its choice and of `steady`'s, and seconds."""
    random = Random(seed)
    parts = {
        part: "".join(random.choices(".os", (4, 1, 1), k=random.randint(3, 20)))
        for part in ("trunk", "left", "right")
    }
    game = spacetable.load("between-us", content={"tracks": [parts]})
    steady, expert = (spacetable.bot(level, game, seed) for level in ("steady", "expert"))
    rows: list[tuple[float, float, float]] = []
    slowest = 0.0
    while len(rows) < CHOICES_PER_TRACK:
        match = spacetable.Match(game, random.getrandbits(32))
        while (state := match.state).outcome is None:
            assert isinstance(state, BetweenUsState)
            seat = state.active
            plain = steady.choose(state, seat)
            ends = {action: state.after(action, seat) for action in state.legal(seat)}
            if len(ends) > 1 and not any(end.outcome for end in ends.values()):
                began = time.process_time()
                chosen = with_estimates(lambda: expert.choose(state, seat))  # noqa: B023
                slowest = max(slowest, time.process_time() - began)
                exact = {action: chance_by_duels(end, seat) for action, end in ends.items()}
                error = abs(estimated_chances(ends[chosen])[seat] - exact[chosen])
                best = max(exact.values())
                rows.append((error, best - exact[chosen], best - exact[plain]))
            match.play(plain)
    error, cost, steadys = map(mean, zip(*rows, strict=True))
    return error, cost, steadys, slowest


def main(tracks: int) -> None:
    errors, costs, steadys, seconds = zip(*map(measure, range(tracks)), strict=True)
    print(f"A chance is off by {mean(errors):.2%}, and by {max(errors):.2%} on the worst track.")
    print(f"A choice costs {mean(costs):.2%}, and steady's {mean(steadys):.2%}.")
    print(f"The slowest took {max(seconds):.2f} s of processor time.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 12)
