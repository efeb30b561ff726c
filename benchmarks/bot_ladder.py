"""How often each S.O.S. bot beats the one below it, with seats rotated.

python -m benchmarks.bot_ladder [games]
"""

import sys
from itertools import pairwise
from statistics import mean

import spacetable
from benchmarks.intervals import rate


def main(games: int) -> None:
    game = spacetable.load("sos", players=2)
    for worse, better in pairwise(game.bots):
        wins, turns = 0, []
        for seed in range(games):
            levels = [better, worse] if seed % 2 else [worse, better]
            players = [spacetable.bot(level, game, seed) for level in levels]
            match = spacetable.Match(game, seed)
            while (outcome := match.state.outcome) is None:
                (seat,) = match.state.actors
                match.play(players[seat].choose(match.state, seat))
            wins += levels[outcome.winners[0]] == better
            turns.append(sum(move.action == "roll" for move in match.moves))
        print(f"{better} beats {worse}: {rate(wins, games)}, in {mean(turns):.0f} turns on average")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
