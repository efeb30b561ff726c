"""How long each game takes, for the minutes on its box.

python -m benchmarks.game_minutes [games] [game ...]

Everyone plays as `gentle` does. A race is played at the real table, on a virtual clock. In other
games each move takes a time that is assumed, since no person was timed.
"""

import sys
from statistics import quantiles
from typing import Any

import spacetable
from benchmarks.fair_lines import Side, race_outcome
from spacetable.engine import Game
from spacetable.engine.race import RaceGame
from spacetable.table.log import Settings

MOVE_SECONDS = 4
CARD_SECONDS = {("mars", "resolve"): 20, ("emotions", "next"): 16}
"""For the move that closes a card, which had to be read or heard."""
FIRST_OFFERED = {"between-us": {"template": 3, "dice": 6}}
"""Where set-up starts with other options than the engine's defaults."""


def seconds_of_turns(game: Game[Any, Any], seed: int) -> float:
    match = spacetable.Match(game, seed)
    player = spacetable.bot("gentle" if "gentle" in game.bots else "random", game, seed)
    seconds = 0.0
    while match.state.outcome is None:
        seat = match.state.actors[0]
        action = player.choose(match.state, seat)
        seconds += CARD_SECONDS.get((game.id, action.split()[0]), MOVE_SECONDS)
        match.play(action, seat)
    return seconds


def minutes(game_id: str, players: int, seed: int) -> float:
    if isinstance(spacetable.load(game_id), RaceGame):
        return race_outcome(game_id, (Side("gentle", 0),) * players, Settings(), seed).seconds / 60
    game = spacetable.load(game_id, players, None, **FIRST_OFFERED.get(game_id, {}))
    return seconds_of_turns(game, seed) / 60


def main(games: int, game_ids: list[str]) -> None:
    for game_id in game_ids:
        box = spacetable.load(game_id).box
        for players in sorted({min(2, box.max_players), box.max_players}):
            low, middle, high = quantiles(minutes(game_id, players, seed) for seed in range(games))
            print(
                f"{game_id} for {players}: {middle:.1f} minutes ({low:.1f} to {high:.1f}); "
                f"the box says {box.minutes}",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60, sys.argv[2:] or spacetable.game_ids())
