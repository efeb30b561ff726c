"""What is measured in every game, by going through its moves once more."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from spacetable.engine import Move, Outcome
from spacetable.engine.game import AnyGame
from spacetable.engine.observer import Observer
from spacetable.engine.race import RaceGame


class Measured(NamedTuple):
    outcome: Outcome | None
    observer: Observer[Any]
    length: int
    """In turns, or for a race in milliseconds."""
    decisions: int
    turns_by_seat: tuple[int, ...] | None
    """A race has no turns."""
    lead_changes: int
    is_comeback: bool | None
    """None in a game for one, or in one that keeps no score."""


def measure(game: AnyGame, moves: Sequence[Move]) -> Measured:
    state, observer = game.new_state(), game.observer_type()
    is_race, has_rivals = isinstance(game, RaceGame), game.players > 1
    decisions = turns = mover = 0
    turns_by_seat = [0] * game.players
    standings: list[tuple[int, tuple[float, ...]]] = []
    scores: tuple[float, ...] = ()
    for seat, action, ms in moves:
        if seat is not None:
            mover = seat
            decisions += len(state.legal(seat)) > 1
        state.apply(action, seat)
        observer.see(state, seat, action)
        if observer.turns != turns:
            turns_by_seat[mover] += observer.turns - turns
            turns = observer.turns
        is_settled = has_rivals and (state.actors or state.outcome)
        if is_settled and (now := tuple(observer.scores(state))) != scores:
            scores = now
            standings.append((ms if is_race else turns, scores))
    length = moves[-1].ms if is_race else turns
    return Measured(
        outcome=state.outcome,
        observer=observer,
        length=length,
        decisions=decisions,
        turns_by_seat=None if is_race else tuple(turns_by_seat),
        lead_changes=_lead_changes([scores for _, scores in standings]),
        is_comeback=_is_comeback(standings, length, state.outcome) if standings else None,
    )


def _lead_changes(standings: Sequence[Sequence[float]]) -> int:
    """A tie leaves the lead with whoever had it."""
    leader, changes = None, 0
    for scores in standings:
        if scores.count(best := max(scores)) == 1:
            changes += leader not in (None, scores.index(best))
            leader = scores.index(best)
    return changes


def _is_comeback(
    standings: Sequence[tuple[int, Sequence[float]]], length: int, outcome: Outcome | None
) -> bool:
    """Whether every winner was behind somebody when half of the game had been played."""
    passed = bisect_right(standings, length / 2, key=itemgetter(0))
    if not (passed and outcome and outcome.winners):
        return False
    _, scores = standings[passed - 1]
    return all(scores[seat] < max(scores) for seat in outcome.winners)
