"""How often the tracks of Space Between Us end early, and the minutes that set-up shows for them.

python -m benchmarks.between_us_tracks [games for early ends] [games for minutes]
"""

import sys
from statistics import median

import spacetable
from benchmarks.game_minutes import seconds_of_turns
from benchmarks.intervals import rate
from spacetable.engine.randomness import stream
from spacetable.engine.referee import settle_chance
from spacetable.games.between_us.game import BetweenUsGame
from spacetable.games.between_us.rules import AGAIN, ROLL
from spacetable.games.between_us.solutions import built_in_courses

EARLY_ROUNDS = 3


def early_ends(game: BetweenUsGame, level: str, games: int) -> int:
    """How many games are won before anybody's fourth turn."""
    dice, bot = stream("chance", 0), spacetable.bot(level, game, 0)
    ended = 0
    for _ in range(games):
        state, turns_left = game.new_state(), EARLY_ROUNDS * game.players
        settle_chance(state, dice)
        while state.outcome is None:
            action = bot.choose(state, state.active)
            turns_left -= (action == ROLL) - (action == AGAIN)
            if turns_left < 0:
                break
            state.apply(action, state.active)
            settle_chance(state, dice)
        ended += state.outcome is not None
    return ended


def median_minutes(template: int, dice: int, players: int, games: int) -> float:
    game = BetweenUsGame(players, {"template": template, "dice": dice})
    return median(seconds_of_turns(game, seed) for seed in range(games)) / 60


def main(early_games: int = 20_000, timed_games: int = 1000) -> None:
    for template, course in enumerate(built_in_courses(), start=1):
        print(f"Template {template}")
        for dice in (10, 6):
            minutes = [median_minutes(template, dice, count, timed_games) for count in (2, 3, 4)]
            print(f"  minutes.{dice} = {[round(one, 1) for one in minutes]}", flush=True)
        for players in (2, 4):
            game = BetweenUsGame(players, {"template": template, "dice": course.options.dice})
            share = rate(early_ends(game, "expert", early_games), early_games)
            print(f"  For {players}, {share} end within {EARLY_ROUNDS} rounds", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
