"""Fit the weights of S.O.S. in Space's win chances to bots' games, and write them to the package.

python -m benchmarks.sos_fit [games]

People at home play much as `gentle` and `steady` do, so those two play the games. Each position's
target is a blend of those after it, TD(lambda), which is far less noisy than the result alone.
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

import spacetable
from spacetable.games.sos import evaluation
from spacetable.games.sos.evaluation import (
    LEAST_WORK,
    WEIGHTS,
    Part,
    Prospects,
    Weights,
    seat_features,
)
from spacetable.games.sos.rules import SosState

Numbers: TypeAlias = NDArray[Any]

FIRST_SEED = 1_000_000
"""Far from the seeds that are measured with."""
LEVELS = ("gentle", "steady", "steady")
LAMBDA = 0.9
ROUNDS = 5
PARTS, TERMS, PLAYERS = list(Part), len(Prospects._fields), (2, 3, 4)


class Played(NamedTuple):
    rows: Numbers
    """By position and seat: the cards left, and then the term for each weight."""
    winner: int


def play(players: int, seed: int) -> Played:
    game = spacetable.load("sos", players=players)
    bots = [spacetable.bot(level, game, seed) for level in Random(seed).choices(LEVELS, k=players)]
    match, rows = spacetable.Match(game, seed), []
    state = match.state
    assert isinstance(state, SosState)
    while state.outcome is None:
        rows.append(list(_rows_of(state)))
        action = bots[state.active].choose(state, state.active)
        before_chance = state.after(action, state.active)
        if before_chance.chances() and before_chance.cards[before_chance.active] is None:
            rows.append(list(_rows_of(before_chance)))
        match.play(action)
    return Played(np.array(rows), state.outcome.winners[0])


def _rows_of(state: SosState) -> Iterator[list[float]]:
    for seat in range(len(state.cards)):
        cards_left, wait, part, prospects = seat_features(state, seat)
        yield [cards_left, *(value * (part is one) for one in PARTS for value in prospects), wait]


def roots_of_work(numbers: Numbers, rows: Numbers) -> Numbers:
    work = rows[..., 0] + rows[..., 1:] @ numbers[: -len(PLAYERS)]
    return np.asarray(np.sqrt(np.maximum(LEAST_WORK, work)))


def log_chances(numbers: Numbers, rows: Numbers) -> Numbers:
    """`evaluation.win_chances`, for many positions at once."""
    return np.asarray(
        log_softmax(-numbers[_sharpness(rows)] * roots_of_work(numbers, rows), axis=1)
    )


def _sharpness(rows: Numbers) -> int:
    """Where among the numbers it is, for games of this many players."""
    return PLAYERS.index(rows.shape[1]) - len(PLAYERS)


def targets(numbers: Numbers, game: Played) -> Numbers:
    chances = np.exp(log_chances(numbers, game.rows))
    blend = np.empty_like(chances)
    later = np.eye(chances.shape[1])[game.winner]
    for index in reversed(range(len(blend))):
        blend[index] = later
        later = LAMBDA * later + (1 - LAMBDA) * chances[index]
    return blend


def improve(numbers: Numbers, games: list[Played]) -> Numbers:
    groups = [[game for game in games if game.rows.shape[1] == players] for players in PLAYERS]
    rows = [np.concatenate([game.rows for game in group]) for group in groups]
    wanted = [np.concatenate([targets(numbers, game) for game in group]) for group in groups]

    def loss_and_slope(trial: Numbers) -> tuple[float, Numbers]:
        # A little shrinkage settles the weights that the games say nothing about.
        slope = np.append(trial[: -len(PLAYERS)], [0] * len(PLAYERS))
        loss = slope @ slope / 2
        for group, goal in zip(rows, wanted, strict=True):
            logs, roots = log_chances(trial, group), roots_of_work(trial, group)
            loss -= (goal * logs).sum()
            error, sharpness = goal - np.exp(logs), _sharpness(group)
            by_work = error * trial[sharpness] / (2 * roots) * (roots > np.sqrt(LEAST_WORK))
            slope[: -len(PLAYERS)] += np.einsum("ps,pst->t", by_work, group[..., 1:])
            slope[sharpness] += (error * roots).sum()
        return loss, slope

    return np.asarray(minimize(loss_and_slope, numbers, jac=True, method="L-BFGS-B").x)


def main(count: int) -> None:
    sizes = [players for players in PLAYERS for _ in range(count // (players - 1) ** 2)]
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(play, sizes, range(FIRST_SEED, 2 * FIRST_SEED)[: len(sizes)]))
    numbers = np.hstack(
        [*(WEIGHTS.parts[part] for part in PARTS), WEIGHTS.wait, *WEIGHTS.sharpness.values()]
    )
    for _ in range(ROUNDS):
        numbers = improve(numbers, games)
    fitted = numbers.round(3).tolist()
    weights = Weights(
        parts={part: tuple(fitted[n * TERMS : (n + 1) * TERMS]) for n, part in enumerate(PARTS)},
        wait=fitted[len(PARTS) * TERMS],
        sharpness=dict(zip(PLAYERS, fitted[-len(PLAYERS) :], strict=True)),
    )
    text = msgspec.json.format(msgspec.json.encode(weights)) + b"\n"
    Path(evaluation.__file__).with_name("weights.json").write_bytes(text)
    print(weights)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
