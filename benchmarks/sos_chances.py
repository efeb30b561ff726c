"""Whether the win chances of S.O.S. in Space come true. They are taken as every turn begins.

python -m benchmarks.sos_chances [games] [a,b ...]

Each further argument is a table of bots, whose seats are rotated from game to game.
"""

import sys
from collections.abc import Iterator, Sequence

import spacetable
from benchmarks.calibration import calibration
from spacetable.coaching.hints import coach_of

TABLES = ("steady,steady", "gentle,gentle", "gentle,steady", "steady,steady,steady,steady")


def forecasts(levels: Sequence[str], games: int) -> Iterator[tuple[float, bool]]:
    """The first seat's chance, and whether it went on to win."""
    game = spacetable.load("sos", players=len(levels))
    coach = coach_of(game)
    for seed in range(games):
        seated = [levels[(seat + seed) % len(levels)] for seat in range(len(levels))]
        bots = [spacetable.bot(level, game, seed) for level in seated]
        match, chances = spacetable.Match(game, seed), []
        while (outcome := match.state.outcome) is None:
            (seat,) = match.state.actors
            action = bots[seat].choose(match.state, seat)
            if action == "roll":
                chances.append(coach.win_chances(match.state)[0])
            match.play(action)
        yield from ((chance, 0 in outcome.winners) for chance in chances)


def main(games: int, tables: Sequence[str]) -> None:
    for table in tables:
        predictions, results = zip(*forecasts(table.split(","), games), strict=True)
        print(f"{table}: {calibration(predictions, results)}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000, sys.argv[2:] or TABLES)
