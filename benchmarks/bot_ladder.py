"""How often each bot beats the one below it in a game for two. Each seed is played both ways.

python -m benchmarks.bot_ladder [game] [games]
"""

import sys
from itertools import pairwise, permutations, product
from statistics import mean
from time import perf_counter

import spacetable
from benchmarks.intervals import paired_rate, thinking_time
from spacetable.bots.ladder import LEVELS


def main(name: str, games: int) -> None:
    game = spacetable.load(name, players=2)
    for worse, better in pairwise(level for level in game.bots if level not in LEVELS):
        wins, turns, seconds = [], [], []
        for seed, levels in product(range(games // 2), permutations((better, worse))):
            players = [spacetable.bot(level, game, seed) for level in levels]
            match = spacetable.Match(game, seed)
            while (outcome := match.state.outcome) is None:
                (seat,) = match.state.actors
                start = perf_counter()
                action = players[seat].choose(match.state, seat)
                if levels[seat] == better and len(match.state.legal(seat)) > 1:
                    seconds.append(perf_counter() - start)
                match.play(action)
            wins.append(levels[outcome.winners[0]] == better)
            turns.append(sum(move.action == "roll" for move in match.moves))
        print(f"{better} beats {worse}: {paired_rate(wins)}, in {mean(turns):.0f} rolls on average")
        print(f"  {thinking_time(seconds)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "sos", int(sys.argv[2]) if sys.argv[2:] else 1000)
