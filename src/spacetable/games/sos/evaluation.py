"""Each seat's chance to win, from a glance at the position.

A seat's `work` is how many cards it is from winning, where the card in its hand counts for more or
less than one by how its aliens stand. `benchmarks/sos_fit.py` fits the weights.
"""

from enum import StrEnum
from functools import lru_cache
from importlib.resources import files
from math import exp, sqrt
from typing import NamedTuple

import msgspec

from spacetable.games.sos.board import Board
from spacetable.games.sos.pieces import CARDS_TO_WIN, Hazard
from spacetable.games.sos.routes import Gap, gap
from spacetable.games.sos.rules import SosState

LEAST_WORK = 0.01
USUAL_GAP = Gap(3, 3, 2)
"""Stands for a card that has yet to be drawn."""


class Part(StrEnum):
    """What a seat is doing. Each has weights of its own: a rival may yet spoil a waiting seat."""

    ROLLING = "rolling"
    MOVING = "moving"
    DRAWING = "drawing"
    WAITING = "waiting"


class Prospects(NamedTuple):
    """What a seat can do for its card with its roll, as a mean over the die if that is to come."""

    scores: float
    steps_short: float
    steps_spare: float
    hazard_spare: float
    is_together: float
    base: float = 1.0


class Weights(msgspec.Struct, frozen=True):
    parts: dict[Part, tuple[float, ...]]
    wait: float
    """For a whole round of others' turns."""
    sharpness: dict[int, float]
    """By the number of players."""


WEIGHTS = msgspec.json.decode(
    files(__package__).joinpath("weights.json").read_bytes(), type=Weights
)


class SeatFeatures(NamedTuple):
    cards_left: int
    wait: float
    part: Part
    prospects: Prospects


def win_chances(state: SosState) -> list[float]:
    players = len(state.cards)
    if state.outcome is not None:
        return [float(seat == state.active) for seat in range(players)]
    # A race's spread grows with the root of its length, so a lead tells more near the end.
    sharpness = WEIGHTS.sharpness[players]
    hopes = [exp(-sharpness * _root_of_work(seat_features(state, seat))) for seat in range(players)]
    total = sum(hopes)
    return [hope / total for hope in hopes]


def seat_features(state: SosState, seat: int) -> SeatFeatures:
    card, players = state.cards[seat], len(state.cards)
    wait = (seat - state.active) % players / players
    if card is None:
        part = Part.DRAWING if state.rolled else Part.ROLLING
        prospects = _of_new_card(state)
    elif wait or not state.rolled:
        part = Part.WAITING if wait else Part.ROLLING
        prospects = _of_the_die(state.board, gap(state, card))
    else:
        part = Part.MOVING
        prospects = _of_roll(gap(state, card), state.steps_left, state.hazard_left)
    return SeatFeatures(CARDS_TO_WIN - len(state.scored[seat]), wait, part, prospects)


@lru_cache(maxsize=8192)
def _root_of_work(features: SeatFeatures) -> float:
    pairs = zip(WEIGHTS.parts[features.part], features.prospects, strict=True)
    card = sum(weight * value for weight, value in pairs)
    return sqrt(max(LEAST_WORK, features.cards_left + card + WEIGHTS.wait * features.wait))


@lru_cache(maxsize=1024)
def _of_roll(apart: Gap, steps: int, hazard: Hazard | None) -> Prospects:
    needed = apart.steps
    if hazard is not None:
        needed = apart.after_hole if hazard is Hazard.HOLE else apart.after_comet
    return Prospects(
        scores=needed <= steps,
        steps_short=max(0, needed - steps),
        steps_spare=max(0, steps - needed),
        hazard_spare=hazard is not None and needed == apart.steps,
        is_together=needed == 0,
    )


@lru_cache(maxsize=1024)
def _of_the_die(board: Board, apart: Gap) -> Prospects:
    return _mean([_of_roll(apart, face.steps, face.hazard) for face in board.die.elements()])


def _of_new_card(state: SosState) -> Prospects:
    if state.rolled:
        return Prospects(0, 0, state.steps_left, state.hazard_left is not None, 0)
    return _of_the_die(state.board, USUAL_GAP)


def _mean(rolls: list[Prospects]) -> Prospects:
    return Prospects(*(sum(column) / len(rolls) for column in zip(*rolls, strict=True)))
