"""Random games on our engine: their usual length, and whether the port plays them alike."""

import subprocess
from collections.abc import Iterator
from functools import cache
from random import Random
from statistics import mean
from typing import NamedTuple

import msgspec

import spacetable
from benchmarks.hosting.processes import FOLDER
from spacetable.games.between_us.view import BetweenUsView


class Move(msgspec.Struct):
    """Who moved and what they could choose from, and how things stood afterwards."""

    seat: int
    legal: list[str]
    positions: list[int]
    branches: tuple[str, str]
    winner: int | None


class Played(NamedTuple):
    players: int
    faces: list[int]
    actions: list[str]
    moves: list[Move]


def play(players: int, seed: int) -> Played:
    state, random = spacetable.load("between-us", players).new_state(), Random(seed)
    played = Played(players, [], [], [])

    def roll_dice() -> None:
        while chances := state.chances():
            face = random.randrange(len(chances))
            played.faces.append(face)
            state.apply(f"die {face}")

    roll_dice()
    while state.outcome is None:
        (seat,) = state.actors
        legal = state.legal(seat)
        played.actions.append(random.choice(legal))
        state.apply(played.actions[-1], seat)
        roll_dice()
        view = state.view(None)
        assert isinstance(view, BetweenUsView)
        positions = [traveller.position for traveller in view.travellers]
        winner = state.outcome.winners[0] if state.outcome else None
        played.moves.append(
            Move(seat, legal, positions, (view.track.left, view.track.right), winner)
        )
    return played


@cache
def usual_length() -> int:
    """The mean number of moves in a game for two."""
    return round(mean(len(play(2, seed).moves) for seed in range(3000)))


def differences_from_port(games: int) -> Iterator[str]:
    """The first move of each game, if any, after which the port disagrees with our engine."""
    ours = [play(2 + seed % 3, seed) for seed in range(games)]
    scripts = [{"players": one.players, "faces": one.faces, "actions": one.actions} for one in ours]
    answer = subprocess.check_output(
        ["node", FOLDER / "rival/replay.js"], input=msgspec.json.encode(scripts)
    )
    theirs = msgspec.json.decode(answer, type=list[list[Move]])
    for seed, (played, replayed) in enumerate(zip(ours, theirs, strict=True)):
        for number, (move, ported) in enumerate(zip(played.moves, replayed, strict=True), start=1):
            if move != ported:
                yield f"Seed {seed}, move {number}: our engine has {move}, and the port {ported}"
                break
