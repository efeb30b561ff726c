"""Seeded games of Mars Exploration, for its benchmarks."""

import tomllib
from collections.abc import Sequence
from typing import Any

import spacetable
from spacetable.engine import Match, Move
from spacetable.engine.game import AnyGame
from spacetable.games.mars.observer import MarsObserver


def play(game: AnyGame, level: str, seed: int, suit: Sequence[str] = ()) -> Match:
    match = Match(game, seed, moves=[Move(None, f"ability {ability}") for ability in suit])
    player = spacetable.bot(level, game, seed)
    while match.state.outcome is None:
        match.play(player.choose(match.state, 0))
    return match


def is_won(match: Match) -> bool:
    return bool(match.state.outcome and match.state.outcome.winners)


def built_in_pack() -> dict[str, Any]:
    return tomllib.loads(spacetable.load("mars").default_pack())


def weightless_game() -> AnyGame:
    pack = built_in_pack()
    pack["items"] = [{**item, "weight": 0} for item in pack["items"]]
    return spacetable.load("mars", content=pack)


def observe(match: Match) -> MarsObserver:
    state, observer = match.game.new_state(), MarsObserver()
    for move in match.moves:
        state.apply(move.action, move.seat)
        observer.see(state, move.seat, move.action)
    return observer
