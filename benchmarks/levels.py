"""Each of the ten levels against the one below, and weak players against the first.

python -m benchmarks.levels [games] [game ...]
"""

import sys
from itertools import pairwise

from spacetable import lab
from spacetable.bots.ladder import LEVELS
from spacetable.games import game_type
from spacetable.games.dice.bots import DiceBot, Reflexes

GAMES = ("sos", "space-race", "star-count", "rocket-roll", "flip-out")
TAP_MS = 2500
SHARE_FOR_SEARCH = 0.3
"""Of the games, for levels that search. Two such block each other for a hundred turns."""


class Child(DiceBot):
    """Acts every 2.5 s. Half of her throws keep the right dice, and the others any dice at all."""

    reflexes = Reflexes(*[TAP_MS] * len(Reflexes._fields))
    slips = 0.5


def report(game: str, first: str, second: str, games: int) -> None:
    bot = lab.simulate(lab.Plan.of(game, [first, second], seed=1), games=games, jobs=0).bots[0]
    print(f"{game}: {first} beats {second} in {bot.wins:.1%} ({bot.low:.1%} to {bot.high:.1%})")


def main(games: int, names: tuple[str, ...]) -> None:
    for game in names:
        report(game, "random" if game == "sos" else "benchmarks.levels:Child", LEVELS[0], games)
        for worse, better in pairwise(LEVELS):
            is_slow = game_type(game).bots[worse].thinks_hard
            report(game, better, worse, round(games * SHARE_FOR_SEARCH) if is_slow else games)
            sys.stdout.flush()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400, tuple(sys.argv[2:]) or GAMES)
