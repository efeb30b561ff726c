"""How often each quick Mars bot wins at each difficulty, and what each ability is worth.

python -m benchmarks.mars_balance [games]
"""

import sys
import tomllib
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random
from statistics import mean

import spacetable
from benchmarks.intervals import paired_gain, rate
from spacetable.engine import Match, Move
from spacetable.engine.game import AnyGame

BLANK = "blank"


def play(game: AnyGame, level: str, seed: int, suit: Sequence[str] = ()) -> Match:
    match = Match(game, seed, moves=[Move(None, f"ability {ability}") for ability in suit])
    player = spacetable.bot(level, game, seed)
    while match.state.outcome is None:
        match.play(player.choose(match.state, 0))
    return match


def is_won(match: Match) -> bool:
    return bool(match.state.outcome and match.state.outcome.winners)


def bot_row(games: int, set_up: tuple[str, str]) -> str:
    level, difficulty = set_up
    game = spacetable.load("mars", difficulty=difficulty)
    matches = (play(game, level, seed) for seed in range(games))
    ends = [(is_won(m), sum(move.action.startswith("event") for move in m.moves)) for m in matches]
    wins, events = zip(*ends, strict=True)
    return f"{level}, {difficulty}: {rate(sum(wins), games)}, {mean(events):.1f} events a game"


def ability_row(games: int, ability: str) -> str:
    """The same seeds and the same two other abilities, with this one and with a blank card."""
    pack = tomllib.loads(spacetable.load("mars").default_pack())
    others = [card["id"] for card in pack["abilities"] if card["id"] != ability]
    pack["abilities"].append({"id": BLANK, "name": "Blank"})
    game = spacetable.load("mars", content=pack)

    def wins(first: str, seed: int) -> bool:
        return is_won(play(game, "steady", seed, [first, *Random(seed).sample(others, 2)]))

    gains = [wins(ability, seed) - wins(BLANK, seed) for seed in range(games)]
    return f"{ability}: {paired_gain(gains)}"


def main(games: int) -> None:
    game = spacetable.load("mars")
    # `mars_expert` measures the expert, whose games take far longer.
    levels = [level for level, kind in game.bots.items() if not kind.thinks_hard]
    set_ups = list(product(levels, ("easy", "standard", "hard")))
    abilities = [ability.id for ability in game.content.abilities]
    with ProcessPoolExecutor() as pool:
        for row in pool.map(partial(bot_row, games), set_ups):
            print(row, flush=True)
        for row in pool.map(partial(ability_row, games), abilities):
            print(row, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4000)
