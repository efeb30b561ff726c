"""Whether the choices of Mars matter to `steady`: the levels, weight, and each ability and item.

python -m benchmarks.mars_balance [games]
"""

import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random
from statistics import mean
from typing import NamedTuple

import spacetable
from benchmarks.intervals import paired_gain, rate
from benchmarks.mars_games import built_in_pack, is_won, observe, play, weightless_game
from spacetable.engine import Match
from spacetable.games.mars.rules import MarsState

BLANK = "blank"
SET_UPS = (("easy", "camp"), ("standard", "camp"), ("hard", "camp"), ("standard", "ruins"))


class Result(NamedTuple):
    is_won: bool
    score: int


def choices_row(matches: Sequence[Match]) -> str:
    weightless, seen = weightless_game(), [observe(match) for match in matches]
    choices = sum(one.events_with_a_choice for one in seen)
    events, giving_up = sum(one.events for one in seen), sum(one.sacrifices > 0 for one in seen)
    gains = [is_won(play(weightless, "steady", seed)) - is_won(m) for seed, m in enumerate(matches)]
    return (
        f"events with a choice: {rate(choices, events)}\n"
        f"games with a vent, drop or leave: {rate(giving_up, len(seen))}\n"
        f"weightless items: {paired_gain(gains)}"
    )


def bot_row(games: int, set_up: tuple[str, tuple[str, str]]) -> str:
    level, (difficulty, start) = set_up
    game = spacetable.load("mars", difficulty=difficulty, start=start)
    matches = (play(game, level, seed) for seed in range(games))
    ends = [(is_won(m), observe(m).events) for m in matches]
    wins, events = zip(*ends, strict=True)
    return f"{level}, {difficulty}, {start}: {rate(sum(wins), games)}, {mean(events):.1f} events"


def ability_row(games: int, ability: str) -> str:
    """The same seeds and the same two other abilities, with this one and with a blank card."""
    pack = built_in_pack()
    others = [card["id"] for card in pack["abilities"] if card["id"] != ability]
    pack["abilities"].append({"id": BLANK, "name": "Blank"})
    game = spacetable.load("mars", content=pack)

    def wins(first: str, seed: int) -> bool:
        return is_won(play(game, "steady", seed, [first, *Random(seed).sample(others, 2)]))

    gains = [wins(ability, seed) - wins(BLANK, seed) for seed in range(games)]
    return f"{ability}: {paired_gain(gains)}"


def result(match: Match) -> Result:
    state = match.state
    assert isinstance(state, MarsState)
    return Result(is_won(match), state.worth * is_won(match))


def item_row(results: Mapping[int, Result], item: str) -> str:
    """The games in which it is found, against the same seeds with a blank that weighs nothing."""
    pack = built_in_pack()
    blank = {"id": item, "name": "Blank", "weight": 0}
    pack["items"] = [blank if card["id"] == item else card for card in pack["items"]]
    game = spacetable.load("mars", content=pack)
    pairs = [(ours, result(play(game, "steady", seed))) for seed, ours in results.items()]
    wins = paired_gain([ours.is_won - blanks.is_won for ours, blanks in pairs])
    score = paired_gain([ours.score - blanks.score for ours, blanks in pairs], scale=1)
    return f"{item}: wins {wins}, score {score}, in {len(pairs)} games"


def games_that_find(item: str, matches: Sequence[Match]) -> dict[int, Result]:
    """By seed."""
    return {
        seed: result(match)
        for seed, match in enumerate(matches)
        if any(move.action == f"item {item}" for move in match.moves)
    }


def main(games: int) -> None:
    game = spacetable.load("mars")
    # `mars_expert` measures the expert, whose games take far longer.
    levels = [level for level, kind in game.bots.items() if not kind.thinks_hard]
    matches = [play(game, "steady", seed) for seed in range(games)]
    items = [card.id for card in game.content.items]
    print(choices_row(matches), flush=True)
    with ProcessPoolExecutor() as pool:
        for rows in (
            pool.map(partial(bot_row, games), product(levels, SET_UPS)),
            pool.map(partial(ability_row, games), [card.id for card in game.content.abilities]),
            pool.map(item_row, [games_that_find(item, matches) for item in items], items),
        ):
            print(*rows, sep="\n", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4000)
